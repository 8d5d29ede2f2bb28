//! Plain mode: the same game in lines of text, for screen readers, pipes and simple consoles. It
//! reads an action, and prints what the controller made of it.

mod console;
pub mod diagram;
mod game;
mod import;
mod keyword;
mod learn;
mod menu;
mod picker;
pub mod report;
mod screen_reader;
pub mod statistics;

use std::sync::mpsc::Receiver;

use anyhow::Result;

pub use console::Style;
use console::{Console, Stop};

use crate::{
    controller::{Action, Controller, Start},
    store::{Report, Store},
    text::Locale,
};

pub fn run(
    controller: Controller,
    locale: Locale,
    start: Start,
    style: Style,
    store: &Store,
    reports: &Receiver<Report>,
) -> Result<()> {
    let console = &mut Console::new(controller, locale, style, store, reports);
    let mut flow = match start {
        Start::Menu => Ok(()),
        Start::Game(opponent) => game::open(console, Action::Start(opponent)),
        Start::Imported(game, opponent) => import::open(console, game, opponent),
        // One puzzle was asked for, so the run ends with it.
        Start::Practice(topic) => learn::one_puzzle(console, topic).and(Err(Stop::Quit)),
    };
    while flow.is_ok() {
        flow = menu::show(console);
    }

    if let Err(Stop::Failed(error)) = flow { Err(error) } else { Ok(()) }
}
