//! What can be done with the mouse alone.

use super::*;
use crate::{
    engine::testing::{cell, rules},
    screens::Menu,
};

/// Opens Help, scrolls down to the line with `words`, and clicks it.
fn click_in_help(driver: &mut Driver, words: &str) {
    click_on(driver, SMALLEST, "? help");
    for _ in 0..10 {
        if Screenshot::of(driver, SMALLEST).text().contains(words) {
            break;
        }
        click_on(driver, SMALLEST, "PgDn scroll");
    }
    click_on(driver, SMALLEST, words);
}

#[test]
fn the_mouse_alone_can_change_the_level_play_and_quit() {
    let mut driver = Driver::new("classic", Level::Medium);
    click_in_line(&mut driver, SMALLEST, "Level", "‹");
    click_on(&mut driver, SMALLEST, "Play");
    click_on(&mut driver, SMALLEST, "You");
    assert_eq!(driver.game().level(), Some(Level::Easy.into()));

    // A free cell shows its number.
    click_on(&mut driver, SMALLEST, "7");
    assert_eq!(driver.position().moves()[0], cell("a3"));

    click_on(&mut driver, SMALLEST, "q quit");
    assert!(driver.has_quit);
}

#[test]
fn in_the_smallest_window_help_brings_every_other_command_to_the_mouse() {
    let mut driver = Driver::new("classic", Level::Hard);
    click_on(&mut driver, SMALLEST, "Play");
    click_on(&mut driver, SMALLEST, "You");

    click_in_help(&mut driver, "next difficulty");
    assert_eq!(driver.game().level(), Some(Level::Expert.into()));

    driver.place("a1");
    click_on(&mut driver, SMALLEST, "u undo");
    click_in_help(&mut driver, "redo");
    assert_eq!(driver.position().moves().len(), 2);

    click_in_help(&mut driver, "analysis on");
    assert!(driver.play().coach.values().is_some());

    click_in_help(&mut driver, "new game");
    assert_eq!(driver.position().moves(), []);

    click_on(&mut driver, SMALLEST, "Esc menu");
    assert!(driver.shows::<Menu>());
}

#[test]
fn every_board_fits_80_by_24_and_a_click_on_a_mark_hits_its_cell() {
    /// The characters that an X or a black stone is drawn with, at any scale.
    const MARK_SYMBOLS: &str = "X▀▄█●";

    let mut games = ["9x9x5", "gomoku", "19x19x5", "9x19x8", "ultimate"].map(String::from).to_vec();
    for columns in 3..=19 {
        for rows in 3..=19 {
            games.push(format!("{columns}x{rows}x3"));
        }
    }
    for game in games {
        let board = rules(&game).size();
        let mut driver = Driver::new(&game, Level::Easy);
        driver.press("[Two players]").place(&board.last().to_string());
        let shot = Screenshot::of(&mut driver, STANDARD);

        let clickable = shot.cells_where(|_| true);
        assert_eq!(clickable, board.cells().collect::<Vec<_>>(), "{game}");
        let marked = shot.cells_where(|character| MARK_SYMBOLS.contains(character.symbol()));
        assert_eq!(marked, [board.last()], "{game}");
    }
}

#[test]
fn a_click_on_the_move_list_neither_plays_nor_starts_a_game() {
    for stop in ["ultimate", "result"] {
        let mut driver = visit(stop, Language::English);
        let before = driver.position().clone();
        assert_eq!(driver.send(Event::Click(Target::Row(0))).wait().position(), &before);
    }
}
