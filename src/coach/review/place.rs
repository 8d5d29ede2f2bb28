//! Naming a position in a review, in the game or in a side line.

/// A position in a review: `ply` moves of the game, and then `depth` moves of the side line that
/// leaves it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub ply: usize,
    pub depth: usize,
}

impl Place {
    pub fn in_game(ply: usize) -> Self {
        Self { ply, depth: 0 }
    }

    pub fn is_in_game(self) -> bool {
        self.depth == 0
    }

    /// How many moves lead here.
    pub fn moves(self) -> usize {
        self.ply + self.depth
    }

    pub fn previous(self) -> Option<Self> {
        match self.depth.checked_sub(1) {
            Some(depth) => Some(Self { depth, ..self }),
            None => Some(Self::in_game(self.ply.checked_sub(1)?)),
        }
    }

    /// One move further along the side line.
    pub fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }
}
