//! Plain mode: the same game in lines of text, for screen readers, pipes and simple consoles.

mod console;
mod game;
mod menu;

use std::sync::mpsc::Receiver;

use anyhow::Result;

use console::{Console, Stop};

use crate::{
    app::{Luck, Opponent, Series, Setup},
    language::Language,
    store::{Change, Choice, Report, Settings, Store},
    text,
};

/// A step that the end of input, `quit` or an error can cut short.
type Step<T = ()> = Result<T, Stop>;

struct Plain<'a> {
    console: Console<'a>,
    store: &'a Store,
    settings: Settings,
    languages: &'static [Language],
    luck: Luck,
    /// The latest game, finished or not, while the menu is showing.
    parked: Option<Series>,
}

pub fn run(
    setup: Setup,
    opponent: Option<Opponent>,
    store: &Store,
    reports: &Receiver<Report>,
) -> Result<()> {
    let Setup { settings, unfinished, languages, charset, mut luck } = setup;
    let words = text::words(settings.language.unwrap_or_default());
    let console = Console::new(words, charset, store, reports);
    let parked = unfinished.map(|round| Series::resume(round, luck.clone()));
    let mut plain = Plain { console, store, settings, languages, luck: luck.fork(), parked };

    let mut step = opponent.map_or(Ok(()), |opponent| plain.start(opponent));
    while step.is_ok() {
        step = plain.menu();
    }
    plain.console.catch_up_with_store();
    if let Err(Stop::Failed(error)) = step { Err(error) } else { Ok(()) }
}

impl Plain<'_> {
    fn choose(&mut self, choice: Choice) {
        self.settings.apply(choice);
        self.store.apply(Change::Choose(choice));
    }

    fn save(&self, series: &mut Series) {
        series.take_changes().into_iter().for_each(|change| self.store.apply(change));
    }
}
