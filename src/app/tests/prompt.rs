//! Typing a cell.

use super::*;
use crate::{engine::Size, screens::Playing};

#[test]
fn a_cell_is_typed_after_a_colon_or_a_semicolon() {
    for (game, keys, played) in [
        ("classic", "; b 2 Enter", "b2"),
        ("classic", ": ; a 2 Enter", "a2"),
        ("classic", "： Ｃ ３ Enter", "c3"),
        ("gomoku", "； M 1 2 Backspace 5 Enter", "m15"),
        ("gomoku", ": h 1 Enter : 2 Space 3 Enter", "h1 c2"),
        ("ultimate", "; c 1 Enter ; 8 Enter", "c1 h3"),
        ("19x19x5", "; q 8 Enter ; n 1 2 Enter", "q8 n12"),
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
        ("gomoku", ": 4", InputError::NoColumn("4".into())),
        ("ultimate", ": 5", InputError::NoColumn("5".into())),
        ("classic", ": q", InputError::NotACell("q".into())),
        ("gomoku", ": h 8 .", InputError::NotACell("h8.".into())),
        ("classic", ": b 4", InputError::OffBoard("b4".into(), Size::CLASSIC)),
        ("classic", "5 : b 2", InputError::Illegal(cell("b2"), IllegalMove::Taken)),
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

    driver.press(": b Esc");
    assert!(driver.shows::<Playing>());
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
fn outside_the_prompt_a_letter_is_its_command_at_once_on_every_board() {
    for game in ["classic", "ultimate", "19x19x5"] {
        let mut driver = Driver::new(game, Level::Easy);
        let id = driver.press("[Play] [You]").game().record().id;
        assert_eq!(driver.hurry("d").game().level(), Some(Level::Medium.into()));
        assert_eq!(driver.app.tick_interval(), None);
        assert!(driver.hurry("a").play().coach.is_on());
        assert_ne!(driver.hurry("n").game().record().id, id);
        assert!(driver.hurry("b q").has_quit);
    }
    assert_eq!(two_players("classic").hurry("5 9 a 3").position().moves(), cells("b2 c3 c1"));
}

#[test]
fn a_cell_with_no_prompt_plays_nothing_and_the_next_move_is_taken() {
    for (game, keys) in [
        ("gomoku", "j 1 0 Enter"),
        ("gomoku", "e 1 Backspace 2 Enter"),
        ("gomoku", "8 Space 8 Enter"),
        ("ultimate", "d 4 Enter"),
        ("classic", "b 2 Enter"),
        ("classic", "ф 3 Enter"),
        // A command of the study board.
        ("classic", "p ３ Enter"),
    ] {
        let mut driver = two_players(game);
        assert_eq!(driver.press(keys).position().moves(), [], "{keys}");
        assert_eq!(driver.context().stray_key, Some(StrayKey::Enter), "{keys}");
        assert_eq!(driver.press("Enter").position().moves().len(), 1, "{keys}");
        assert_eq!(driver.context().stray_key, None);
    }
    assert_eq!(two_players("classic").press("ф 3 7").position().moves(), cells("a3"));
}

#[test]
fn a_letter_that_is_no_command_in_a_lesson_stops_its_digit_too() {
    let mut driver = Driver::new("classic", Level::Easy);
    driver.press("[Learn] [Never lose] [Win]").jobs.clear();
    assert_eq!(driver.hurry("a 2").context().stray_key, Some(StrayKey::Digit));
    assert_eq!(driver.jobs, []);
}

#[test]
fn a_cell_that_was_entered_out_of_turn_does_not_join_the_next() {
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Play] [You]").hurry(": h 8 Enter : b 2 Enter").wait();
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
