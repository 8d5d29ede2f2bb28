//! The games that have weights, and openings for them.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;

use crate::engine::{Cell, Engine, Kind, Limit, Position, Random, Rules, Shape};

const MAX_OPENINGS_TRIED: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Game {
    Gomoku,
    Ultimate,
}

/// How near to even an opening must be.
pub struct Balance {
    /// The chances that the player to move may have.
    pub chances: RangeInclusive<f64>,
    /// The nodes that go into judging them.
    pub nodes: u64,
}

impl Game {
    pub fn rules(self) -> Rules {
        match self {
            Self::Gomoku => Shape::GOMOKU.into(),
            Self::Ultimate => Kind::Ultimate.rules(),
        }
    }

    /// Tries random openings until `engine` finds one even.
    pub fn opening(
        self,
        balance: &Balance,
        engine: &mut Engine,
        random: &mut Random,
    ) -> Result<Position> {
        for _ in 0..MAX_OPENINGS_TRIED {
            let position = self.random_opening(random)?;
            let analysis = engine.search(&position, &Limit::nodes(balance.nodes), random);
            if analysis.chance().is_some_and(|chance| balance.chances.contains(&chance)) {
                return Ok(position);
            }
        }
        bail!("this player finds none of {MAX_OPENINGS_TRIED} openings even")
    }

    fn random_opening(self, random: &mut Random) -> Result<Position> {
        let mut position = Position::new(self.rules());
        let mut area = position.legal_moves();
        let plies = match self {
            Self::Gomoku => {
                // The stones are near one point, which may be anywhere but on the edge.
                let centre = Cell::new(between(2..=12, random), between(2..=12, random));
                let radius = between(2..=4, random);
                area.retain(|cell| cell.distance(centre) <= radius);
                between(2..=8, random)
            }
            Self::Ultimate => between(1..=8, random),
        };
        for _ in 0..plies {
            let mut cells = position.legal_moves();
            cells.retain(|cell| area.contains(cell));
            position.play(random.pick(&cells).context("no room for an opening")?)?;
        }
        Ok(position)
    }
}

fn between(range: RangeInclusive<u8>, random: &mut Random) -> u8 {
    range.start() + random.below(range.len() as u32) as u8
}
