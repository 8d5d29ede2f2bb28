//! How marks, stones and the signs beside them are drawn.

use super::*;
use crate::engine::{
    RegionState,
    testing::{cells, rules},
};

#[test]
fn a_stone_of_two_rows_is_round_and_stands_apart() {
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Two players]").place("h8 a1 h9 a2");
    let shot = Screenshot::of(&mut driver, (120, 40));
    // The lower row is reversed, so it shows the parts that are not stone.
    let top = shot.row_of("▄▆▄");
    for (offset, row) in (0..).zip(["▄▆▄", "▄▂▄", "▄▆▄", "▄▂▄"]) {
        assert!(shot.line(top + offset).contains(row), "{}", shot.text());
    }
}

#[test]
fn the_arrows_at_the_last_move_stand_clear_of_a_large_mark() {
    let mut driver = Driver::new("classic", Level::Easy);
    driver.press("[Two players] 1 5");
    for size in [(110, 34), (120, 40)] {
        let shot = Screenshot::of(&mut driver, size);
        assert_eq!(shot.text().matches("│› █").count(), 3, "{}", shot.text());
        assert_eq!(shot.text().matches("█ ‹│").count(), 3, "{}", shot.text());
    }
}

#[test]
fn stones_stay_black_and_white_when_the_game_is_over_and_the_line_is_tinted() {
    for size in [STANDARD, (120, 40), (200, 60)] {
        let shot = Screenshot::of(&mut visit("gomoku_result", Language::English), size);
        let drawn_in = |index| shot.cells_where(|character| character.fg == Color::Indexed(index));
        assert_eq!(drawn_in(16), cells("h8 i8 j8 k8 l8"));
        assert_eq!(drawn_in(231), cells("a1 a3 a5 a7"));

        let theme = Theme::new(Colours::Full, Charset::Unicode);
        let tint = theme.board(rules("gomoku")).victory.bg;
        // The tint reaches into the column that h8 shares with g8.
        let tinted = shot.cells_where(|character| Some(character.bg) == tint);
        assert_eq!(tinted, cells("g8 h8 i8 j8 k8 l8"));
    }
}

#[test]
fn at_ultimate_no_free_cell_of_an_open_board_is_blank() {
    let mut driver = visit("ultimate_review", Language::English);
    driver.press("Home");
    for keys in ["t", "Esc Right"].repeat(48) {
        let shot = Screenshot::of(driver.press(keys), STANDARD);
        let drawn = shot.cells_where(|character| character.symbol() != " ");
        let position = driver.board().unwrap();
        for region in position.regions() {
            if matches!(region.state, RegionState::Playable | RegionState::Waiting) {
                let mut cells = position.cells().filter(|&cell| region.contains(cell));
                assert!(cells.all(|cell| drawn.contains(&cell)), "{}", shot.text());
            }
        }
    }
}

#[test]
fn on_3x3_the_edges_are_labelled_only_while_the_digits_are_hidden_and_the_board_holds_still() {
    let mut driver = Driver::new("classic", Level::Expert);
    let playing = Screenshot::of(driver.press("[Play] [You] 1"), STANDARD);
    playing.assert_contains("The computer took the centre.");
    let grid_line = playing.row_of("┼");
    // Analysis, a hint, the study board and the result, with the game between them.
    for (keys, has_digits) in
        [("", true), ("a", false), ("a t", false), ("2", true), ("v", false), ("v 4", false)]
    {
        let shot = Screenshot::of(driver.press(keys), STANDARD);
        assert_eq!(shot.cells_showing("9") == cells("c3"), has_digits, "{keys}");
        assert_eq!(shot.text().contains("a           b           c"), !has_digits, "{keys}");
        assert_eq!(shot.row_of("┼"), grid_line, "{keys}");
    }
}
