//! Plain mode's talking and listening.

use std::{
    io::{self, BufReader, IsTerminal, Stdin, Write},
    sync::mpsc::Receiver,
};

use anyhow::Context;

use super::Step;
use crate::{
    app::describe_trouble,
    cli::{lines, queries::print, warn},
    store::{Report, Statistics, Store},
    text::{Charset, Label, Message, Words},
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

pub struct Console<'a> {
    pub words: Words,
    pub charset: Charset,
    input: BufReader<Stdin>,
    store: &'a Store,
    reports: &'a Receiver<Report>,
    /// After one wait in vain, prompts no longer wait for the disk.
    disk_is_slow: bool,
}

impl<'a> Console<'a> {
    pub fn new(
        words: Words,
        charset: Charset,
        store: &'a Store,
        reports: &'a Receiver<Report>,
    ) -> Self {
        Self {
            words,
            charset,
            input: BufReader::new(io::stdin()),
            store,
            reports,
            disk_is_slow: false,
        }
    }

    pub fn print(&self, text: &str) -> Step {
        Ok(print(text)?)
    }

    pub fn say(&self, message: &Message) -> Step {
        self.print(&self.words.message(message))
    }

    pub fn label(&self, label: Label) -> Step {
        self.print(self.words.label(label))
    }

    /// Prompts until a line with something on it comes. `quit` works at every prompt.
    pub fn ask(&mut self, prompt: &str) -> Step<String> {
        loop {
            // About to wait for a person, who may answer with Ctrl-C.
            if self.input.buffer().is_empty() && !self.disk_is_slow {
                self.catch_up_with_store();
            }
            let mut output = io::stdout();
            write!(output, "{prompt}")
                .and_then(|()| output.flush())
                .context("cannot write standard output")?;
            let line = lines::read(&mut self.input).context("cannot read standard input")?;
            if line.is_none() || !io::stdin().is_terminal() {
                // Nothing echoed the end of the line.
                self.print("")?;
            }
            match line.ok_or(Stop::Quit)? {
                Ok(text) if ["quit", "q", "exit"].contains(&&*text.to_lowercase()) => {
                    return Err(Stop::Quit);
                }
                Ok(text) if text.is_empty() => {}
                Ok(text) => return Ok(text),
                Err(cause) => self.say(&Message::Refused(cause))?,
            }
        }
    }

    /// Waits for the store, passes on its troubles, and returns statistics if they were asked for.
    pub fn catch_up_with_store(&mut self) -> Option<Statistics> {
        let late = self.store.flush().err().filter(|_| !self.disk_is_slow);
        self.disk_is_slow |= late.is_some();
        let mut statistics = None;
        for report in self.reports.try_iter().chain(late.map(Report::Trouble)) {
            match report {
                Report::Trouble(trouble) => {
                    warn(&self.words.message(&describe_trouble(&trouble, self.charset)))
                }
                Report::Statistics(read) => statistics = Some(*read),
            }
        }
        statistics
    }
}
