//! Starting a game: weighs flags, saved choices and the environment, and picks the interface.

use std::sync::mpsc;

use anyhow::Result;

use super::{
    Status,
    args::{DisplayOptions, PlayOptions},
    environment,
};
use crate::{
    app::{App, Opponent, Rngs, Setup},
    controller::{Saved, Settings},
    plain::{self, output::warn},
    store::{Folder, Report, Store},
    terminal::{self, EventQueue, Exit, Mouse},
    text::{Label, describe_warning},
    ui::Theme,
};

pub fn run(options: &PlayOptions, display: DisplayOptions) -> Result<Status> {
    if !options.plain && environment::has_full_screen() {
        return full_screen(options, display);
    }
    let (sender, reports) = mpsc::channel();
    let (store, saved) = Store::open(Folder::locate(), move |report| drop(sender.send(report)));
    if !options.plain {
        warn(display.words(saved.settings.language).label(Label::PlainModeChosen));
    }
    plain::run(options.setup(saved, display)?, options.opponent(), &store, &reports)?;
    Ok(Status::Success)
}

fn full_screen(options: &PlayOptions, display: DisplayOptions) -> Result<Status> {
    let events = EventQueue::new();
    let (store, saved) = Store::open(Folder::locate(), events.reporter());
    let words = display.words(saved.settings.language);
    let app = App::new(options.setup(saved, display)?, options.opponent());
    let theme = Theme::new(environment::colours(), display.charset());
    let mouse = if options.no_mouse { Mouse::Ignored } else { Mouse::Captured };
    let exit = terminal::run(app, &theme, mouse, &store, &events);

    // The terminal is back already, so a slow disk delays only the prompt.
    let unflushed = store.flush().err().map(Report::StoreWarning);
    for report in events.late_reports().chain(unflushed) {
        if let Report::StoreWarning(warning) = report {
            warn(&words.message(&describe_warning(&warning, display.charset())));
        }
    }
    Ok(if exit? == Exit::Quit { Status::Success } else { Status::Interrupted })
}

impl PlayOptions {
    /// Flags hold for this run only: they go into its settings, and are never saved as choices.
    fn setup(
        &self,
        Saved { settings, unfinished }: Saved,
        display: DisplayOptions,
    ) -> Result<Setup> {
        Ok(Setup {
            settings: Settings {
                rules: self.game.unwrap_or(settings.rules),
                level: self.level.unwrap_or(settings.level),
                first: self.first.unwrap_or(settings.first),
                language: Some(display.language(settings.language)),
            },
            unfinished,
            languages: display.languages(),
            charset: display.charset(),
            rngs: Rngs { moves: environment::random(self.seed)?, ids: environment::random(None)? },
        })
    }

    fn opponent(&self) -> Option<Opponent> {
        if self.two_players { Some(Opponent::Person) } else { self.first.map(Opponent::Computer) }
    }
}
