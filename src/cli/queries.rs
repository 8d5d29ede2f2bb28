//! Answering questions about one position or a batch of them, and the `move` subcommand.

use std::{io, time::Duration};

use anyhow::{Context, Result};

use super::{
    Status,
    args::{DisplayOptions, Query},
    environment, refuse,
};
use crate::{
    engine::{Engine, Level, Limit, Position, Rules},
    language::Language,
    notation::{
        lines,
        list::{self, Assumed},
    },
    output::print,
    text::{self, Message},
};

impl Query {
    pub fn duration(&self) -> Duration {
        Duration::from_millis(self.time.into())
    }

    /// Prints `answer` for each position. In a batch, a bad line is printed by `format_error`.
    pub fn answer_with(
        &self,
        display: DisplayOptions,
        mut answer: impl FnMut(&Position) -> Result<String, Message>,
        format_error: impl Fn(String) -> String,
    ) -> Result<Status> {
        let assumed = Assumed::flag_or(self.game, Rules::CLASSIC);
        let mut ask = |moves: &str| answer(&list::read(moves, assumed, display.charset())?);
        if !self.batch {
            return match ask(&self.moves.join(" ")) {
                Ok(text) => print(&text).map(|()| Status::Success),
                Err(problem) => Ok(refuse(&display.words(None).message(&problem))),
            };
        }

        let (mut input, mut status) = (io::stdin().lock(), Status::Success);
        while let Some(line) = lines::read(&mut input).context("cannot read standard input")? {
            let text = line.map_err(Message::Refused).and_then(|moves| ask(&moves));
            print(&text.unwrap_or_else(|problem| {
                status = Status::BadInput;
                // Scripts read this, so it does not follow the locale.
                format_error(text::words(Language::English).message(&problem))
            }))?;
        }
        Ok(status)
    }
}

pub fn best_move(
    query: &Query,
    level: Level,
    seed: Option<u64>,
    display: DisplayOptions,
) -> Result<Status> {
    let limit = if seed.is_some() { Limit::repeatable } else { Limit::time }(query.duration());
    let (mut random, mut engine) = (environment::random(seed)?, Engine::default());
    let answer = |position: &Position| {
        engine
            .choose(level, position, &limit, &mut random)
            .map(|cell| cell.to_string())
            .ok_or(Message::GameIsOver)
    };
    query.answer_with(display, answer, |problem| format!("error: {problem}"))
}
