//! Auto: how results move the step, for each game separately.
//!
//! Going up after a win and down after a loss settles where the two are equally likely, on
//! whichever side the player has. So the first move's advantage needs no rule of its own.

use std::collections::BTreeMap;

use super::sides::Sides;
use crate::engine::{Ladder, Level, Mark, Outcome, Rules, Step, Strength};

/// How far the first games move the step, in sixteenths of the ladder. Later ones move it by one.
const FIRST_JUMPS: [u8; 5] = [4, 3, 2, 2, 2];

/// A game that counts for Auto: all of it was played at Auto, with no help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AutoGame {
    pub rules: Rules,
    pub step: Step,
    pub human: Mark,
    pub outcome: Outcome,
}

impl AutoGame {
    /// None unless the `opponent` was a step.
    pub fn of(
        rules: Rules,
        sides: Sides,
        opponent: Option<Strength>,
        outcome: Outcome,
    ) -> Option<Self> {
        let Sides::Computer { human } = sides else { return None };
        Some(Self { rules, step: opponent?.step()?, human, outcome })
    }

    /// A game that is given up is lost.
    pub fn given_up(rules: Rules, sides: Sides, opponent: Option<Strength>) -> Option<Self> {
        let Sides::Computer { human } = sides else { return None };
        Self::of(rules, sides, opponent, Outcome::Win(human.other()))
    }
}

/// How a game went for the player, by what can be asked of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Success {
    Yes,
    No,
    Neither,
}

impl Success {
    /// Where best play draws, a draw is all that can be asked for.
    pub fn of(outcome: Outcome, human: Mark, rules: Rules) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == human => Self::Yes,
            Outcome::Win(_) => Self::No,
            Outcome::Draw(_) if rules.is_drawn() => Self::Yes,
            Outcome::Draw(_) => Self::Neither,
        }
    }
}

/// What a game at Auto did to the step, which each variant gives as it is afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepChange {
    Up(Step),
    /// Up, after a success on a higher step than ever before.
    NewBest(Step),
    Down(Step),
    /// After a draw, or a loss on the first step.
    Stays(Step),
    StaysOnTop(Step),
    /// The game does not count, since the player had help.
    Helped(Step),
    /// The game does not count, since part of it was played at a fixed level.
    MixedLevels(Step),
}

/// The way that Auto has come in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepHistory {
    /// Where the first game was played.
    pub first: Step,
    /// The step after each game that counted, oldest first.
    pub steps: Vec<Step>,
    /// The highest step that was beaten, or held where best play draws.
    pub best: Option<Step>,
}

impl StepHistory {
    pub fn current(&self) -> Step {
        self.steps.last().copied().unwrap_or(self.first)
    }

    /// The last `count` of the steps, or all of them if there are fewer.
    pub fn latest(&self, count: usize) -> &[Step] {
        &self.steps[self.steps.len().saturating_sub(count)..]
    }
}

/// Auto's steps in every game. They are not saved, but worked out from the history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steps(BTreeMap<Rules, StepHistory>);

impl Steps {
    /// The step for the next game. A new player starts at Medium's.
    pub fn current(&self, rules: Rules) -> Step {
        match self.history(rules) {
            Some(history) => history.current(),
            None => Ladder::of(rules).step_like(Level::Medium),
        }
    }

    pub fn history(&self, rules: Rules) -> Option<&StepHistory> {
        self.0.get(&rules)
    }

    pub fn histories(&self) -> impl Iterator<Item = (Rules, &StepHistory)> {
        self.0.iter().map(|(&rules, history)| (rules, history))
    }

    /// Takes in the steps as the history has them, which another window may have added to. Those
    /// of games that could not be saved are kept.
    pub fn merge(&mut self, saved: Self) {
        for (rules, history) in saved.0 {
            if self.history(rules).is_none_or(|own| own.steps.len() <= history.steps.len()) {
                self.0.insert(rules, history);
            }
        }
    }

    /// Counts a game that is newer than all before it.
    pub fn add(&mut self, game: AutoGame) -> StepChange {
        let ladder = Ladder::of(game.rules);
        let new_history = StepHistory { first: game.step, steps: Vec::new(), best: None };
        let history = self.0.entry(game.rules).or_insert(new_history);
        let before = history.current();
        let success = Success::of(game.outcome, game.human, game.rules);
        let is_new_best = success == Success::Yes && Some(game.step) > history.best;

        let played = i64::from(game.step.number());
        let jump = jump(ladder, history.steps.len());
        // With two windows, a game may have been played at a step that has since been left.
        let after = match success {
            Success::Yes => ladder.nearest_step(played + jump).max(before),
            Success::No => ladder.nearest_step(played - jump).min(before),
            Success::Neither => before,
        };
        history.steps.push(after);
        if is_new_best {
            history.best = Some(game.step);
        }

        if after > before && is_new_best {
            StepChange::NewBest(after)
        } else if after > before {
            StepChange::Up(after)
        } else if after < before {
            StepChange::Down(after)
        } else if after == ladder.top() && success == Success::Yes {
            StepChange::StaysOnTop(after)
        } else {
            StepChange::Stays(after)
        }
    }
}

/// How many steps a result is worth, when so many games have counted before it.
fn jump(ladder: Ladder, games_before: usize) -> i64 {
    let Some(&sixteenths) = FIRST_JUMPS.get(games_before) else { return 1 };
    let steps = f64::from(ladder.top().number()) * f64::from(sixteenths) / 16.0;
    (steps.round() as i64).max(1)
}
