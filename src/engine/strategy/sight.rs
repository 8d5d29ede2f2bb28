//! The one dial that sets the strength of every step.
//!
//! Each thing on a board takes some sight to notice, and a step plays by what it has noticed. The
//! order is that in which people learn to see: a win before a threat, their own lines before the
//! opponent's, and a straight, unbroken line by the last move before any other. With more sight
//! still, a step searches as Expert does, and finds ever longer combinations.

use std::ops::{Add, AddAssign};

use crate::engine::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sight(pub u16);

impl Sight {
    // What a thing takes on top of [`Sight::for_win_in`].
    /// It is the opponent's.
    pub const OPPOSING: Self = Self(4);
    pub const DIAGONAL: Self = Self(8);
    /// Its marks have a gap between them.
    pub const BROKEN: Self = Self(8);

    /// Attention wanders: on each turn, up to this much of a step's sight is lost.
    const MAX_LAPSE: u16 = 48;
    /// From this sight on, a step searches.
    const SEARCH: Self = Self(148);
    const FEWEST_NODES: u64 = 8;
    /// This much more sight doubles the search.
    const DOUBLING: u16 = 12;

    /// What it takes to notice a win that is so many of the winner's `moves` away.
    pub fn for_win_in(moves: u16) -> Self {
        match moves {
            ..=1 => Self(1),
            2 => Self(60),
            _ => Self(50 + 12 * moves),
        }
    }

    /// What it takes in addition, if the thing is `distance` cells from the last move.
    pub fn for_distance(distance: u8) -> Self {
        Self(2 * u16::from(distance.clamp(2, 6) - 2))
    }

    pub fn after_lapse(self, random: &mut Random) -> Self {
        let lapse = random.below(u32::from(Self::MAX_LAPSE) + 1) as u16;
        Self(self.0.saturating_sub(lapse))
    }

    /// The nodes to search, or None with too little sight for a search.
    pub fn nodes(self) -> Option<u64> {
        let spare = self.0.checked_sub(Self::SEARCH.0)?;
        Some(Self::FEWEST_NODES << (spare / Self::DOUBLING))
    }
}

impl Add for Sight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Sight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
