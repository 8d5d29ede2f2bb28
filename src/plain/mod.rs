//! Plain mode: the same game in lines of text, for screen readers, pipes and simple consoles. It
//! reads an action, and prints what the session made of it.

mod console;
pub mod diagram;
mod game;
mod import;
mod keyword;
mod learn;
mod menu;
mod pages;
mod picker;
mod practice;
mod prompt;
pub mod report;
mod rows;
mod screen_reader;
pub mod statistics;

use std::sync::mpsc::Receiver;

use anyhow::Result;

use console::{Console, Flow, Stop};

use crate::{
    session::{Action, Session, Start},
    store::{Report, Store},
    text::Locale,
};

pub use console::Style;

pub fn run(
    session: Session,
    locale: Locale,
    start: Start,
    style: Style,
    store: &Store,
    reports: &Receiver<Report>,
) -> Result<()> {
    let mut console = Console::new(session, locale, style, store, reports);
    match play(&mut console, start) {
        Ok(()) | Err(Stop::Quit) => Ok(()),
        Err(Stop::Failed(error)) => Err(error),
    }
}

fn play(console: &mut Console, start: Start) -> Flow {
    console.read_steps_if_needed();
    match start {
        Start::Menu => {}
        Start::Game(opponent) => game::open(console, Action::Start(opponent))?,
        Start::Imported(game, opponent) => import::open(console, game, opponent)?,
        // One puzzle was asked for, so the run ends with it.
        Start::Practice(topic) => return practice::one_puzzle(console, topic),
    }
    loop {
        menu::show(console)?;
    }
}
