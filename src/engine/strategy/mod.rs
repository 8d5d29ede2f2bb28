//! How the computer plays: the one place that picks a search for a game and a level.

mod level;
mod mnk;
mod mnk_expert;
mod monte_carlo;
mod solved;
#[cfg(test)]
mod tests;
mod traits;

pub use level::{Level, ParseLevelError};
use mnk::Mnk;
use monte_carlo::MonteCarlo;
use solved::Solved;
use traits::Strategy;

use super::{
    Analysis, Cell, Kind, Limit, Outcome, Position, Random, Rules, Shape,
    limit::{Budget, OutOfBudget},
    search::WinWithin,
};

fn strategy_for(rules: Rules) -> Box<dyn Strategy> {
    match rules.kind() {
        Kind::InARow(Shape::CLASSIC) | Kind::Misere | Kind::Vanishing => Box::new(Solved),
        Kind::InARow(shape) => Box::new(Mnk::new(shape)),
        Kind::Ultimate => Box::new(MonteCarlo::default()),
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

/// Plays or analyses one game, and keeps its search tables from each position to the next.
#[derive(Default)]
pub(crate) struct Engine {
    strategy: Option<(Rules, Box<dyn Strategy>)>,
    /// The game as it stood after the move that was last chosen. None after an analysis.
    last_played: Option<Vec<Cell>>,
}

impl Engine {
    fn strategy(&mut self, rules: Rules) -> &mut dyn Strategy {
        self.strategy.take_if(|(kept, _)| *kept != rules);
        &mut *self.strategy.get_or_insert_with(|| (rules, strategy_for(rules))).1
    }

    pub fn choose(
        &mut self,
        level: Level,
        position: &Position,
        limit: &Limit,
        random: &mut Random,
    ) -> Option<Cell> {
        if position.outcome().is_some() {
            return None;
        }
        // A search whose move was not played may have been cut short by the clock or a key. What
        // it left would make the same seed give another game.
        let before = position.moves().split_last().map(|(_, before)| before);
        if before.is_none() || before != self.last_played.as_deref() {
            self.strategy = None;
        }
        let budget = &mut limit.start();
        let strategy = self.strategy(position.rules());
        let candidates = match level {
            Level::Easy => strategy.easy(position),
            Level::Hard if random.happens(strategy.hard_search_rate()) => {
                strategy.hard(position, budget, random.fork())
            }
            Level::Medium | Level::Hard => strategy.medium(position),
            Level::Expert => strategy.expert(position, budget, random.fork()),
        };
        let cell = random.pick(&candidates)?;
        self.last_played = Some([position.moves(), &[cell]].concat());
        Some(cell)
    }

    pub(super) fn wins_within(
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
        // A review must not depend on how the game was played.
        if self.last_played.take().is_some() {
            self.strategy = None;
        }
        let budget = &mut limit.start();
        self.strategy(position.rules()).analyze(position, budget)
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
