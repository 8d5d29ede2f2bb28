//! The four levels, and what each family of games must supply to play at them.

mod mnk;
mod monte_carlo;
mod solved;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

pub(super) use monte_carlo::MonteCarlo;
pub(super) use solved::Solved;

use super::{Analysis, Cell, Limit, Position, Random, limit::Budget, random::Percent};

/// How well the computer plays, from weakest to strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays at random.
    Easy,
    /// Takes a win and stops a loss that is one move away.
    #[default]
    Medium,
    /// Looks a few moves ahead, and now and then forgets to.
    Hard,
    /// Plays the best move that it can find.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The move that this level plays, or none if the game is over.
    pub fn choose(self, position: &Position, limit: &Limit, random: &mut Random) -> Option<Cell> {
        if position.outcome().is_some() {
            return None;
        }
        let rules = position.rules();
        let strategy = rules.variant().strategy();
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

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some text does not name a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium, hard and expert")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(is_named).ok_or(ParseLevelError)
    }
}

/// A way of playing. The position is never finished, and each level's method returns the moves
/// that it likes equally: at least one, however soon the budget runs out.
pub(super) trait Strategy {
    /// Easy: moves with no thought behind them.
    fn easy(&self, position: &Position) -> Vec<Cell> {
        position.legal_moves()
    }

    /// Medium: what a beginner sees without looking ahead.
    fn medium(&self, position: &Position) -> Vec<Cell>;

    /// How often Hard looks ahead. Otherwise it plays as Medium, which is what makes it beatable.
    fn hard_search_rate(&self) -> Percent {
        Percent(80)
    }

    /// Hard: a short look ahead.
    fn hard(&self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell>;

    /// Expert: all that the budget allows.
    fn expert(&self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell>;

    fn analyze(&self, position: &Position, budget: &mut Budget) -> Analysis;
}

/// The cells that share the highest score.
fn highest<S: Ord + Copy>(scored: impl IntoIterator<Item = (Cell, S)>) -> Vec<Cell> {
    let scored: Vec<(Cell, S)> = scored.into_iter().collect();
    let top = scored.iter().map(|&(_, score)| score).max();
    scored.into_iter().filter(|&(_, score)| Some(score) == top).map(|(cell, _)| cell).collect()
}
