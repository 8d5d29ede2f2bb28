//! Answering questions about one position or a batch of them, and the `move` subcommand.

use std::{io, time::Duration};

use anyhow::{Context, Result};

use super::{
    Status,
    args::{DisplayOptions, Query},
    environment, refuse,
};
use crate::{
    engine::{Engine, Ladder, Level, Limit, Position, Rules, Step, Strength},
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

    /// Prints `answer` for each position. In a batch, `format_error` makes the reply to a bad line.
    pub fn answer_with(
        &self,
        display: DisplayOptions,
        mut answer: impl FnMut(&Position) -> Result<String, Message>,
        format_error: impl Fn(String) -> String,
    ) -> Result<Status> {
        let assumed = Assumed::from_flag_or(self.game, Rules::CLASSIC);
        let mut answer_moves = |moves: &str| {
            let position = list::read(moves, assumed, display.charset())?;
            answer(&position)
        };
        if !self.batch {
            match answer_moves(&self.moves.join(" ")) {
                Ok(text) => print(&text)?,
                Err(problem) => return Ok(refuse(&display.words(None).message(&problem))),
            }
            return Ok(Status::Success);
        }

        // Scripts read a batch's errors, so those do not follow the locale.
        let english = text::words(Language::English);
        let mut input = io::stdin().lock();
        let mut status = Status::Success;
        while let Some(line) = lines::read(&mut input).context("cannot read standard input")? {
            match line.map_err(Message::Refused).and_then(|moves| answer_moves(&moves)) {
                Ok(text) => print(&text)?,
                Err(problem) => {
                    print(&format_error(english.message(&problem)))?;
                    status = Status::BadInput;
                }
            }
        }
        Ok(status)
    }
}

pub fn best_move(
    query: &Query,
    level: Level,
    step: Option<i64>,
    seed: Option<u64>,
    display: DisplayOptions,
) -> Result<Status> {
    let time = query.duration();
    let limit = if seed.is_some() { Limit::work(time) } else { Limit::time(time) };
    let mut random = environment::random(seed)?;
    let mut engine = Engine::default();
    let answer = |position: &Position| {
        let strength = match step {
            Some(number) => numbered_step(number, position.rules())?.into(),
            None => Strength::Level(level),
        };
        // As in a game, only Expert on the clock gains from its earlier searches.
        if seed.is_some() || !Ladder::of(position.rules()).is_expert(strength) {
            engine = Engine::default();
        }
        let cell = engine.choose(strength, position, &limit, &mut random);
        cell.map(|cell| cell.to_string()).ok_or(Message::GameIsOver)
    };
    query.answer_with(display, answer, |problem| format!("error: {problem}"))
}

fn numbered_step(number: i64, rules: Rules) -> Result<Step, Message> {
    let ladder = Ladder::of(rules);
    ladder.step(number).ok_or(Message::NoSuchStep { rules, top: ladder.top() })
}
