//! Plain mode: the same game in lines of text, for screen readers, pipes and simple consoles. It
//! reads an action, and prints what the controller made of it.

mod console;
pub mod diagram;
mod game;
mod keyword;
mod menu;
pub mod statistics;

use std::sync::mpsc::Receiver;

use anyhow::Result;

use console::{Console, Stop};

use crate::{
    controller::{Action, Controller, Opponent},
    store::{Report, Store},
    text::Locale,
};

pub fn run(
    controller: Controller,
    locale: Locale,
    opponent: Option<Opponent>,
    store: &Store,
    reports: &Receiver<Report>,
) -> Result<()> {
    let console = &mut Console::new(controller, locale, store, reports);
    let mut flow = opponent.map_or(Ok(()), |opponent| game::open(console, Action::Start(opponent)));
    while flow.is_ok() {
        flow = menu::show(console);
    }

    if let Err(Stop::Failed(error)) = flow { Err(error) } else { Ok(()) }
}
