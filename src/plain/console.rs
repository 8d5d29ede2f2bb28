//! Plain mode's input and output, and its way to the controller and the store.

use std::{
    io::{self, BufReader, IsTerminal, Stdin},
    sync::mpsc::Receiver,
};

use anyhow::Context;

use super::diagram;
use crate::{
    controller::{Action, Controller, Response, Reviews},
    engine::Position,
    notation::lines,
    output::{print, warn, write},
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

/// Work that the end of input, `quit` or an error can cut short.
pub type Flow<T = ()> = Result<T, Stop>;

/// How the board is given after each move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Drawn,
    ScreenReader,
}

pub struct Console<'a> {
    controller: Controller,
    pub locale: Locale,
    pub reviews: Reviews,
    pub style: Style,
    input: BufReader<Stdin>,
    store: &'a Store,
    reports: &'a Receiver<Report>,
    /// After one wait in vain, prompts no longer wait for the disk.
    disk_is_slow: bool,
}

impl<'a> Console<'a> {
    pub fn new(
        controller: Controller,
        locale: Locale,
        style: Style,
        store: &'a Store,
        reports: &'a Receiver<Report>,
    ) -> Self {
        let input = BufReader::new(io::stdin());
        Self {
            controller,
            locale,
            style,
            reviews: Reviews::default(),
            input,
            store,
            reports,
            disk_is_slow: false,
        }
    }

    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    pub fn words(&self) -> Words {
        text::words(self.controller.settings().language())
    }

    /// Applies `action`, saves what it changed and prints its feedback.
    pub fn apply(&mut self, action: Action) -> Flow {
        let Response { feedback, changes } = self.controller.apply(action);
        changes.into_iter().for_each(|change| self.store.apply(change));
        feedback.map_or(Ok(()), |feedback| self.say(&Message::Feedback(feedback)))
    }

    /// Waits as long as the history takes to read, unless the disk does not answer at all.
    pub fn statistics(&mut self) -> Option<Statistics> {
        self.wait_for_store();
        if self.disk_is_slow {
            return None;
        }
        self.store.read_statistics();
        loop {
            match self.reports.recv().ok()? {
                Report::Warning(warning) => self.warn(&warning),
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

    /// Prompts until a line with something on it comes.
    pub fn ask(&mut self, prompt: &str) -> Flow<String> {
        loop {
            match self.read_line(prompt)?.ok_or(Stop::Quit)? {
                text if text.is_empty() => {}
                text => return Ok(text),
            }
        }
    }

    /// None at the end of input. `quit` works at every prompt.
    pub fn read_line(&mut self, prompt: &str) -> Flow<Option<String>> {
        loop {
            // About to wait for a person, who may answer with Ctrl-C.
            if self.input.buffer().is_empty() && !self.disk_is_slow {
                self.wait_for_store();
            }
            write(prompt)?;
            let line = lines::read(&mut self.input).context("cannot read standard input")?;
            if line.is_none() || !io::stdin().is_terminal() {
                // Nothing echoed the end of the line.
                self.print("")?;
            }
            match line.transpose() {
                Ok(Some(text)) if self.means_quit(&text) => return Err(Stop::Quit),
                Ok(text) => return Ok(text),
                Err(cause) => self.say(&Message::Refused(cause))?,
            }
        }
    }

    fn means_quit(&self, line: &str) -> bool {
        ["quit", "q", "exit", self.words().label(Label::DoQuit)].contains(&&*line.to_lowercase())
    }

    /// Waits for the store, and passes on its warnings.
    fn wait_for_store(&mut self) {
        let timeout = self.store.flush().err();
        self.disk_is_slow = timeout.is_some();
        for report in self.reports.try_iter() {
            if let Report::Warning(warning) = report {
                self.warn(&warning);
            }
        }
        timeout.inspect(|warning| self.warn(warning));
    }

    fn warn(&self, warning: &StoreWarning) {
        warn(&self.words().message(&self.locale.warning(warning)));
    }
}
