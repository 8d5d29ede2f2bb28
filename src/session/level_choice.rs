//! What the Level row offers: the four levels, and Auto.

use crate::engine::{Ladder, Level, Rules, Step, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LevelChoice {
    Fixed(Level),
    Auto,
}

impl LevelChoice {
    pub const ALL: [Self; 5] = [
        Self::Fixed(Level::Easy),
        Self::Fixed(Level::Medium),
        Self::Fixed(Level::Hard),
        Self::Fixed(Level::Expert),
        Self::Auto,
    ];

    /// The next of the four fixed levels, or from Auto the one that is nearest to its `step`.
    pub fn next_fixed(self, rules: Rules, step: Option<Step>) -> Self {
        match (self, step) {
            (Self::Fixed(level), _) => level.next().into(),
            (Self::Auto, Some(step)) => Ladder::of(rules).level_like(step.into()).into(),
            (Self::Auto, None) => Self::default(),
        }
    }

    /// The name in flags and saved files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fixed(level) => level.name(),
            Self::Auto => "auto",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }
}

impl Default for LevelChoice {
    fn default() -> Self {
        Self::Fixed(Level::default())
    }
}

impl From<Level> for LevelChoice {
    fn from(level: Level) -> Self {
        Self::Fixed(level)
    }
}

impl From<Strength> for LevelChoice {
    fn from(strength: Strength) -> Self {
        match strength {
            Strength::Level(level) => Self::Fixed(level),
            Strength::Step(_) => Self::Auto,
        }
    }
}
