//! Copying a game, and opening one from a list of moves.

use super::*;
use crate::{
    engine::Rules,
    screens::Playing,
    session::{Feedback, Topic},
};

fn paste<'a>(driver: &'a mut Driver, text: &str) -> &'a mut Driver {
    driver.send(Event::Paste(text.into()))
}

/// Pastes `moves` into a new prompt, and presses Enter.
fn open_game(driver: &mut Driver, moves: &str) {
    paste(driver.press(":"), moves).press("Enter");
}

#[test]
fn a_copied_game_of_every_kind_opens_again_from_any_screen() {
    for (name, _) in Rules::NAMED {
        // One move at the cursor, the computer's answer, and the copy.
        let mut source = Driver::new(name, Level::Easy);
        source.press("[Play] [You] Enter y");

        for (screen, open_prompt) in [
            ("the menu", ":"),
            ("your games", "[Your games] :"),
            ("a game", "[Play] [You] :"),
            ("a result", "[Two players] 1 4 2 5 3 :"),
            ("a review", "[Two players] 1 4 2 5 3 v :"),
        ] {
            let mut driver = Driver::new("classic", Level::Easy);
            paste(driver.press(open_prompt), &source.clipboard).press("Enter");
            assert!(driver.shows::<Playing>(), "{name} from {screen}");
            assert_eq!(driver.position(), source.position(), "{name} from {screen}");
        }
    }
}

#[test]
fn a_cell_that_is_typed_at_a_board_with_no_move_to_make_opens_no_game() {
    for (script, cell) in [
        ("[Two players] 1 4 2 5 3", "c3"),
        ("[Two players] 1 4 2 5 3", "2,3"),
        ("[Learn] [Never lose] [Fork] t t Enter", "c 3"),
    ] {
        let mut driver = Driver::new("classic", Level::Easy);
        let screen = driver.press(script).app.screens.top().type_id();
        open_game(&mut driver, cell);
        assert_eq!(driver.app.prompt().unwrap().error, Some(Message::TakesNoMove), "{script}");
        assert_eq!(driver.press("Esc").app.screens.top().type_id(), screen, "{script}");
    }
    let mut at_the_menu = Driver::new("classic", Level::Easy);
    open_game(&mut at_the_menu, "c3");
    assert_eq!(at_the_menu.position().moves(), cells("c3"));
}

#[test]
fn no_key_is_lost_to_the_copy() {
    assert_eq!(two_players("classic").press("1 y 5 y Enter").position().moves(), cells("a1 b2"));
}

#[test]
fn an_opened_game_replaces_nothing_until_a_move_and_counts_as_helped() {
    let mut driver = against(Level::Expert);
    driver.press("1").changes.clear();

    // A hint, an undo and a redo are not moves.
    open_game(&mut driver, "1. c3 a1 2. c2 b1 3. a3\n");
    driver.press("Enter t u r");
    assert_eq!(driver.game().sides(), Sides::Computer { human: Mark::O });
    assert_eq!(driver.changes, []);
    assert_eq!(driver.press("Esc [Continue]").position().moves(), cells("a1 b2"));

    // O wins on cell 3.
    open_game(&mut driver, "c3a1c2b1a3");
    driver.press("Enter 3");
    assert_eq!(driver.finished().len(), 1);
    assert!(driver.finished()[0].helped);
}

#[test]
fn a_finished_game_opens_in_review_and_is_not_counted() {
    let mut driver = Driver::new("classic", Level::Expert);
    open_game(&mut driver, "1 2 5 9 7 4 3");
    assert_eq!(reviewing(driver.press("v")).ply, 1);
    assert_eq!(driver.changes, []);
    // Playing on is against the computer.
    assert_eq!(driver.press("Enter 5 p 9").position().moves().len(), 4);
}

#[test]
fn a_bad_list_changes_nothing_and_stays_until_another_is_pasted() {
    let mut driver = against(Level::Expert);
    driver.press("1");
    open_game(&mut driver, "a1 b2 a1");
    driver.press("Enter");
    assert!(matches!(prompt_error(&driver), Message::BadMove { number: 3, .. }));
    assert_eq!(typed(&driver), Some("a1 b2 a1"));
    assert_eq!(driver.position().moves(), cells("a1 b2"));

    paste(&mut driver, &"a1 ".repeat(400_000));
    assert_eq!(prompt_error(&driver), &Message::Refused(InputError::ListTooLong));

    paste(&mut driver, "c3 b2").press("Enter Enter");
    assert_eq!(driver.position().moves(), cells("c3 b2"));
}

#[test]
fn a_list_that_fits_another_game_opens_as_that_on_a_second_enter() {
    let mut driver = against(Level::Expert);
    open_game(&mut driver, "h8i9");
    assert_eq!(driver.position().rules(), Rules::CLASSIC);
    assert_eq!(driver.press("Enter").position().rules(), rules("gomoku"));
}

#[test]
fn over_a_game_in_progress_a_list_needs_a_second_enter() {
    let mut driver = two_players("gomoku");
    assert_eq!(driver.place("h8").press("; e 5 e 6 Enter").position().moves(), cells("h8"));
    assert_eq!(driver.press("Ctrl-U e 6 Enter").position().moves(), cells("h8 e6"));

    // A change to the list asks again.
    assert_eq!(driver.press("; a 1 a 2 Enter a 3 Enter").position().moves(), cells("h8 e6"));
    assert_eq!(driver.press("Enter").position().moves(), cells("a1 a2 a3"));
}

#[test]
fn the_record_of_a_position_by_colour_starts_where_it_was_opened() {
    // In the order of this list, X would have missed a win with c2.
    let mut driver = Driver::new("classic", Level::Easy);
    open_game(driver.press("[Two players]"), "X: a1 b1 c2 O: a2 b2 a3");
    assert_eq!(driver.press("u").play().feedback, Some(Feedback::NothingToUndo));
    assert_eq!(driver.position().last_move(), None);

    driver.place("b3 c1").press("v Home");
    let screen = reviewing(&driver);
    let reviewed: Vec<usize> = screen.review.move_reviews().map(|played| played.ply).collect();
    assert_eq!((reviewed, screen.ply), (vec![6, 7], 6));

    driver.press("Esc Esc [Learn] [Your missed wins]");
    let Topic::Queue(queue) = &driver.practice().unwrap().topic else { panic!("no queue") };
    let plies: Vec<usize> =
        queue.waiting.iter().map(|(task, _)| task.position.moves().len()).collect();
    assert_eq!(plies, [6]);
}

#[test]
fn a_position_that_is_over_as_it_is_set_up_has_nothing_to_review() {
    let mut driver = Driver::new("classic", Level::Easy);
    open_game(&mut driver, "X: a1 b1 c1 O: a2 b2");
    let screen = reviewing(driver.press("Left Home Tab t Enter u w End"));
    assert_eq!((screen.shown.moves().len(), screen.review.summary()), (5, None));
}
