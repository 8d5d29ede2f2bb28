//! How the results in one game have gone over time.

use super::{recorded_game::RecordedGame, statistics::Statistics};
use crate::{
    engine::{Ladder, Rules, Step},
    session::{Sides, StepHistory, Success},
};

/// More values than this could not be told apart in a chart.
const MAX_VALUES: usize = 120;
/// A share is taken of at least this many games, once there are so many.
const MIN_WINDOW: usize = 10;

/// What the values of a trend are, and where they stand now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Auto's step.
    Step { step: Step, top: Step, best: Option<Step> },
    /// The percentage won of the last so many `games` against the computer. Where best play draws,
    /// a draw counts too.
    ShareWon { percent: u8, games: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    pub rules: Rules,
    pub measure: Measure,
    /// At least two, evenly spaced from the first game to the last.
    pub values: Vec<u8>,
}

impl Trend {
    /// The steps if any game has counted for Auto, and otherwise the share won. None if the
    /// computer was never the opponent.
    pub fn of(statistics: &Statistics, rules: Rules) -> Option<Self> {
        match statistics.steps.history(rules) {
            Some(history) => Some(Self::of_steps(history, rules)),
            None => Self::of_share_won(&statistics.games, rules),
        }
    }

    fn of_steps(history: &StepHistory, rules: Rules) -> Self {
        let top = Ladder::of(rules).top();
        let measure = Measure::Step { step: history.current(), top, best: history.best };
        let mut numbers = vec![history.first.number()];
        numbers.extend(history.steps.iter().map(|step| step.number()));
        let values = sample_indexes(numbers.len()).map(|index| numbers[index]).collect();
        Self { rules, measure, values }
    }

    fn of_share_won(games: &[RecordedGame], rules: Rules) -> Option<Self> {
        let mut wins = Vec::new();
        for game in games.iter().filter(|game| game.rules == rules) {
            if let Sides::Computer { human } = game.sides
                && let Some(outcome) = game.scored_outcome()
            {
                wins.push(Success::of(outcome, human, rules) == Success::Yes);
            }
        }
        let last = wins.len().checked_sub(1)?;
        // In a long history the window grows, so that no game falls between two values.
        let window = MIN_WINDOW.max(wins.len() / (MAX_VALUES - 1) + 1);
        let percent_up_to = |end: usize| {
            let recent = &wins[(end + 1).saturating_sub(window)..=end];
            let won = recent.iter().filter(|&&won| won).count();
            (100.0 * won as f64 / recent.len() as f64).round() as u8
        };
        let games = window.min(wins.len());
        let measure = Measure::ShareWon { percent: percent_up_to(last), games };
        let values = sample_indexes(wins.len()).map(percent_up_to).collect();
        Some(Self { rules, measure, values })
    }
}

/// Evenly spaced indexes into a list of `length`, from its first to its last.
fn sample_indexes(length: usize) -> impl Iterator<Item = usize> {
    let count = length.clamp(2, MAX_VALUES);
    (0..count).map(move |sample| sample * (length - 1) / (count - 1))
}
