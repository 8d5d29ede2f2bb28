//! Leaving a game and coming back to it. Expert answers a1 with b2, so `1` leaves the game "a1 b2".

use super::*;
use crate::{
    engine::{Rules, moves_text},
    screens::Playing,
    session::Saved,
};

/// The moves and the ending of each game in Your games, oldest first.
fn listed(driver: &Driver) -> Vec<String> {
    let games = driver.statistics().games;
    games.iter().map(|game| format!("{}: {:?}", moves_text(&game.moves), game.ending)).collect()
}

#[test]
fn esc_keeps_the_game_and_never_quits() {
    let mut driver = against(Level::Expert);
    assert_eq!(menu(driver.press("1 Esc Esc Esc")).row(), MenuRow::Continue);
    assert_eq!(driver.press("[Play] Esc [Continue]").position().moves(), cells("a1 b2"));
    assert!(!driver.has_quit);
}

#[test]
fn a_saved_game_resumes_with_its_rules_level_and_undo_history() {
    let mut original = against(Level::Expert);
    original.press("1 9 u");
    let Some(Change::SaveUnfinished(record)) = original.changes.pop() else {
        panic!("the undo was not saved")
    };

    let other_settings = saved("gomoku", Level::Easy, Language::English);
    let mut restarted = Driver::with(Saved { unfinished: vec![record], ..other_settings });
    assert_eq!(menu(&restarted).row(), MenuRow::Continue);
    assert_eq!(restarted.press("[Continue] r").position(), original.press("r").position());
    assert_eq!(restarted.game().level(), Some(Level::Expert.into()));
}

#[test]
fn an_unfinished_game_waits_until_a_move_is_made_in_another() {
    for start_another in ["n", "Esc [Play] [You]", "Esc [Two players]", "n n t"] {
        let mut driver = against(Level::Expert);
        driver.press("1").changes.clear();

        // With no move in the new game, the old one stays.
        driver.press(start_another);
        assert_eq!(driver.position().moves(), [], "{start_another}");
        for change in &driver.changes {
            assert!(!matches!(change, Change::SaveUnfinished(_) | Change::End(..)));
        }
        driver.press("Esc [Continue]");
        assert_eq!(driver.position().moves(), cells("a1 b2"), "{start_another}");

        // With a move, the new game takes its place.
        driver.press(start_another).press("9 Esc [Continue]");
        assert_eq!(driver.position().moves()[0], cell("c3"), "{start_another}");
    }
}

#[test]
fn the_computers_opening_does_not_replace_an_unfinished_game() {
    let mut driver = against(Level::Expert);
    driver.press("1 Esc").changes.clear();
    assert_eq!(driver.press("[Play] [Computer] n").position().moves().len(), 1);
    assert_eq!(driver.changes, [Change::Choose(Choice::First(First::Computer))]);
    assert_eq!(driver.press("Esc [Continue]").position().moves(), cells("a1 b2"));
}

#[test]
fn a_game_of_another_kind_leaves_the_unfinished_one_and_its_level_alone() {
    let mut driver = Driver::new("gomoku", Level::Hard);
    driver.press("[Play] [You]").place("h8");

    // A classic game at the next level replaces nothing.
    assert_eq!(listed(driver.press("Esc <Game> Right d [Play] [You] 1")), [""; 0]);

    // With gomoku selected again, Continue leads to its game.
    driver.press("Esc <Game> Left [Continue]");
    assert_eq!(driver.position().moves()[0], cell("h8"));
    assert_eq!(driver.game().level(), Some(Level::Hard.into()));
}

#[test]
fn the_score_outlasts_a_look_at_another_game() {
    let mut driver = against(Level::Expert);
    // Lose one game, and begin the next.
    finish(&mut driver);
    driver.press("Enter 1").press("Esc [Two players]").press("Esc [Play] [You]");
    assert_eq!(driver.game().score(Some(Mark::O)), 1);
}

#[test]
fn enter_and_enter_again_play_no_move_in_the_saved_game() {
    for (name, _) in Rules::NAMED {
        let mut driver = Driver::new(name, Level::Easy);
        let saved = driver.press("[Play] [You]").place("a1").position().clone();
        assert_eq!(driver.press("Esc Enter Enter").position(), &saved);
        assert!(saved.mark_at(driver.play().cursor.cell).is_some(), "{name}");
    }
}

#[test]
fn a_game_with_no_moves_is_not_offered() {
    for script in ["Esc", "1 u Esc", "d t Esc"] {
        assert_eq!(menu(against(Level::Expert).press(script)).row(), MenuRow::Play, "{script}");
    }
}

#[test]
fn whatever_replaces_a_game_keeps_it_and_nothing_else_does() {
    for (script, is_kept) in [
        ("n 9", true),
        ("Esc [Play] [Computer] 8 9", true),
        (": c 3 c 2 Enter Enter 7", true),
        // Playing on from the first move, and from a side line in its place.
        ("v Home p", true),
        ("v Home Enter 9 p", true),
        ("v Home Enter p 9", true),
        ("n", false),
        (": c 3 c 2 Enter Enter", false),
        ("u u 9", false),
        ("v Enter 9 p 8", false),
        (": a 1 b 1 b 2 c 3 Enter Enter 7", false),
    ] {
        let mut driver = two_players("classic");
        driver.place("a1 b1 b2").press(script);
        assert!(driver.shows::<Playing>(), "{script}");
        assert_eq!(
            listed(&driver),
            Vec::from_iter(is_kept.then_some("a1 b1 b2: Unfinished")),
            "{script}"
        );
        assert_eq!(driver.statistics().two_player_games, 0);
    }
}

#[test]
fn a_kept_game_is_played_on_from_your_games_and_is_listed_once() {
    let mut driver = two_players("classic");
    driver.place("a1 a2 b1").press("n 9 Esc [Your games] Enter p");
    assert_eq!(driver.position().moves(), cells("a1 a2 b1"));
    // The two games change places.
    assert_eq!(listed(driver.place("b2")), ["c3: Unfinished"]);
    assert_eq!(listed(driver.place("c1")), ["c3: Unfinished", "a1 a2 b1 b2 c1: Scored"]);
    assert!(driver.finished()[0].helped);
}

#[test]
fn a_game_that_ends_a_second_time_is_listed_and_counts_once() {
    let mut driver = two_players("classic");
    driver.place("a1 a2 b1 b2 c1").press("u r u").place("c3 c2");
    assert_eq!(listed(&driver), ["a1 a2 b1 b2 c1: Scored", "a1 a2 b1 b2 c3 c2: Unscored"]);
    assert_eq!(driver.statistics().two_player_games, 1);
}

#[test]
fn an_opened_game_can_be_returned_to_after_playing_on_from_an_earlier_move() {
    for (list, keys, kept) in [
        ("a1 a2 b1 b2 c1", "Enter Home p", "a1 a2 b1 b2 c1: Unscored"),
        ("a1 a2 b1 b2", "Enter v Home p", "a1 a2 b1 b2: Unfinished"),
    ] {
        let mut driver = Driver::new("classic", Level::Easy);
        driver.press(":").send(Event::Paste(list.into())).press(keys);
        assert_eq!(listed(&driver), [kept]);
        assert_eq!(
            reviewing(driver.press("Esc [Your games] Enter")).review.game().moves(),
            cells(list)
        );
    }
}

#[test]
fn a_kept_game_that_the_computer_ends_at_once_is_recorded() {
    let mut driver = against(Level::Expert);
    // The game is left before the computer can make its line.
    driver.place("a1 b1").hurry("4 n").press("9 Esc [Your games] Enter p");
    assert_eq!(listed(&driver), ["a1 b2 b1 c1 a2 a3: Scored"]);
}
