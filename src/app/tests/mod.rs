//! The app's behaviour, driven by the scripts that [`super::testing`] describes.

mod auto;
mod learn;
mod menus;
mod playing;
mod practising;
mod prompt;
mod puzzles;
mod review;
mod scripts;
mod sharing;
mod study;
mod unfinished;
mod your_games;

use super::{testing::*, *};
use crate::{
    engine::{
        IllegalMove, Level, Mark, Outcome, Strength,
        testing::{cell, cells, rules},
    },
    input::{Direction, Prompt},
    language::Language,
    menu_rows::{MenuKind, MenuRow},
    screens::{ChooseFirst, Menu, ReviewScreen},
    session::{Change, Choice, Feedback, First, LevelChoice, Sides},
    text::{self, InputError, Message},
};

/// A classic game between two players, in which X takes the top row.
const X_WINS: &str = "1 4 2 5 3";

/// A new classic game against the computer, which the player opens.
fn against(level: impl Into<LevelChoice>) -> Driver {
    let mut driver = Driver::new("classic", level);
    driver.press("[Play] [You]");
    driver
}

fn two_players(game: &str) -> Driver {
    let mut driver = Driver::new(game, Level::Medium);
    driver.press("[Two players]");
    driver
}

/// Plays the first free cell until the game ends.
fn finish(driver: &mut Driver) {
    while let Some(cell) = driver.position().legal_moves().first() {
        driver.place(&cell.to_string());
    }
}

fn menu(driver: &Driver) -> &Menu {
    let Some(menu) = driver.screen::<Menu>() else { panic!("not on a menu") };
    menu
}

/// The selected row of "Who goes first?".
fn selected_first(driver: &Driver) -> First {
    let Some(choice) = driver.screen::<ChooseFirst>() else { panic!("not choosing who opens") };
    choice.selected
}

fn reviewing(driver: &Driver) -> &ReviewScreen {
    let Some(reviewing) = driver.screen::<ReviewScreen>() else { panic!("no review") };
    reviewing
}

/// The text in the prompt, if that is open.
fn typed(driver: &Driver) -> Option<&str> {
    driver.app.prompt().map(Prompt::text)
}

fn prompt_error(driver: &Driver) -> &Message {
    let prompt = driver.app.prompt().expect("no prompt is open");
    prompt.error.as_ref().expect("the prompt shows no error")
}
