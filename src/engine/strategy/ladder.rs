//! The steps of each game, from Easy's strength to Expert's.

use std::fmt;

use super::{Level, sight::Sight};
use crate::engine::{Kind, Rules, Shape};

/// A place on a [`Ladder`], counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Step(u8);

impl Step {
    pub fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well the computer is to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Strength {
    Level(Level),
    Step(Step),
}

impl Strength {
    pub fn step(self) -> Option<Step> {
        match self {
            Self::Level(_) => None,
            Self::Step(step) => Some(step),
        }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Step> for Strength {
    fn from(step: Step) -> Self {
        Self::Step(step)
    }
}

/// One game's steps. `cargo bench --bench steps` measures each against the one below.
#[derive(Clone, Copy)]
pub(crate) struct Ladder {
    /// The sight of each step but the top one, which is Expert.
    sights: &'static [u16],
    /// The steps that play most like those levels.
    medium: Step,
    hard: Step,
}

const fn ladder(sights: &'static [u16], medium: u8, hard: u8) -> Ladder {
    Ladder { sights, medium: Step(medium), hard: Step(hard) }
}

const CLASSIC: Ladder = ladder(&[0, 24, 40, 53, 88, 104, 118, 128], 4, 7);
const MISERE: Ladder = ladder(&[0, 36, 85, 108, 130], 3, 5);
const VANISHING: Ladder = ladder(&[0, 25, 44, 68, 98, 120, 137, 151], 4, 6);
const FOUR_BY_FOUR: Ladder = ladder(&[0, 26, 43, 54, 71, 112], 5, 6);
const FIVE_BY_FIVE: Ladder = ladder(&[0, 24, 46, 66, 84, 98, 108, 118, 131, 142], 8, 10);
const ULTIMATE: Ladder = ladder(
    &[
        0, 35, 67, 95, 152, 169, 181, 192, 205, 220, 236, 250, 259, 267, 275, 282, 289, 297, 305,
        313, 321, 329, 337, 346, 356, 369,
    ],
    4,
    7,
);
const GOMOKU: Ladder = ladder(
    &[11, 23, 42, 62, 77, 89, 98, 106, 113, 120, 129, 143, 165, 190, 218, 240, 263, 289, 320],
    10,
    13,
);

impl Ladder {
    /// A board of a custom size has gomoku's steps.
    pub fn of(rules: Rules) -> Self {
        match rules.kind() {
            Kind::InARow(Shape::CLASSIC) => CLASSIC,
            Kind::InARow(Shape::FOUR_BY_FOUR) => FOUR_BY_FOUR,
            Kind::InARow(Shape::FIVE_BY_FIVE) => FIVE_BY_FIVE,
            Kind::InARow(_) => GOMOKU,
            Kind::Misere => MISERE,
            Kind::Vanishing => VANISHING,
            Kind::Ultimate => ULTIMATE,
        }
    }

    pub fn top(self) -> Step {
        Step(self.sights.len() as u8 + 1)
    }

    /// The step with this number, if there is one.
    pub fn step(self, number: i64) -> Option<Step> {
        let step = self.nearest_step(number);
        (i64::from(step.0) == number).then_some(step)
    }

    pub fn nearest_step(self, number: i64) -> Step {
        Step(number.clamp(1, self.top().0.into()) as u8)
    }

    /// The step that plays most like `level`.
    pub fn step_like(self, level: Level) -> Step {
        match level {
            Level::Easy => Step(1),
            Level::Medium => self.medium,
            Level::Hard => self.hard,
            Level::Expert => self.top(),
        }
    }

    /// The weaker of two strengths. Unless both are steps, that is a level no stronger than either.
    pub fn weaker(self, one: Strength, other: Strength) -> Strength {
        match (one.step(), other.step()) {
            (Some(one), Some(other)) => one.min(other).into(),
            _ => self.level_within(one).min(self.level_within(other)).into(),
        }
    }

    /// The highest level that is no stronger than `strength`.
    pub(crate) fn level_within(self, strength: Strength) -> Level {
        let step = match strength {
            Strength::Level(level) => return level,
            Strength::Step(step) => step,
        };
        let reached = Level::ALL.iter().copied().filter(|&level| self.step_like(level) <= step);
        reached.max().unwrap_or(Level::Easy)
    }

    /// Whether `strength` is Expert, or the step that is the same.
    pub fn is_expert(self, strength: Strength) -> bool {
        self.level_within(strength) == Level::Expert
    }

    /// The level that plays most like `strength`.
    pub fn level_like(self, strength: Strength) -> Level {
        let step = match strength {
            Strength::Level(level) => return level,
            Strength::Step(step) => step,
        };
        let distance = |&level: &Level| self.step_like(level).0.abs_diff(step.0);
        Level::ALL.iter().copied().min_by_key(distance).unwrap_or_default()
    }

    pub(super) fn sight_of_hard(self) -> Sight {
        Sight(self.sights[usize::from(self.hard.0) - 1])
    }

    /// None for the top step, which has no limit to its sight.
    pub(super) fn sight(self, step: Step) -> Option<Sight> {
        self.sights.get(usize::from(step.0) - 1).copied().map(Sight)
    }
}
