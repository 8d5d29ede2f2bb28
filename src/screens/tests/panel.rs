//! The side panel, and the footer's place.

use strum::VariantArray;

use super::*;
use crate::{engine::Mark, session::LevelChoice, text::Label};

/// The rows and the columns inside the box that has `title`.
fn inside_of_box(shot: &Screenshot, title: &str) -> (u16, usize) {
    let top = shot.row_of(&format!("╭ {title} "));
    let bottom = (top..shot.buffer.area.height).find(|&y| shot.line(y).ends_with('╯')).unwrap();
    let line = shot.line(top);
    let (_, from_corner) = line.rsplit_once('╭').unwrap();
    (bottom - top - 1, text::width(from_corner) - 1)
}

fn rows_of_moves(driver: &mut Driver) -> u16 {
    let title = driver.words().label(Label::Moves);
    inside_of_box(&Screenshot::of(driver, STANDARD), title).0
}

#[test]
fn a_result_at_80_by_24_has_room_for_the_score_and_a_whole_classic_game() {
    for &language in Language::VARIANTS {
        for stop in ["result", "draw", "loss", "gomoku_result"] {
            let mut driver = visit(stop, language);
            assert!(rows_of_moves(&mut driver) >= 5, "{stop}");
            let players = driver.words().label(Label::Players);
            Screenshot::of(&mut driver, STANDARD).assert_contains(players);
        }
    }
}

#[test]
fn every_step_of_a_review_at_80_by_24_has_the_moves_and_the_coach_and_beyond_3x3_the_graph() {
    for &language in Language::VARIANTS {
        for (stop, rows) in [("review", 5), ("gomoku_review", 4), ("ultimate_review", 4)] {
            let mut driver = visit(stop, language);
            let moves = driver.position().moves().len();
            let coach = format!("╭ {} ", driver.words().label(Label::Coach));
            driver.press("Home");
            for keys in ["t", "Esc Right"].repeat(moves - 1) {
                assert_eq!(rows_of_moves(driver.press(keys)), rows, "{stop}");
                let shot = Screenshot::of(&mut driver, STANDARD);
                shot.assert_contains(&coach);
                // The graph's caret.
                assert_eq!(shot.text().contains('▲'), stop != "review");
            }
        }
    }
}

#[test]
fn the_verdict_has_a_line_of_its_own_and_the_best_moves_a_table() {
    let review = Screenshot::of_stop("review", Colours::Full);
    let verdict = review.line(review.row_of("╭ Coach") + 1);
    assert_eq!(verdict.rsplit('│').nth(1).unwrap().trim(), "O b1 was a mistake.");

    let analysis = Screenshot::of_stop("ultimate_analysis", Colours::Full);
    let lines = analysis.lines();
    let table = lines.iter().filter(|line| line.contains("  │ ★ ") && line.contains('%'));
    assert_eq!(table.count(), 3, "{}", analysis.text());
}

#[test]
fn the_panel_grows_with_the_window() {
    let mut driver = visit("hint", Language::English);
    let widths = [STANDARD, (120, 40), (200, 60)]
        .map(|size| inside_of_box(&Screenshot::of(&mut driver, size), "Hint").1);
    assert_eq!(widths, [34, 38, 50]);
}

#[test]
fn in_a_tall_window_the_footer_and_the_prompt_stay_with_the_board() {
    let mut driver = visit("crosses", Language::English);
    for (keys, in_footer) in [("", "q quit"), (":", "Cell:")] {
        let shot = Screenshot::of(driver.press(keys), (200, 80));
        assert_eq!(shot.row_of(in_footer), shot.row_of("O to move") + 3, "{}", shot.text());
    }
}

#[test]
fn a_game_that_has_ended_before_says_that_it_is_not_scored() {
    for size in [SMALLEST, STANDARD] {
        let mut driver = Driver::new("classic", Level::Easy);
        for (keys, is_scored) in [
            ("[Two players] 1 4 u r 2 5", true),
            ("3", true),
            ("u", false),
            ("Esc [Continue]", false),
            ("9 6", false),
            ("Enter", true),
            // The review of a game, a try at its first move, and playing on from there.
            ("1 4 2 5 3 v Home Enter 5 p", false),
            (": b 2 Space a 1 Enter Enter", true),
        ] {
            let text = Screenshot::of(driver.press(keys), size).text();
            assert_eq!(!text.contains("Not scored"), is_scored, "after {keys}\n{text}");
        }
    }
}

#[test]
fn the_first_turn_on_3x3_says_how_to_move() {
    let advice = "Press a number";
    let mut driver = Driver::new("classic", Level::Easy);
    Screenshot::of(driver.press("[Play] [You]"), STANDARD).assert_contains(advice);
    Screenshot::of(driver.press("5"), STANDARD).assert_lacks(advice);
    let mut driver = Driver::new("4x4", Level::Easy);
    Screenshot::of(driver.press("[Play] [You]"), STANDARD).assert_lacks(advice);
}

#[test]
fn even_the_smallest_result_says_how_to_play_again_and_how_to_leave() {
    for &language in Language::VARIANTS {
        for stop in ["result", "loss", "two_losses"] {
            let footer = Screenshot::of(&mut visit(stop, language), SMALLEST).footer();
            assert!(footer.contains("Enter") && footer.contains("Esc"), "{footer}");
        }
    }
}

#[test]
fn the_draws_line_up_with_the_players_names() {
    for game in ["classic", "gomoku"] {
        let mut driver = Driver::new(game, Level::Easy);
        let shot = Screenshot::of(driver.press("[Two players]"), STANDARD);
        let column_of =
            |words| text::width(shot.line(shot.row_of(words)).split(words).next().unwrap());
        assert_eq!(column_of("Draws"), column_of("Player 2"), "{game}");
    }
}

#[test]
fn the_status_names_each_of_two_players_with_their_mark() {
    let mut driver = visit("result", Language::English);
    Screenshot::of(driver.press("Enter"), SMALLEST).assert_contains("Player 2: X to move.");
    Screenshot::of(driver.press("5"), SMALLEST).assert_contains("Player 1: O to move.");
}

#[test]
fn at_vanishing_a_line_that_the_oldest_mark_spoils_is_explained() {
    let why = "the oldest mark left first";
    let mut driver = Driver::new("vanishing", Level::Easy);
    // X has b2, b1 and a3. The diagonal needs b2, which goes as c1 is played.
    driver.press("[Two players] 5 1 2 8 7 6");
    Screenshot::of(&mut driver, STANDARD).assert_lacks(why);
    Screenshot::of(driver.press("3"), STANDARD).assert_contains(why);
    Screenshot::of(driver.press("u 9"), STANDARD).assert_lacks(why);
}

#[test]
fn a_score_belongs_to_the_level_that_it_is_shown_beside() {
    let mut driver = visit("loss", Language::English);
    for (keys, score) in [("", "Expert: 1"), ("d d", "Easy: 0"), ("d d d", "Expert: 1")] {
        Screenshot::of(driver.press(keys), SMALLEST).assert_contains(score);
    }
    // Hard answers the first move, and Expert wins the game.
    driver.press("n d d d d 1 d");
    while let Some(cell) = driver.position().legal_moves().first() {
        driver.place(&cell.to_string());
    }
    Screenshot::of(&mut driver, STANDARD).assert_contains("this game is scored at Hard.");
    assert_eq!(driver.game().score(Some(Mark::O)), 1);
}

#[test]
fn the_cost_of_giving_up_is_still_shown_after_the_computers_reply() {
    let mut driver = Driver::new("gomoku", LevelChoice::Auto);
    driver.press("[Play] [You]").place("a1 a3 a5").press("n Enter");
    let shot = Screenshot::of(&mut driver, STANDARD);
    shot.assert_contains("Auto counts the game you left as lost. Down to step 5.");
    shot.assert_contains("Auto 5");
    shot.assert_contains("The computer played");
}
