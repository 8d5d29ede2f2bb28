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
fn of_all_that_a_hint_draws_only_the_move_to_play_has_a_badge() {
    // A threat, and a line of three moves.
    for moves in ["b2 a1", "b2 c2"] {
        let mut driver = Driver::new("classic", Level::Easy);
        let hinted = driver.press("[Two players]").place(moves).press("t").play().cursor.cell;
        for size in [SMALLEST, (60, 20), STANDARD] {
            let shot = Screenshot::of(&mut driver, size);
            let is_badge = |sign: &buffer::Cell| sign.modifier.contains(Modifier::REVERSED);
            assert_eq!(shot.cells_showing("★"), [hinted], "{}", shot.text());
            assert!(
                shot.cells_where(is_badge).iter().all(|&cell| cell == hinted),
                "{}",
                shot.text()
            );
        }
    }
}

#[test]
fn a_forced_win_shows_its_first_three_moves_and_lines_without_colour() {
    let shot = Screenshot::of_stop("forced_win", Colours::Off);
    assert_eq!(shot.cells_showing("★"), cells("k8"));
    assert_eq!(shot.cells_showing("2"), cells("l8"));
    assert_eq!(shot.cells_showing("3").len(), 1);
    assert_eq!(shot.cells_showing("4"), []);
    // Tildes join the stones of a line.
    shot.assert_contains("○~●~●~●[★]2");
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
    let shot = Screenshot::of_stop("gomoku_review", Colours::Full);
    let top_of_graph = shot.row_of("│ 100% ");
    let mut plies = Vec::new();
    for x in 0..shot.buffer.area.width {
        if let Some(Target::Row(ply)) = shot.drawn.target_at(x, top_of_graph) {
            plies.push(ply);
        }
    }
    plies.dedup();
    assert_eq!(plies, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn no_more_than_three_moves_are_numbered_and_the_coach_names_them_or_their_win() {
    let moves = "h8 i9 j10 i7 i8 g8 j8 h9 j9 j7 i10 a1 k8 l8 h11 a3 g12";
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Two players]").place(moves).press("v Home");
    let is_digit = |character: &buffer::Cell| character.symbol().parse::<u8>().is_ok();
    let mut numbered_in_all = 0;
    // For each move: the better move, the analysis, and then the next move.
    for keys in ["t", "Esc a", "Esc Right"].repeat(16) {
        driver.press(keys);
        for size in [(40, 20), (120, 30)] {
            let shot = Screenshot::of(&mut driver, size);
            let text = shot.text();
            // The move list stands above the coach's box, and a narrow window has neither.
            let comment = text.rsplit('╭').next().unwrap();
            let words: Vec<_> = comment.split(|c: char| !c.is_alphanumeric()).collect();
            let numbered = shot.cells_where(is_digit);
            assert!(numbered.len() <= 3, "{text}");
            for cell in &numbered {
                let name = cell.to_string();
                let is_named = [&name, "win", "loss"].iter().any(|word| words.contains(word));
                assert!(is_named, "{cell} is unnamed:\n{text}");
            }
            numbered_in_all += numbered.len();
        }
    }
    assert!(numbered_in_all > 5, "{numbered_in_all}");
}

#[test]
fn an_expected_move_on_3x3_is_a_smaller_mark_with_its_number() {
    let shot = Screenshot::of_stop("review", Colours::Off);
    shot.assert_contains("▄▀▀▄ 1");
    shot.assert_contains("▀▄▄▀ 2");
    assert_eq!(shot.cells_showing("█"), cells("a1 b1"));
}

#[test]
fn only_the_persons_own_fault_asks_for_a_better_move() {
    let mut driver = Driver::new("classic", Level::Easy);
    // The computer errs with b1, and the person with c1.
    driver.remember("classic", "a1 b1 c1 a2 c3 b2 c2", Level::Easy);
    let computers = Screenshot::of(driver.press("[Your games] Enter Home Right"), STANDARD);
    computers.assert_contains("O b1 was a mistake");
    assert!(!computers.text().contains("better move"));
    Screenshot::of(driver.press("Right"), STANDARD).assert_contains("find a better move");
}

#[test]
fn a_side_line_is_listed_under_the_move_that_it_leaves_and_can_be_clicked() {
    let mut driver = visit("review", Language::English);
    let shot = Screenshot::of(driver.press("Enter 5 9 Esc"), STANDARD);
    let row = shot.row_of("2. O b1");
    assert_eq!(shot.row_of("2) O b2"), row + 1);
    assert_eq!(shot.row_of("3) X c3"), row + 2);
    assert_eq!(shot.row_of("3. X b2"), row + 3);

    let mut targets = (0..shot.buffer.area.width).filter_map(|x| shot.drawn.target_at(x, row + 2));
    let side_move = targets.next_back().unwrap();
    Screenshot::of(driver.send(Event::Click(side_move)), STANDARD)
        .assert_contains("Side line: b2 c3.");
}

#[test]
fn the_study_boards_analysis_says_how_long_it_has_thought() {
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Two players]").place("h8 i9").press("v").hurry("a").reply_to_oldest();
    for _ in 0..120 {
        driver.send(Event::Tick);
    }
    Screenshot::of(&mut driver, STANDARD).assert_contains("Thinking deeper: 12 s");
    Screenshot::of(driver.wait(), STANDARD).assert_contains("Thought for 13 s.");
}
