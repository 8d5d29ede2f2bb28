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
        ("gomoku", "Enter n 8", InputError::NoColumn("8".into())),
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
fn a_command_letter_that_turns_out_to_name_a_column_is_undone() {
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Play] [You]");
    // Alone, `d` changes the level and `a` turns analysis on.
    driver.press("d 4 Enter a 9 Enter");
    assert_eq!(driver.position().moves()[0], cell("d4"));
    assert_eq!(driver.position().moves()[2], cell("a9"));
    assert_eq!(driver.game().level(), Some(Level::Easy));
    assert_eq!(driver.app.controller().settings().level, Level::Easy);
    assert!(!driver.play().coach.is_on());
}

#[test]
fn a_letter_before_a_click_is_no_part_of_the_next_cell() {
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Play] [You] d").place("h8").press("5");
    assert_eq!(typed(&driver), Some("5"));
    assert_eq!(driver.game().level(), Some(Level::Medium));
}
