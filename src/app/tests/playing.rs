//! A game on the board, and its result.

use super::*;
use crate::{
    input::keymap::{self, KEYMAP},
    screens::GameResult,
    session::EngineRequest,
    widgets::Viewport,
};

/// For each finished game, whether it was recorded as helped.
fn helped_flags(driver: &Driver) -> Vec<bool> {
    driver.finished().iter().map(|record| record.helped).collect()
}

#[test]
fn the_cursor_stops_at_the_edge_and_stays_put_after_a_move() {
    let mut driver = against(Level::Expert);
    assert_eq!(driver.play().cursor.cell, cell("b2"));
    // Twice left and twice up, where there is room for one step each way.
    driver.press("h h k Up Space");
    assert_eq!(driver.play().cursor.cell, cell("a1"));
    assert_eq!(driver.position().moves(), cells("a1 b2"));
}

#[test]
fn caps_lock_and_full_width_keys_work() {
    let mut driver = two_players("classic");
    assert_eq!(driver.press("５ L Enter").position().moves(), cells("b2 c2"));
    driver.press("？");
    assert!(driver.shows::<Help>());
    assert!(driver.press("ｑ").has_quit);
}

#[test]
fn no_key_is_bound_twice() {
    for &(key, command) in KEYMAP {
        assert_eq!(keymap::command_for(key), Some(command));
    }
}

/// Releases promise these, so the list may grow and never changes.
#[test]
fn every_released_key_keeps_its_meaning() {
    use {Command::*, Direction::*};
    for (names, command) in [
        ("Left h", Move(Left)),
        ("Down j", Move(Down)),
        ("Up k", Move(Up)),
        ("Right l", Move(Right)),
        ("Enter Space", Confirm),
        ("1", Digit(1)),
        ("9", Digit(9)),
        (":", Prompt),
        (";", Prompt),
        ("Home", Jump(Left)),
        ("End", Jump(Right)),
        ("d", Level),
        ("u", Undo),
        ("r", Redo),
        ("t", Hint),
        ("a", Analysis),
        ("v", Review),
        ("Tab", Browse(Right)),
        ("BackTab", Browse(Left)),
        ("p", PlayOn),
        ("n", NewGame),
        ("y", Copy),
        ("PgUp", Scroll(Up)),
        ("PgDn", Scroll(Down)),
        ("Esc", Back),
        ("?", Help),
        ("q", Quit),
    ] {
        for name in names.split(' ') {
            assert_eq!(keymap::command_for(key(name)), Some(command), "{name}");
        }
    }
}

#[test]
fn a_taken_cell_or_a_move_out_of_turn_costs_nothing() {
    let mut driver = against(Level::Expert);
    driver.hurry("1 9");
    assert_eq!(driver.play().feedback, Some(Feedback::NotYourTurn));

    // The computer answers in the centre, which is cell 5.
    driver.wait().press("5");
    assert_eq!(driver.play().feedback, Some(Feedback::Illegal(cell("b2"), IllegalMove::Taken)));
    assert_eq!(driver.position().moves(), cells("a1 b2"));
}

#[test]
fn a_job_with_no_answer_stops_the_spinner_and_is_asked_again_on_a_key() {
    let mut driver = against(Level::Expert);
    let job = driver.hurry("1").jobs.remove(0);
    driver.send(Event::Reply { ticket: job.ticket, reply: None });
    assert_eq!(driver.app.notices, [Message::EngineGaveUp]);
    assert_eq!(driver.app.tick_interval(), None);
    assert_eq!(driver.send(Event::Tick).jobs, []);

    assert_eq!(driver.press("Enter").position().moves(), cells("a1 b2"));
    assert_eq!(driver.app.notices, []);
}

#[test]
fn a_doubled_enter_does_not_skip_the_result() {
    let mut driver = two_players("classic");
    // The cursor ends on c1, where the first Enter wins.
    driver.press("1 4 2 5 Up Right");
    for key in ["Enter", "Enter", "Space"] {
        assert!(driver.hurry(key).shows::<GameResult>());
        assert_eq!(driver.position().moves(), cells("a1 a2 b1 b2 c1"));
    }
    assert_eq!(driver.wait().press("Enter").position().moves(), []);
}

#[test]
fn a_click_on_the_finished_board_plays_again() {
    let mut driver = two_players("classic");
    driver.press(X_WINS).place("b2");
    assert_eq!(driver.position().moves(), []);
}

#[test]
fn a_reply_to_a_position_that_is_gone_is_never_played() {
    for (script, moves_left) in
        [("1 u", ""), ("1 n", ""), ("1 u 5 u 3", "c1 b2"), ("1 Esc [Continue] u", "")]
    {
        let mut driver = against(Level::Expert);
        driver.hurry(script);
        while !driver.jobs.is_empty() {
            driver.reply_to_oldest();
        }
        assert_eq!(driver.position().moves(), cells(moves_left), "{script}");
    }
}

#[test]
fn undo_returns_to_the_players_turn_and_redo_replays_the_same_moves() {
    let mut driver = against(Level::Easy);
    assert_eq!(driver.press("u").play().feedback, Some(Feedback::NothingToUndo));

    finish(&mut driver);
    let end = driver.position().clone();
    // The player opened, so it is their turn after an even number of moves.
    let players_last_turn = (end.moves().len() - 1) / 2 * 2;
    assert_eq!(driver.press("u").position().moves().len(), players_last_turn);
    assert_eq!(driver.press("u u u u u").position().moves(), []);

    assert_eq!(driver.press("r").position().moves(), &end.moves()[..2]);
    assert_eq!(driver.press("r r r r r").position(), &end);
    assert_eq!(driver.screen::<GameResult>().unwrap().feedback, Some(Feedback::NothingToRedo));
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let mut driver = Driver::new("classic", Level::Medium);
    driver.press("[Play] [Computer] u");
    assert_eq!(driver.play().feedback, Some(Feedback::NothingToUndo));
}

#[test]
fn between_two_players_undo_takes_back_one_move() {
    assert_eq!(two_players("classic").press("1 2 3 u").position().moves(), cells("a1 b1"));
}

#[test]
fn a_game_counts_once_with_its_first_result() {
    let mut driver = two_players("classic");
    driver.press(X_WINS);
    // X wins again by redo. Then X plays elsewhere, and O wins.
    driver.press("u r").press("u 9 6");
    assert_eq!(driver.position().outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!(driver.game().score(Some(Mark::X)), 1);
    assert_eq!(driver.game().score(Some(Mark::O)), 0);
    assert_eq!(helped_flags(&driver), [false]);
}

#[test]
fn undo_a_hint_and_analysis_each_mark_the_game_as_helped() {
    // The last script has an undo with nothing to undo, a new level and Help.
    for (script, helped) in [("1 u", true), ("t", true), ("a a", true), ("u d ? ?", false)] {
        let mut driver = against(Level::Easy);
        finish(driver.press(script));
        // The next game starts without the mark.
        finish(driver.press("Enter"));
        assert_eq!(helped_flags(&driver), [helped, false], "{script}");
    }
}

#[test]
fn a_new_level_holds_from_the_next_move_and_the_easiest_used_is_recorded() {
    let mut driver = against(Level::Expert);
    // The level goes round by Auto and Easy to Medium before the computer can answer.
    driver.hurry("1 d d d");
    let request = &driver.jobs.last().unwrap().request;
    assert!(matches!(
        request,
        EngineRequest::Move { strength: Strength::Level(Level::Medium), .. }
    ));

    // The rest of the game is at Expert.
    finish(driver.wait().press("d d"));
    assert_eq!(driver.finished()[0].easiest, Some(Level::Medium.into()));
}

#[test]
fn taking_turns_swaps_the_marks_and_the_score_follows_the_player() {
    let mut driver = Driver::new("classic", Level::Expert);
    finish(driver.press("[Play] [Take turns]"));

    // The computer won as O. In the second game it is X, and has opened.
    let second_game = driver.press("Enter").game();
    assert_eq!(second_game.sides(), Sides::Computer { human: Mark::O });
    assert_eq!(second_game.score(Some(Mark::X)), 1);
    assert_eq!(second_game.position().moves().len(), 1);
}

#[test]
fn a_hint_moves_the_cursor_and_lasts_for_one_position() {
    let mut driver = two_players("classic");
    assert_eq!(driver.press("1 5 2 t").play().cursor.cell, cell("c1"));
    assert_eq!(driver.press("Enter").play().coach.hint(), None);
}

#[test]
fn in_ultimate_each_turn_starts_on_a_legal_cell() {
    let mut driver = Driver::new("ultimate", Level::Easy);
    driver.press("[Play] [You]");
    while driver.position().outcome().is_none() {
        assert_eq!(driver.position().check(driver.play().cursor.cell), Ok(()));
        driver.press("Enter");
    }
}

#[test]
fn keys_do_nothing_to_a_game_that_cannot_be_seen() {
    let mut driver = against(Level::Expert);
    // The cursor is left on a free cell, where Enter could play.
    driver.press("1 Down");
    driver.send(Event::Drawn(Viewport { fits: false, ..Viewport::default() }));
    for key in ["5", "Enter", "n", "u"] {
        assert_eq!(driver.press(key).position().moves(), cells("a1 b2"), "{key}");
    }
    assert!(driver.press("q").has_quit);
}

#[test]
fn a_review_or_a_hint_is_worked_out_while_help_is_open() {
    for (moves, ask_coach) in [("h8 a1 i8 a3 j8 a5 k8 a7 l8", "v"), ("h8", "t")] {
        let mut driver = two_players("gomoku");
        driver.place(moves).hurry(ask_coach);
        driver.hurry("? Esc ?");
        assert_eq!(driver.jobs.len(), 1, "the job was restarted");
        driver.wait().hurry("Esc");
        assert_eq!(driver.app.tick_interval(), None, "the reply was dropped");
    }
}

#[test]
fn the_computer_does_not_move_while_help_is_open() {
    let mut driver = against(Level::Expert);
    assert_eq!(driver.hurry("1").press("?").position().moves(), cells("a1"));
    assert_eq!(driver.press("Esc").position().moves(), cells("a1 b2"));
}
