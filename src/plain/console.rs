//! Plain mode's input and output, and its access to the session and the store.

use std::{
    io::{self, BufReader, IsTerminal, Stdin},
    sync::mpsc::Receiver,
};

use anyhow::Context;

use super::diagram;
use crate::{
    engine::Position,
    notation::lines,
    output::{print, print_raw, warn},
    session::{Action, Reviews, Session},
    store::{Report, Statistics, Store, StoreWarning},
    text::{self, Label, Locale, Message, Words},
};

/// Why plain mode is ending.
pub enum Stop {
    Quit,
    Failed(anyhow::Error),
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
    }
}

/// The result of a step that `quit`, the end of input or an error can cut short.
pub type Flow<T = ()> = Result<T, Stop>;

/// How the board is given after each move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Drawn,
    ScreenReader,
}

pub struct Console<'a> {
    session: Session,
    pub locale: Locale,
    pub reviews: Reviews,
    /// A finished game from a move list, until another game is played.
    pub opened: Option<Position>,
    pub style: Style,
    input: BufReader<Stdin>,
    store: &'a Store,
    reports: &'a Receiver<Report>,
    /// Set when a wait for the store times out, so that later prompts do not wait too.
    disk_is_slow: bool,
}

impl<'a> Console<'a> {
    pub fn new(
        session: Session,
        locale: Locale,
        style: Style,
        store: &'a Store,
        reports: &'a Receiver<Report>,
    ) -> Self {
        Self {
            session,
            locale,
            style,
            reviews: Reviews::default(),
            opened: None,
            input: BufReader::new(io::stdin()),
            store,
            reports,
            disk_is_slow: false,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn words(&self) -> Words {
        text::words(self.session.settings().language())
    }

    /// Applies `action`, saves what it changed and prints its feedback.
    pub fn apply(&mut self, action: Action) -> Flow {
        let feedback = self.with_session(|session| session.apply(action));
        self.read_steps_if_needed();
        if let Some(feedback) = feedback {
            self.say(&Message::Feedback(feedback))?;
        }
        Ok(())
    }

    /// Lends the session to `work`, and saves what that changes.
    pub fn with_session<T>(&mut self, work: impl FnOnce(&mut Session) -> T) -> T {
        let result = work(&mut self.session);
        for change in self.session.take_changes() {
            self.store.apply(change);
        }
        result
    }

    /// If the disk does not respond, Auto starts afresh.
    pub fn read_steps_if_needed(&mut self) {
        if self.session.needs_steps() {
            let steps = self.statistics().unwrap_or_default().steps;
            self.session.apply(Action::SetSteps(steps));
        }
    }

    /// Waits for the store to read the history. Returns None if the disk does not respond.
    pub fn statistics(&mut self) -> Option<Statistics> {
        self.wait_for_store();
        if self.disk_is_slow {
            return None;
        }
        self.store.read_statistics();
        loop {
            match self.reports.recv().ok()? {
                Report::Warning(warning) => self.warn(warning),
                Report::Statistics(statistics) => return Some(*statistics),
            }
        }
    }

    pub fn print(&self, text: &str) -> Flow {
        Ok(print(text)?)
    }

    pub fn draw(&self, position: &Position) -> Flow {
        match self.style {
            Style::Drawn => self.print(&format!("\n{}\n", diagram::board(position).join("\n"))),
            Style::ScreenReader => Ok(()),
        }
    }

    pub fn say(&self, message: &Message) -> Flow {
        self.print(&self.words().message(message))
    }

    pub fn label(&self, label: Label) -> Flow {
        self.print(self.words().label(label))
    }

    /// Prompts until a line is not empty. The end of input counts as `quit`.
    pub fn ask(&mut self, prompt: &str) -> Flow<String> {
        loop {
            let line = self.read_line(prompt)?.ok_or(Stop::Quit)?;
            if !line.is_empty() {
                return Ok(line);
            }
        }
    }

    /// Returns None at the end of input. `quit` works at every prompt.
    pub fn read_line(&mut self, prompt: &str) -> Flow<Option<String>> {
        loop {
            // Save before blocking on input, since the player may press Ctrl-C.
            if self.input.buffer().is_empty() && !self.disk_is_slow {
                self.wait_for_store();
            }
            print_raw(prompt)?;
            let line = lines::read(&mut self.input).context("cannot read standard input")?;
            if line.is_none() || !io::stdin().is_terminal() {
                // No terminal echoed a newline, so the prompt's line is still open.
                self.print("")?;
            }
            match line {
                None => return Ok(None),
                Some(Ok(text)) if self.means_quit(&text) => return Err(Stop::Quit),
                Some(Ok(text)) => return Ok(Some(text)),
                Some(Err(cause)) => self.say(&Message::Refused(cause))?,
            }
        }
    }

    fn means_quit(&self, line: &str) -> bool {
        let quit_words = ["quit", "q", "exit", self.words().label(Label::DoQuit)];
        quit_words.contains(&line.to_lowercase().as_str())
    }

    fn wait_for_store(&mut self) {
        let timeout = self.store.flush().err();
        self.disk_is_slow = timeout.is_some();
        for report in self.reports.try_iter() {
            if let Report::Warning(warning) = report {
                self.warn(warning);
            }
        }
        if let Some(warning) = timeout {
            self.warn(warning);
        }
    }

    fn warn(&self, warning: StoreWarning) {
        warn(&self.words().message(&Message::Store(warning, self.locale.charset)));
    }
}
