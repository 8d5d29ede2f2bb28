//! What the coach must show on the board.

use super::*;
use crate::engine::testing::cells;

#[test]
fn analysis_of_a_large_board_tells_of_the_losing_moves_and_does_not_mark_them() {
    for (game, moves, words) in [
        ("9x9x4", "e5 e6 f5 a1 g5", "Every move loses"),
        ("gomoku", "a8 a1 b8 c1 c8 e1 d8", "moves lose."),
    ] {
        let mut driver = Driver::new(game, Level::Easy);
        driver.press("[Two players]").place(moves).press("a");
        let shot = Screenshot::of(&mut driver, STANDARD);
        shot.assert_contains(words);
        assert_eq!(shot.cells_showing("-"), []);
    }
}

#[test]
fn a_fork_shows_its_threats_and_lines_without_colour() {
    let shot = Screenshot::of_stop("fork_hint", Colours::Off);
    assert_eq!(shot.cells_showing("!"), cells("c2 a3"));
    assert_eq!(shot.cells_showing("•"), cells("a1 a2 b2 c2 a3"));
}

#[test]
fn a_forced_win_shows_its_numbered_moves_and_lines_without_colour() {
    let shot = Screenshot::of_stop("forced_win", Colours::Off);
    assert_eq!(shot.cells_showing("1"), cells("k8"));
    assert_eq!(shot.cells_showing("2"), cells("l8"));
    for number in ["3", "4", "5"] {
        assert_eq!(shot.cells_showing(number).len(), 1, "move {number}");
    }
    // Tildes join the stones of a line.
    shot.assert_contains("○~●~●~●[1]2");
    assert!(shot.text().matches("~●~").count() >= 3);
}

#[test]
fn the_answer_is_hidden_until_t() {
    let mut driver = visit("review", Language::English);
    let before = Screenshot::of(&mut driver, STANDARD);
    assert_eq!(before.cells_showing("★"), []);
    before.assert_lacks("Better");

    let after = Screenshot::of(driver.press("t"), STANDARD);
    assert_eq!(after.cells_showing("★"), cells("b2"));
}

#[test]
fn each_move_can_be_clicked_in_the_graph() {
    let shot = Screenshot::of_stop("answer", Colours::Full);
    let top_of_graph = shot.row_of("chances") + 1;
    let mut plies = Vec::new();
    for x in 0..shot.buffer.area.width {
        if let Some(Target::Row(ply)) = shot.drawn.target_at(x, top_of_graph) {
            plies.push(ply);
        }
    }
    plies.dedup();
    assert_eq!(plies, [0, 1, 2, 3, 4, 5, 6]);
}
