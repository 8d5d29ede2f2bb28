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
    controller::{Controller, Opponent, Rngs, Saved, Settings, Start},
    output::{print, warn},
    plain::{self, Style},
    store::{Folder, Report, Store},
    terminal::{self, EventQueue, Exit, Mouse},
    text::{Label, Locale, Message, Words},
    ui::Theme,
};

pub fn run(options: &PlayOptions, start: Start, display: DisplayOptions) -> Result<Status> {
    let is_plain = options.plain || options.no_board;
    if !is_plain && environment::has_full_screen() {
        return full_screen(options, start, display);
    }
    let (sender, reports) = mpsc::channel();
    let (store, saved) = Store::open(Folder::locate(), move |report| drop(sender.send(report)));
    let words = display.words(saved.settings.language);
    if !is_plain {
        warn(words.label(Label::PlainModeChosen));
    }
    #[cfg(unix)]
    terminal::save_before_ending(last_save(&store, display.locale(), words))?;
    let played = plain::run(
        options.controller(saved, display)?,
        display.locale(),
        start,
        if options.no_board { Style::ScreenReader } else { Style::Drawn },
        &store,
        &reports,
    );
    close(&store, || reports.try_iter().collect(), display.locale(), words);
    played.map(|()| Status::Success)
}

fn full_screen(options: &PlayOptions, start: Start, display: DisplayOptions) -> Result<Status> {
    let events = EventQueue::new();
    let (store, saved) = Store::open(Folder::locate(), events.reporter());
    let words = display.words(saved.settings.language);
    let app = App::new(options.controller(saved, display)?, display.locale(), start);
    let theme = Theme::new(environment::colours(), display.charset());
    let mouse = if options.no_mouse { Mouse::Ignored } else { Mouse::Captured };
    let exit = terminal::run(
        app,
        &theme,
        mouse,
        &store,
        &events,
        last_save(&store, display.locale(), words),
    );

    // The terminal is back already, so a slow disk delays only the prompt.
    close(&store, || events.late_reports().collect(), display.locale(), words);
    Ok(if exit? == Exit::Quit { Status::Success } else { Status::Interrupted })
}

/// What a signal's thread does in place of [`close`].
fn last_save(store: &Store, locale: Locale, words: Words) -> impl FnOnce() + Send + use<> {
    let store = store.clone();
    move || close(&store, Vec::new, locale, words)
}

/// Saves for the last time, and prints whatever could not be saved.
fn close(store: &Store, reports: impl FnOnce() -> Vec<Report>, locale: Locale, words: Words) {
    let timeout = store.close().err().map(Report::Warning);
    for report in reports().into_iter().chain(timeout) {
        if let Report::Warning(warning) = report {
            warn(&words.message(&locale.warning(&warning)));
        }
    }
    for game in store.unsaved_games() {
        let line = words.message(&Message::NotSaved(game));
        print(&line).unwrap_or_else(|_| warn(&line));
    }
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

    pub fn start(&self) -> Start {
        let opponent = if self.two_players {
            Some(Opponent::Person)
        } else {
            self.first.map(Opponent::Computer)
        };
        opponent.map_or(Start::Menu, Start::Game)
    }
}
