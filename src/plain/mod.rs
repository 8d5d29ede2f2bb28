//! Plain mode: the same game in lines of text, for screen readers, pipes and simple consoles.

mod console;
pub mod diagram;
mod game;
mod menu;
pub mod output;

use std::{
    io::{self, BufReader, Stdin},
    sync::mpsc::Receiver,
};

use anyhow::Result;

use console::Stop;

use crate::{
    app::{Controller, Match, Opponent, Setup},
    store::{Report, Store},
    text::Words,
};

/// Work that the end of input, `quit` or an error can cut short.
type Flow<T = ()> = Result<T, Stop>;

struct Plain<'a> {
    controller: Controller,
    input: BufReader<Stdin>,
    store: &'a Store,
    reports: &'a Receiver<Report>,
    /// After one wait in vain, prompts no longer wait for the disk.
    disk_is_slow: bool,
}

pub fn run(
    setup: Setup,
    opponent: Option<Opponent>,
    store: &Store,
    reports: &Receiver<Report>,
) -> Result<()> {
    let (controller, input) = (Controller::new(setup), BufReader::new(io::stdin()));
    let mut plain = Plain { controller, input, store, reports, disk_is_slow: false };
    let mut flow = opponent.map_or(Ok(()), |opponent| plain.start(opponent));
    while flow.is_ok() {
        flow = plain.menu();
    }
    plain.catch_up_with_store();
    if let Err(Stop::Failed(error)) = flow { Err(error) } else { Ok(()) }
}

impl Plain<'_> {
    fn words(&self) -> Words {
        self.controller.words()
    }

    fn save(&mut self, current: &mut Match) {
        self.controller.save(current);
        self.send_changes();
    }

    fn send_changes(&mut self) {
        self.controller.take_changes().into_iter().for_each(|change| self.store.apply(change));
    }
}
