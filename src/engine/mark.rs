//! The two marks.

/// A player's mark. X always moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Mark {
    /// The first player.
    X,
    /// The second player.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent's mark.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Whose move it is once `ply` moves have been played.
    pub(crate) const fn at_ply(ply: usize) -> Self {
        Self::BOTH[ply % 2]
    }

    /// This mark's index in an array that has one entry per player.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}
