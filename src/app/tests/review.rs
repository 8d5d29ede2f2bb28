//! Reviewing a finished game. A ply is one side's move, counted from 0.

use super::*;
use crate::screens::GameResult;

/// In a review: go to the first ply, take it back, play it again at the cursor, and play on.
const PLAY_ON_FROM_THE_START: &str = "Home Enter Enter p";

#[test]
fn a_review_opens_on_the_persons_own_worst_move() {
    let mut driver = against(Level::Easy);
    // Play until the computer's worst move comes after the person's, and so decides the game.
    let persons_worst_ply = loop {
        finish(&mut driver);
        let review = &reviewing(driver.press("v")).review;
        if let Some(persons) = review.worst_fault(Mark::X)
            && let Some(computers) = review.worst_fault(Mark::O)
            && persons.ply < computers.ply
        {
            break persons.ply;
        }
        driver.press("n");
    };
    assert_eq!(reviewing(&driver).ply, persons_worst_ply);
}

#[test]
fn a_review_steps_by_mistakes_and_by_moves() {
    let mut driver = two_players("classic");
    // Plies 1, 2 and 3 are mistakes.
    driver.place("a1 b1 c1 a2 c3 b2 c2");
    for (key, ply) in [
        ("v", 3),
        ("Tab", 1),
        ("Tab", 2),
        ("BackTab", 1),
        ("BackTab", 3),
        ("Home", 0),
        ("End", 6),
        ("Left", 5),
        ("Up", 3),
    ] {
        assert_eq!(reviewing(driver.press(key)).ply, ply, "{key}");
    }
}

#[test]
fn against_the_computer_tab_stops_only_on_the_persons_faults() {
    let mut driver = Driver::new("classic", Level::Easy);
    // Plies 1, 2 and 3 are mistakes, and the person played the even ones.
    driver.remember("classic", "a1 b1 c1 a2 c3 b2 c2", Level::Easy);
    driver.press("[Your games] Enter Home");
    for key in ["Tab", "Tab", "BackTab"] {
        assert_eq!(reviewing(driver.press(key)).ply, 2);
    }

    let mut driver = Driver::new("classic", Level::Easy);
    driver.remember("classic", "a1 b1 b2 c3 a3 a2 c1", Level::Easy);
    let review = reviewing(driver.press("[Your games] Enter Home Tab"));
    assert_eq!((review.ply, &review.feedback), (0, &Some(Feedback::NoOwnFaults)));
}

#[test]
fn a_review_can_be_stepped_while_it_fills_in_and_is_worked_out_once() {
    let mut driver = two_players("gomoku");
    driver.place("h8 h9 i8 a3 j8 a5 k8 a7 l8");

    let review = reviewing(driver.hurry("v Left"));
    assert_eq!(review.ply, 7);
    assert_eq!(review.move_review(), None);

    let review = reviewing(driver.wait());
    assert!(review.review.is_complete());
    assert_eq!(review.ply, 7);

    // From the result or from Your games, it opens on the worst move without the engine.
    assert_eq!(reviewing(driver.hurry("Esc v")).ply, 3);
    assert_eq!(reviewing(driver.hurry("Esc Esc [Your games] Enter")).ply, 3);
    assert_eq!(driver.jobs, []);
}

#[test]
fn a_long_review_can_be_left_and_then_nothing_runs() {
    let mut driver = two_players("gomoku");
    driver.place("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    assert!(driver.hurry("v").app.tick_interval().is_some());
    assert!(driver.hurry("Esc").shows::<GameResult>());
    assert!(driver.app.tick_interval().is_none());
}

#[test]
fn a_recent_game_opens_in_review_and_is_not_counted_again() {
    let mut driver = two_players("classic");
    driver.press(X_WINS).press("Esc [Your games] Enter");
    // The same game is played to its end again.
    driver.press(PLAY_ON_FROM_THE_START).press("4 2 5 3");
    assert_eq!(driver.position().moves(), cells("a1 a2 b1 b2 c1"));
    assert_eq!(driver.finished().len(), 1);
    assert_eq!(driver.game().score(Some(Mark::X)), 1);
}

#[test]
fn looking_at_an_old_game_changes_neither_the_level_nor_who_opens_next() {
    let mut driver = Driver::new("classic", Level::Expert);
    finish(driver.press("[Play] [Computer]"));
    driver.press("Esc [Your games] Enter d").press(PLAY_ON_FROM_THE_START);

    assert_eq!(selected_first(driver.press("Esc [Play]")), First::Computer);
    let next_game = driver.press("[You]").game();
    assert_eq!(next_game.sides(), Sides::Computer { human: Mark::X });
    assert_eq!(next_game.level(), Some(Level::Expert.into()));
}
