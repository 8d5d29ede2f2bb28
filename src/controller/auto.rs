//! Auto: how results move the step, for each game separately.
//!
//! Going up after a win and down after a loss settles where the player wins half the games, on
//! whichever side they play. So the first move's advantage needs no rule of its own.

use std::collections::BTreeMap;

use super::sides::Sides;
use crate::engine::{Ladder, Level, Mark, Outcome, Rules, Step, Strength};

/// How far the first games move the step, in sixteenths of the ladder. Later ones move it by one.
const FIRST_JUMPS: [u8; 5] = [4, 3, 2, 2, 2];

/// A finished game that counts for Auto: all of it was played at Auto, with no help.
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

    /// 1 for up and -1 for down. Where best play draws, a draw is all that can be asked for.
    fn direction(self) -> i64 {
        match self.outcome {
            Outcome::Win(winner) if winner == self.human => 1,
            Outcome::Win(_) => -1,
            Outcome::Draw(_) if self.rules.is_drawn() => 1,
            Outcome::Draw(_) => 0,
        }
    }
}

/// What a game at Auto did to the step, which each variant gives as it is afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepChange {
    Up(Step),
    /// Up, and higher than ever before.
    NewBest(Step),
    Down(Step),
    /// After a draw, or a loss on the first step.
    Stays(Step),
    StaysOnTop(Step),
    /// The game was helped, or partly played at another level.
    NotCounted(Step),
}

/// The way that Auto has come in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepHistory {
    /// Where the first game was played.
    pub first: Step,
    /// The step after each game that counted, oldest first.
    pub steps: Vec<Step>,
    pub best: Step,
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

/// Auto's steps in every game. They are not saved, but worked out from the finished games.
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

    /// Counts a game that is newer than all before it.
    pub fn add(&mut self, game: AutoGame) -> StepChange {
        let ladder = Ladder::of(game.rules);
        let before = game.step;
        let new_history = StepHistory { first: before, steps: Vec::new(), best: before };
        let history = self.0.entry(game.rules).or_insert(new_history);

        let distance = game.direction() * jump(ladder, history.steps.len());
        let after = ladder.nearest_step(i64::from(before.number()) + distance);
        let best_before = history.best.max(before);
        history.steps.push(after);
        history.best = best_before.max(after);

        if after > best_before {
            StepChange::NewBest(after)
        } else if after > before {
            StepChange::Up(after)
        } else if after < before {
            StepChange::Down(after)
        } else if distance > 0 {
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
