//! The four levels, and their names.

use std::{fmt, str::FromStr};

/// How well the computer plays, from weakest to strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays at random.
    Easy,
    /// Takes a win and stops a loss that is one move away.
    #[default]
    Medium,
    /// Sees short combinations, and now and then overlooks one.
    Hard,
    /// Plays the best move that it can find.
    Expert,
}

impl Level {
    /// Every level, from weakest to strongest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The next stronger level, wrapping round from the strongest to the weakest.
    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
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
        Self::ALL.iter().copied().find(is_named).ok_or(ParseLevelError)
    }
}
