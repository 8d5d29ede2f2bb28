//! How the computer plays: the one place that picks a search for a game and a strength.
//!
//! Easy is [`random`], and Medium is [`win_or_block`].

#[cfg(test)]
mod analysis_tests;
mod history;
mod ladder;
#[cfg(test)]
mod ladder_tests;
mod level;
mod mnk;
mod mnk_by_eye;
mod mnk_expert;
mod mnk_line;
mod monte_carlo;
mod random;
mod setup;
mod sight;
mod solved;
#[cfg(test)]
mod tests;
mod traits;
mod win_or_block;

pub(crate) use ladder::{Ladder, Step, Strength};
pub use level::{Level, ParseLevelError};
use mnk::Mnk;
use monte_carlo::MonteCarlo;
pub(crate) use setup::Setup;
use solved::Solved;
pub(crate) use traits::Strategy;

use super::{
    Analysis, Cell, Kind, Limit, Outcome, Position, Random, Rules, Shape, Size,
    limit::{Budget, OutOfBudget},
    search::WinWithin,
};

fn strategy_for(rules: Rules, setup: Setup) -> Box<dyn Strategy> {
    match rules.kind() {
        Kind::InARow(Shape::CLASSIC) | Kind::Misere | Kind::Vanishing => Box::new(Solved),
        Kind::InARow(shape) => Box::new(Mnk::new(shape, setup)),
        Kind::Ultimate => Box::new(MonteCarlo::new(setup)),
    }
}

impl Rules {
    /// Whether best play ends in a draw. From six in a row on, that is believed and not all proven.
    pub(crate) fn is_drawn(self) -> bool {
        let Kind::InARow(shape) = self.kind() else { return self.kind() == Kind::Misere };
        let Size { columns, rows } = shape.size();
        let shorter = columns.min(rows);
        let longer = columns.max(rows);
        match shape.goal() {
            3 => longer == 3,
            4 => shorter == 3 || longer <= 5 || (shorter == 4 && longer <= 8),
            5 => shorter <= 4 || longer <= 8,
            _ => true,
        }
    }

    /// Whether Expert loses no game, whichever side starts: these games are drawn, and small
    /// enough to prove afresh on every move.
    pub(crate) fn expert_is_unbeatable(self) -> bool {
        match self.kind() {
            Kind::InARow(Shape::CLASSIC) | Kind::Misere => true,
            Kind::InARow(shape) => {
                shape.goal() >= 4 && shape.size().columns.max(shape.size().rows) <= 5
            }
            Kind::Vanishing | Kind::Ultimate => false,
        }
    }
}

/// Plays or analyses one game, and keeps its search tables from each position to the next. An
/// answer that must be the same every time needs a new one.
#[derive(Default)]
pub(crate) struct Engine {
    setup: Setup,
    strategy: Option<(Rules, Box<dyn Strategy>)>,
}

impl Engine {
    /// The strategy for `rules`, which replaces any that was kept for another game.
    pub(crate) fn strategy(&mut self, rules: Rules) -> &mut dyn Strategy {
        if self.strategy.as_ref().is_some_and(|(kept_for, _)| *kept_for != rules) {
            self.strategy = None;
        }
        let (_, strategy) =
            self.strategy.get_or_insert_with(|| (rules, strategy_for(rules, self.setup)));
        strategy.as_mut()
    }

    pub fn choose(
        &mut self,
        strength: impl Into<Strength>,
        position: &Position,
        limit: &Limit,
        random: &mut Random,
    ) -> Option<Cell> {
        if position.outcome().is_some() {
            return None;
        }
        let budget = &mut limit.start();
        let strategy = self.strategy(position.rules());
        let candidates = match strength.into() {
            Strength::Level(Level::Easy) => strategy.easy(position),
            Strength::Level(Level::Medium) => strategy.medium(position),
            Strength::Level(Level::Hard) => strategy.hard(position, budget, random.fork()),
            Strength::Level(Level::Expert) => strategy.expert(position, budget, random.fork()),
            Strength::Step(step) => match Ladder::of(position.rules()).sight(step) {
                Some(sight) => strategy.step(sight, position, budget, random.fork()),
                None => strategy.expert(position, budget, random.fork()),
            },
        };
        random.pick(&candidates)
    }

    pub(crate) fn wins_within(
        &mut self,
        position: &Position,
        question: WinWithin,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        match position.outcome() {
            Some(outcome) => Ok(outcome == Outcome::Win(question.attacker)),
            None => self.strategy(position.rules()).wins_within(position, question, budget),
        }
    }

    pub fn analyze(&mut self, position: &Position, limit: &Limit) -> Analysis {
        if position.outcome().is_some() {
            return Analysis::default();
        }
        self.strategy(position.rules()).analyze(position, &mut limit.start())
    }
}

#[cfg(any(test, feature = "train"))]
impl Engine {
    pub fn new(setup: Setup) -> Self {
        Self { setup, ..Self::default() }
    }

    /// Expert's move with its chances, for either side of an unfinished game.
    pub fn search(&mut self, position: &Position, limit: &Limit, random: &mut Random) -> Analysis {
        self.strategy(position.rules()).search(position, 1, &mut limit.start(), random.fork())
    }
}

impl Level {
    /// The move that this level plays, or none if the game is over.
    pub fn choose(self, position: &Position, limit: &Limit, random: &mut Random) -> Option<Cell> {
        Engine::default().choose(self, position, limit, random)
    }
}

impl Analysis {
    /// Analyses `position`. A finished game has no value and no moves.
    pub fn of(position: &Position, limit: &Limit) -> Self {
        Engine::default().analyze(position, limit)
    }
}
