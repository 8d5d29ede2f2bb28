//! The driver's own steps that name a row.

use super::*;

#[test]
fn angle_brackets_point_at_a_row_and_square_brackets_choose_it() {
    let mut driver = Driver::new("classic", Level::Easy);
    assert_eq!(menu(driver.hurry("<Two players>")).row(), MenuRow::TwoPlayers);
    assert_eq!(selected_first(driver.hurry("[Play] <Take turns>")), First::Alternate);
}

#[test]
fn rows_go_by_their_english_names_in_any_language() {
    let mut driver = Driver::with(saved("classic", Level::Easy, Language::Chinese));
    assert_eq!(driver.press("[Two players]").game().sides(), Sides::TwoPlayers);
}

#[test]
#[should_panic(expected = r#"no row is called "Take": the rows are [""#)]
fn a_row_that_is_not_there_panics_with_those_that_are() {
    Driver::new("classic", Level::Easy).press("[Play] [Take]");
}
