//! How the computer plays: the one place that picks a search for a game and a level.

mod level;
mod mnk;
mod monte_carlo;
mod solved;
#[cfg(test)]
mod tests;
mod traits;

pub use level::{Level, ParseLevelError};
use monte_carlo::MonteCarlo;
use solved::Solved;
use traits::Strategy;

use super::{Analysis, Cell, Kind, Limit, Position, Random, Rules, Shape};

fn strategy_for(rules: Rules) -> Box<dyn Strategy> {
    match rules.kind() {
        Kind::InARow(Shape::CLASSIC) | Kind::Misere | Kind::Vanishing => Box::new(Solved),
        Kind::InARow(shape) => Box::new(shape),
        Kind::Ultimate => Box::new(MonteCarlo),
    }
}

impl Rules {
    /// Whether Expert loses no game, whichever side starts: these games are drawn, and small
    /// enough to prove afresh on every move.
    pub(crate) fn expert_is_unbeatable(self) -> bool {
        match self.kind() {
            Kind::InARow(Shape::CLASSIC) | Kind::Misere => true,
            Kind::InARow(shape) => {
                shape.goal() >= 4 && shape.size().columns.max(shape.size().rows) <= 5
            }
            _ => false,
        }
    }
}

impl Level {
    /// The move that this level plays, or none if the game is over.
    pub fn choose(self, position: &Position, limit: &Limit, random: &mut Random) -> Option<Cell> {
        if position.outcome().is_some() {
            return None;
        }
        let strategy = strategy_for(position.rules());
        let budget = &mut limit.start();
        let equals = match self {
            Self::Easy => strategy.easy(position),
            Self::Hard if random.happens(strategy.hard_search_rate()) => {
                strategy.hard(position, budget, random.fork())
            }
            Self::Medium | Self::Hard => strategy.medium(position),
            Self::Expert => strategy.expert(position, budget, random.fork()),
        };
        random.pick(&equals)
    }
}

impl Analysis {
    /// Analyses `position`. A finished game has no value and no moves.
    pub fn of(position: &Position, limit: &Limit) -> Self {
        if position.outcome().is_some() {
            return Self::default();
        }
        strategy_for(position.rules()).analyze(position, &mut limit.start())
    }
}
