//! Plain mode's talking and listening.

use std::io::{self, IsTerminal};

use anyhow::Context;

use super::{
    Flow, Plain,
    output::{print, warn, write},
};
use crate::{
    notation::lines,
    store::{Report, Statistics},
    text::{Label, Message, describe_warning},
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

impl Plain<'_> {
    pub(super) fn print(&self, text: &str) -> Flow {
        Ok(print(text)?)
    }

    pub(super) fn say(&self, message: &Message) -> Flow {
        self.print(&self.words().message(message))
    }

    pub(super) fn label(&self, label: Label) -> Flow {
        self.print(self.words().label(label))
    }

    /// Prompts until a line with something on it comes. `quit` works at every prompt.
    pub(super) fn ask(&mut self, prompt: &str) -> Flow<String> {
        loop {
            // About to wait for a person, who may answer with Ctrl-C.
            if self.input.buffer().is_empty() && !self.disk_is_slow {
                self.catch_up_with_store();
            }
            write(prompt)?;
            let line = lines::read(&mut self.input).context("cannot read standard input")?;
            if line.is_none() || !io::stdin().is_terminal() {
                // Nothing echoed the end of the line.
                self.print("")?;
            }
            match line.ok_or(Stop::Quit)? {
                Ok(text) if self.means_quit(&text) => return Err(Stop::Quit),
                Ok(text) if text.is_empty() => {}
                Ok(text) => return Ok(text),
                Err(cause) => self.say(&Message::Refused(cause))?,
            }
        }
    }

    fn means_quit(&self, line: &str) -> bool {
        ["quit", "q", "exit", self.words().label(Label::DoQuit)].contains(&&*line.to_lowercase())
    }

    /// Waits for the store, passes on its warnings, and returns statistics if they were asked for.
    pub(super) fn catch_up_with_store(&mut self) -> Option<Statistics> {
        self.send_changes();
        let late = self.store.flush().err().filter(|_| !self.disk_is_slow);
        self.disk_is_slow |= late.is_some();
        let mut statistics = None;
        for report in self.reports.try_iter().chain(late.map(Report::StoreWarning)) {
            match report {
                Report::StoreWarning(warning) => warn(
                    &self.words().message(&describe_warning(&warning, self.controller.charset())),
                ),
                Report::Statistics(read) => statistics = Some(*read),
            }
        }
        statistics
    }
}
