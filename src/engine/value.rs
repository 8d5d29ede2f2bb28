//! The game-theoretic value of a position or a move.

use std::cmp::Ordering;

use super::{Outcome, Position};

/// The proven worth of a position or a move, for the player to move. Better values sort higher.
///
/// `plies` counts the marks still to be placed, the move in question included. It is exact in
/// the 3×3 games, where the winner hurries and the loser delays, and an upper bound elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The player can force a win.
    Win {
        /// The marks still to be placed.
        plies: u16,
    },
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss {
        /// The marks still to be placed.
        plies: u16,
    },
}

impl Value {
    /// For the player who would be to move. A game that nobody has won counts as a draw.
    pub(crate) fn of_ending(position: &Position) -> Self {
        match position.outcome() {
            Some(Outcome::Win(winner)) if winner == position.to_move() => Self::Win { plies: 0 },
            Some(Outcome::Win(_)) => Self::Loss { plies: 0 },
            Some(Outcome::Draw(_)) | None => Self::Draw,
        }
    }

    /// The value of the move that leads to a position of this value, for whoever played it.
    pub(crate) fn for_previous_mover(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies + 1 },
            Self::Draw => Self::Draw,
            Self::Loss { plies } => Self::Win { plies: plies + 1 },
        }
    }

    /// `Greater` for a win, `Equal` for a draw and `Less` for a loss, however long it takes.
    pub(crate) fn sign(self) -> Ordering {
        self.cmp(&Self::Draw)
    }

    /// The expected score, with a draw as half a win.
    pub(crate) fn chance(self) -> f64 {
        match self {
            Self::Win { .. } => 1.0,
            Self::Draw => 0.5,
            Self::Loss { .. } => 0.0,
        }
    }

    pub(crate) fn plies(self) -> Option<u16> {
        match self {
            Self::Win { plies } | Self::Loss { plies } => Some(plies),
            Self::Draw => None,
        }
    }

    /// The length as players count it: in the winner's own moves.
    pub(crate) fn turns(self) -> u16 {
        match self {
            Self::Win { plies } => plies.div_ceil(2),
            Self::Draw => 0,
            Self::Loss { plies } => plies / 2,
        }
    }

    /// Quicker wins and slower losses rank higher.
    fn rank(self) -> i32 {
        match self {
            Self::Win { plies } => i32::MAX - i32::from(plies),
            Self::Draw => 0,
            Self::Loss { plies } => i32::MIN + i32::from(plies),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
