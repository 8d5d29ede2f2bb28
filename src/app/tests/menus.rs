//! The menus, the size editor and the statistics.

use super::*;
use crate::screens::{GameResult, Playing, SizeEditor, SizeField};

#[test]
fn the_main_path_is_menu_choose_first_playing_result() {
    let mut driver = Driver::new("classic", Level::Expert);
    assert_eq!(menu(&driver).row(), MenuRow::Play);
    assert_eq!(selected_first(driver.press("[Play]")), First::You);
    assert!(driver.press("[You]").shows::<Playing>());

    finish(&mut driver);
    let Some(result) = driver.screen::<GameResult>() else { panic!("no result") };
    assert_eq!(result.outcome, Outcome::Win(Mark::O));

    // Enter plays again, and the score carries over.
    assert_eq!(driver.press("Enter").position().moves(), []);
    assert_eq!(driver.game().score(Some(Mark::O)), 1);
}

#[test]
fn the_arrows_wrap_around_a_menu() {
    let mut driver = Driver::new("classic", Level::Easy);
    let last = menu(&driver).rows.len() - 1;
    assert_eq!(menu(driver.press("Up")).selected, last);
    assert_eq!(menu(driver.press("Down")).selected, 0);
}

#[test]
fn esc_returns_to_the_row_that_was_chosen() {
    for (path, row) in [
        ("", "Game"),
        ("", "Learn"),
        ("", "Today's puzzle"),
        ("", "Your games"),
        ("[Learn] [Puzzles]", "Ultimate"),
        ("[Game]", "Custom size"),
        ("[Learn]", "Gomoku"),
        ("[Learn]", "Puzzles"),
        ("[Learn]", "Your missed wins"),
        ("[Learn] [Never lose]", "Fork"),
    ] {
        let mut driver = Driver::new("classic", Level::Easy);
        let chosen = menu(driver.press(&format!("{path} <{row}>"))).row();
        assert_eq!(menu(driver.press("Enter Esc")).row(), chosen);
    }
}

#[test]
fn only_choices_made_in_menus_are_saved() {
    let mut driver = Driver::new("gomoku", Level::Hard);
    driver.press("d [Two players]");
    assert_eq!(driver.changes, [Change::Choose(Choice::Level(Level::Expert.into()))]);
}

#[test]
fn the_editor_keeps_to_the_limits() {
    let mut driver = Driver::new("4x4", Level::Medium);

    // Each number is pushed past its limit.
    driver.press("[Game] [Custom size]");
    driver.press("<Columns>").press(&"Right ".repeat(20));
    driver.press("<Rows> Left Left");
    driver.press("<In a row>").press(&"Right ".repeat(9));
    driver.press("[Use this board]");
    assert_eq!(driver.context().session.settings().rules, rules("19x3x8"));

    // The line shrinks with the board.
    driver.press("[Game] [Custom size]");
    driver.press("<Columns>").press(&"Left ".repeat(14));
    driver.press("[Use this board]");
    assert_eq!(driver.context().session.settings().rules, rules("5x3x5"));
}

#[test]
fn enter_on_a_number_in_the_editor_goes_to_the_next_field() {
    let mut driver = Driver::new("classic", Level::Medium);
    driver.press("[Game] [Custom size] [Columns]");
    let Some(editor) = driver.screen::<SizeEditor>() else { panic!("no editor") };
    assert_eq!(editor.selected, SizeField::Rows);
}
