//! The games that have weights, and openings for them.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};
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
            let position = match self {
                Self::Gomoku => self.cluster_of_stones(random),
                Self::Ultimate => self.random_moves(random),
            };
            let analysis = engine.search(&position, &Limit::nodes(balance.nodes), random);
            if analysis.chance().is_some_and(|chance| balance.chances.contains(&chance)) {
                return Ok(position);
            }
        }
        bail!("this player finds none of {MAX_OPENINGS_TRIED} openings even")
    }

    /// Two to eight stones near one point, which may be anywhere but on the edge.
    fn cluster_of_stones(self, random: &mut Random) -> Position {
        let mut position = Position::new(self.rules());
        let centre = Cell::new(between(2..=12, random), between(2..=12, random));
        let radius = between(2..=4, random);
        for _ in 0..between(2..=8, random) {
            let mut cells = position.legal_moves();
            cells.retain(|cell| cell.distance(centre) <= radius);
            position = after_any(position, &cells, random);
        }
        position
    }

    fn random_moves(self, random: &mut Random) -> Position {
        let mut position = Position::new(self.rules());
        for _ in 0..between(1..=8, random) {
            let cells = position.legal_moves();
            position = after_any(position, &cells, random);
        }
        position
    }
}

fn after_any(position: Position, cells: &[Cell], random: &mut Random) -> Position {
    random.pick(cells).and_then(|cell| position.after(cell)).unwrap_or(position)
}

fn between(range: RangeInclusive<u8>, random: &mut Random) -> u8 {
    range.start() + random.below(range.len() as u32) as u8
}
