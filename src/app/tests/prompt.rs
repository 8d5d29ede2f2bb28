//! Typing a cell.

use super::*;
use crate::engine::Size;

#[test]
fn a_typed_cell_is_played_with_or_without_the_colon() {
    for (game, keys, played) in [
        ("classic", "b 2 Enter", "b2"),
        ("classic", ": a 2 Enter", "a2"),
        ("classic", "： Ｃ ３ Enter", "c3"),
        ("gomoku", "M 1 2 Backspace 5 Enter", "m15"),
        ("gomoku", ": h 1 Enter : 2 Space 3 Enter", "h1 c2"),
        ("ultimate", "c 1 Enter 8 Enter", "c1 h3"),
        ("ultimate", "c 1 Enter h 2 Enter", "c1 h2"),
        ("gomoku", "h 8 Enter a 1 2 Enter", "h8 a12"),
        ("gomoku", "Home Enter Up End Enter", "a8 o9"),
    ] {
        let mut driver = two_players(game);
        assert_eq!(driver.press(keys).position().moves(), cells(played), "{keys}");
        assert_eq!(typed(&driver), None);
    }
}

#[test]
fn a_bad_cell_is_explained_and_places_nothing() {
    for (game, keys, error) in [
        ("gomoku", "4", InputError::NoColumn("4".into())),
        ("ultimate", "5", InputError::NoColumn("5".into())),
        ("classic", ": q", InputError::NotACell("q".into())),
        ("gomoku", ": h 8 .", InputError::NotACell("h8.".into())),
        ("classic", "b 4", InputError::OffBoard("b4".into(), Size::CLASSIC)),
        ("classic", "5 b 2", InputError::Illegal(cell("b2"), IllegalMove::Taken)),
    ] {
        let mut driver = two_players(game);
        let before = driver.press(keys).position().clone();
        assert_eq!(prompt_error(driver.press("Enter")), &Message::Refused(error));

        // A second Enter only closes the prompt.
        assert_eq!(driver.press("Enter").position(), &before);
        assert_eq!(typed(&driver), None);
        assert!(!driver.has_quit);
    }
}

#[test]
fn the_prompt_takes_pastes_outlasts_the_computers_move_and_closes_on_esc() {
    // With a byte order mark and a line ending, as from a Windows text file.
    let paste = || Event::Paste("\u{feff} C3\r\n".into());
    let mut driver = against(Level::Expert);
    driver.send(paste());
    assert_eq!(typed(&driver), None, "a paste opened the prompt");

    // Enter comes while the computer is thinking, so the text stays for the next Enter.
    driver.hurry("1 :").send(paste()).hurry("Enter").wait();
    assert_eq!(typed(&driver), Some("c3  "));
    assert_eq!(driver.press("Enter").position().moves()[2], cell("c3"));

    driver.press("b Esc");
    assert!(matches!(driver.app.screen(), Screen::Playing(_)));
    assert_eq!(typed(&driver), None);
}

#[test]
fn ctrl_c_quits_from_the_prompt() {
    let mut driver = against(Level::Expert);
    driver.press(":").send(Event::Key(Key::Ctrl('c')));
    assert!(driver.has_quit);
}

#[test]
fn the_text_can_be_edited_anywhere() {
    for (keys, text) in [
        ("Left Left Left Backspace 3", "a1 b3 c3"),
        ("Home Delete c Right Right Delete a", "c1 a2 c3"),
        ("Home End Ctrl-W", "a1 b2 "),
        ("Left Left Ctrl-U", "c3"),
        ("Up Down Tab", "a1 b2 c3"),
    ] {
        // At a board, and on the page that has none.
        for open_prompt in ["[Two players] :", ":"] {
            let mut driver = Driver::new("classic", Level::Easy);
            driver.press(open_prompt).send(Event::Paste("a1 b2 c3".into())).press(keys);
            assert_eq!(typed(&driver), Some(text), "{open_prompt} {keys}");
        }
    }
}

#[test]
fn a_refused_list_outlasts_a_click_and_can_be_corrected_by_a_paste() {
    let mut driver = two_players("classic");
    driver.press(":").send(Event::Paste("a1 a1 c3".into())).press("Enter").place("b1");
    driver.press("Left Left Left Backspace Backspace").send(Event::Paste("b2".into()));
    assert_eq!(driver.press("Enter").position().moves(), cells("a1 b2 c3"));
}

#[test]
fn a_list_outlasts_the_computers_winning_move_and_a_cell_does_not() {
    for (text, kept) in [("c3 b2", Some("c3 b2")), ("c3", None)] {
        let mut driver = against(Level::Expert);
        driver.press("1 2").hurry("4 :").send(Event::Paste(text.into())).wait();
        assert!(driver.position().outcome().is_some());
        assert_eq!(typed(&driver), kept);
    }
}

#[test]
fn a_brisk_cell_does_not_run_the_command_of_its_letter() {
    for (game, keys, played) in [
        ("gomoku", "d 4", "d4"),
        ("gomoku", "a 9", "a9"),
        ("gomoku", "N ８", "n8"),
        ("19x19x5", "r 1 2", "r12"),
        ("ultimate", "d 4", "d4"),
        ("classic", "a 2", "a2"),
    ] {
        let mut driver = Driver::new(game, Level::Easy);
        let id = driver.press("[Play] [You]").game().record().id;
        driver.changes.clear();
        assert_eq!(driver.hurry(keys).changes, [], "{keys}");
        assert_eq!(driver.jobs, [], "{keys}");

        assert_eq!(driver.hurry("Enter").position().moves(), cells(played));
        assert_eq!(driver.game().record().id, id);
        assert_eq!(driver.game().level(), Some(Level::Easy.into()));
        assert!(!driver.play().coach.is_on());
    }
}

#[test]
fn a_waiting_letter_acts_when_its_time_is_up_or_another_key_comes() {
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Play] [You]").hurry("d").send(Event::Tick);
    assert_eq!(driver.app.waiting_letter(), Some(('d', Command::Level)));
    assert_eq!(driver.game().level(), Some(Level::Easy.into()));
    assert_eq!(driver.wait().game().level(), Some(Level::Medium.into()));

    assert_eq!(driver.hurry("d Backspace").wait().game().level(), Some(Level::Medium.into()));
    assert_eq!(driver.hurry("d d q").game().level(), Some(Level::Expert.into()));
    assert!(driver.has_quit);
}

#[test]
fn q_and_the_cursor_letters_never_wait() {
    let mut driver = two_players("19x19x5");
    assert_eq!(driver.hurry("h k").play().cursor.cell, cell("i11"));
    assert!(driver.hurry("q").has_quit);
}

#[test]
fn on_3x3_a_digit_that_is_no_row_is_a_move_after_the_analysis() {
    let mut driver = two_players("classic");
    assert_eq!(driver.hurry("a 5").position().moves(), cells("b2"));
    assert!(driver.play().coach.is_on());
}

#[test]
fn a_slow_cell_is_still_that_cell_and_its_letters_command_stands() {
    let mut driver = Driver::new("ultimate", Level::Easy);
    // `press` waits after each key.
    driver.press("[Play] [You] d 4");
    assert_eq!(driver.play().feedback, Some(Feedback::LevelIs(Level::Medium.into())));
    assert_eq!(driver.press("Enter").position().moves()[0], cell("d4"));
    assert_eq!(driver.game().level(), Some(Level::Medium.into()));
}

#[test]
fn a_slow_n8_is_played_in_the_game_that_it_was_meant_for() {
    // Typed once, typed again on seeing the board empty, and typed again after closing the prompt.
    for (slow, brisk) in [("n 8", ""), ("n", "n 8"), ("n n 8", ""), ("n 8 Esc", "n 8")] {
        let mut played = two_players("gomoku");
        played.place("h8 i9");
        // A game that was only opened is not saved, and comes back all the same.
        let mut opened = two_players("gomoku");
        opened.press(":").send(Event::Paste("h8 i9".into())).press("Enter");
        for mut driver in [played, opened] {
            assert_eq!(driver.press(slow).hurry(brisk).position().moves(), []);
            assert_eq!(driver.press("Enter").position().moves(), cells("h8 i9 n8"), "{slow}");
        }
    }
}

#[test]
fn a_new_game_can_still_be_begun_in_any_cell() {
    for (keys, first_move) in [("n b 2 Enter", "b2"), ("n : n 8 Enter", "n8")] {
        let mut driver = two_players("gomoku");
        assert_eq!(driver.place("h8 i9").press(keys).position().moves(), cells(first_move));
    }
}

#[test]
fn on_3x3_a_late_digit_is_a_row_for_a_while_and_then_a_move() {
    let mut driver = two_players("classic");
    driver.hurry("a");
    while driver.app.waiting_letter().is_some() {
        driver.send(Event::Tick);
    }
    assert_eq!(driver.hurry("2 Enter").position().moves(), cells("a2"));
    assert_eq!(driver.press("a 2").position().moves(), cells("a2 b1"));
}

#[test]
fn a_letter_that_is_no_command_in_a_lesson_begins_a_cell_however_slow() {
    let mut driver = Driver::new("classic", Level::Easy);
    assert_eq!(typed(driver.press("[Learn] [Never lose] [Win] a 2")), Some("a2"));
    assert_eq!(typed(driver.press("Esc Esc Esc [Gomoku] [The four] n 8")), Some("n8"));
}

#[test]
fn a_letter_before_a_click_is_no_part_of_the_next_cell() {
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Play] [You] d").place("h8").press("5");
    assert_eq!(typed(&driver), Some("5"));
    assert_eq!(driver.game().level(), Some(Level::Medium.into()));
}

#[test]
fn a_cell_that_was_entered_out_of_turn_does_not_join_the_next() {
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Play] [You]").hurry("h 8 Enter b 2 Enter").wait();
    assert_eq!(driver.press("e 5 Enter").position().moves()[2], cell("e5"));
}

#[test]
fn a_changed_list_is_judged_afresh_and_no_paste_erases_it() {
    let mut driver = two_players("classic");
    let paste = |text: &str| Event::Paste(text.into());
    // The first list fits gomoku, which must not be assumed of the second.
    driver
        .press(":")
        .send(paste("h8 i9"))
        .press("Enter Ctrl-U")
        .send(paste("a1 z b2"))
        .press("Enter");
    assert_eq!(typed(&driver), Some("a1 z b2"));
    driver.press("Ctrl-W Ctrl-W").send(paste("d3")).press("Enter");
    assert_eq!(typed(&driver), Some("a1 d3"));
    assert_eq!(driver.position().rules(), rules("classic"));
}
