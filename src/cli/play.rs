//! Starting a game: weighs flags, saved choices and the environment, and picks the interface.

use std::sync::mpsc;

use anyhow::Result;

use super::{
    Status,
    args::{DisplayOptions, InterfaceOptions, PlayOptions},
    environment, warn_about_store,
};
use crate::{
    app::App,
    output::{print, warn},
    plain::{self, Style},
    session::{Opponent, Rngs, Saved, Session, Settings, Start},
    store::{Folder, Report, Store},
    terminal::{self, EventQueue, Exit, Mouse},
    text::{Charset, Label, Message, Words},
    widgets::Theme,
};

pub fn run(options: &PlayOptions, start: Start, display: DisplayOptions) -> Result<Status> {
    let InterfaceOptions { plain, no_board } = options.interface;
    let wants_plain = plain || no_board;
    if !wants_plain && environment::supports_full_screen() {
        return full_screen(options, start, display);
    }
    let (sender, reports) = mpsc::channel();
    let (store, saved) = Store::open(Folder::locate(), move |report| {
        let _ = sender.send(report);
    });
    let words = display.words(saved.settings.language);
    if !wants_plain {
        warn(words.label(Label::PlainModeChosen));
    }
    #[cfg(unix)]
    terminal::save_before_ending(close_in_emergency(&store, words, display.charset()))?;
    let session = options.session(saved, display)?;
    let style = if no_board { Style::ScreenReader } else { Style::Drawn };
    let played = plain::run(session, display.locale(), start, style, &store, &reports);
    close(&store, || reports.try_iter().collect(), words, display.charset());
    played?;
    Ok(Status::Success)
}

fn full_screen(options: &PlayOptions, start: Start, display: DisplayOptions) -> Result<Status> {
    let events = EventQueue::new();
    let (store, saved) = Store::open(Folder::locate(), events.reporter());
    let words = display.words(saved.settings.language);
    let theme = Theme::new(environment::colours(), display.drawing_charset());
    let app = App::new(options.session(saved, display)?, display.locale(), theme, start);
    let mouse = if options.no_mouse { Mouse::Ignored } else { Mouse::Captured };
    let save = close_in_emergency(&store, words, display.charset());
    let exit = terminal::run(app, mouse, &store, &events, save);

    // The terminal is back already, so a slow disk delays only the shell's prompt.
    close(&store, || events.late_reports().collect(), words, display.charset());
    match exit? {
        Exit::Quit => Ok(Status::Success),
        Exit::Interrupted => Ok(Status::Interrupted),
    }
}

/// A call of [`close`] to make when a signal or a panic ends the process.
fn close_in_emergency(
    store: &Store,
    words: Words,
    charset: Charset,
) -> impl Fn() + Clone + Send + Sync + use<> {
    let store = store.clone();
    move || close(&store, Vec::new, words, charset)
}

/// Saves for the last time, and prints the warnings and the games that could not be saved.
/// `reports` is a closure because the last save may add to them.
fn close(store: &Store, reports: impl FnOnce() -> Vec<Report>, words: Words, charset: Charset) {
    let slow_disk = store.flush().err().map(Report::Warning);
    for report in reports().into_iter().chain(slow_disk) {
        if let Report::Warning(warning) = report {
            warn_about_store(warning, words, charset);
        }
    }
    for game in store.unsaved_games() {
        let line = words.message(&Message::NotSaved(game));
        if print(&line).is_err() {
            warn(&line);
        }
    }
}

impl PlayOptions {
    /// Flags hold for this run only: they go into its settings, and are never saved as choices.
    fn session(&self, saved: Saved, display: DisplayOptions) -> Result<Session> {
        let settings = Settings {
            rules: self.game.unwrap_or(saved.settings.rules),
            level: self.level.unwrap_or(saved.settings.level),
            first: self.first.unwrap_or(saved.settings.first),
            language: Some(display.language(saved.settings.language)),
        };
        let rngs = Rngs {
            moves: environment::random(self.seed)?,
            ids: environment::random(None)?,
            is_seeded: self.seed.is_some(),
        };
        Ok(Session::new(Saved { settings, ..saved }, rngs))
    }

    pub fn start(&self) -> Start {
        if self.two_players {
            Start::Game(Opponent::Person)
        } else if let Some(first) = self.first {
            Start::Game(Opponent::Computer(first))
        } else {
            Start::Menu
        }
    }
}
