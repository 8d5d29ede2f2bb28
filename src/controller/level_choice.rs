//! What the Level row offers: the four levels, and Auto.

use crate::engine::{Level, Strength};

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
