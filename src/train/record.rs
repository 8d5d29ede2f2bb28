//! A game of self-play as a line of text, such as `h8 i9 j10:512 g7? g8:460`.

use std::{fmt, path::Path, str::FromStr};

use anyhow::{Context, Result, ensure};

use super::{game::Game, log};
use crate::engine::{Cell, Position};

/// How a move came to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// It is a part of the opening, or the only move that does not lose at once.
    Given,
    /// Written with a question mark.
    Random,
    /// With the mover's expected score, which is written in thousandths.
    Searched(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub cell: Cell,
    pub choice: Choice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub turns: Vec<Turn>,
}

impl Record {
    pub fn of_opening(opening: &Position) -> Self {
        let given = |&cell| Turn { cell, choice: Choice::Given };
        Self { turns: opening.moves().iter().map(given).collect() }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |&Turn { cell, choice }: &Turn| match choice {
            Choice::Given => cell.to_string(),
            Choice::Random => format!("{cell}?"),
            Choice::Searched(chance) => format!("{cell}:{:.0}", chance * 1000.0),
        };
        let words: Vec<_> = self.turns.iter().map(word).collect();
        f.write_str(&words.join(" "))
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut turns = Vec::new();
        for word in line.split_whitespace() {
            let (cell, choice) = if let Some((cell, thousandths)) = word.split_once(':') {
                let thousandths: u16 = thousandths.parse()?;
                ensure!(thousandths <= 1000, "the chance in {word} is over 1000");
                (cell, Choice::Searched(f32::from(thousandths) / 1000.0))
            } else if let Some(cell) = word.strip_suffix('?') {
                (cell, Choice::Random)
            } else {
                (word, Choice::Given)
            };
            turns.push(Turn { cell: cell.parse()?, choice });
        }
        Ok(Self { turns })
    }
}

/// The games in a log that self-play wrote.
pub fn read(path: &Path, game: Game) -> Result<Vec<Record>> {
    log::read(path, &log_kind(game)).with_context(|| format!("cannot read {}", path.display()))
}

pub fn log_kind(game: Game) -> String {
    format!("self-play of {game:?}")
}
