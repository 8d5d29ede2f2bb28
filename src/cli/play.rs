//! Starting a game: weighs flags, saved choices and the environment, and picks the interface.

use std::sync::mpsc;

use anyhow::Result;

use super::{
    Status,
    args::{DisplayOptions, PlayOptions},
    environment,
};
use crate::{
    app::App,
    controller::{Controller, Opponent, Rngs, Saved, Settings},
    plain::{self, output::warn},
    store::{Folder, Report, Store},
    terminal::{self, EventQueue, Exit, Mouse},
    text::Label,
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
    plain::run(
        options.controller(saved, display)?,
        display.locale(),
        options.opponent(),
        &store,
        &reports,
    )?;
    Ok(Status::Success)
}

fn full_screen(options: &PlayOptions, display: DisplayOptions) -> Result<Status> {
    let events = EventQueue::new();
    let (store, saved) = Store::open(Folder::locate(), events.reporter());
    let words = display.words(saved.settings.language);
    let app = App::new(options.controller(saved, display)?, display.locale(), options.opponent());
    let theme = Theme::new(environment::colours(), display.charset());
    let mouse = if options.no_mouse { Mouse::Ignored } else { Mouse::Captured };
    let exit = terminal::run(app, &theme, mouse, &store, &events);

    // The terminal is back already, so a slow disk delays only the prompt.
    let unflushed = store.flush().err().map(Report::StoreWarning);
    for report in events.late_reports().chain(unflushed) {
        if let Report::StoreWarning(warning) = report {
            warn(&words.message(&display.locale().warning(&warning)));
        }
    }
    Ok(if exit? == Exit::Quit { Status::Success } else { Status::Interrupted })
}

impl PlayOptions {
    /// Flags hold for this run only: they go into its settings, and are never saved as choices.
    fn controller(&self, saved: Saved, display: DisplayOptions) -> Result<Controller> {
        let settings = Settings {
            rules: self.game.unwrap_or(saved.settings.rules),
            level: self.level.unwrap_or(saved.settings.level),
            first: self.first.unwrap_or(saved.settings.first),
            language: Some(display.language(saved.settings.language)),
        };
        let rngs = Rngs { moves: environment::random(self.seed)?, ids: environment::random(None)? };
        Ok(Controller::new(Saved { settings, ..saved }, rngs))
    }

    fn opponent(&self) -> Option<Opponent> {
        if self.two_players { Some(Opponent::Person) } else { self.first.map(Opponent::Computer) }
    }
}
