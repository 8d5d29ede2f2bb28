//! The four levels, and their names.

use strum::{Display, EnumString, IntoStaticStr};

/// How well the computer plays, from weakest to strongest.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseLevelError, parse_err_fn = not_a_level)]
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
        self.into()
    }
}

/// Some text does not name a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium, hard and expert")]
#[non_exhaustive]
pub struct ParseLevelError;

fn not_a_level(_name: &str) -> ParseLevelError {
    ParseLevelError
}
