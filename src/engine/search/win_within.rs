//! The question that a puzzle puts to a search.

use crate::engine::Mark;

/// Whether `attacker` can force a win within `plies`, whoever is to move.
#[derive(Clone, Copy)]
pub struct WinWithin {
    pub attacker: Mark,
    pub plies: u16,
    pub breadth: Breadth,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// The answer is exact.
    Full,
    /// A search may try only threats. That is far quicker, but then only "yes" is a proof.
    Forcing,
}

impl WinWithin {
    /// How many of the plies are the attacker's moves.
    pub fn turns(self, to_move: Mark) -> u16 {
        (self.plies + u16::from(to_move == self.attacker)) / 2
    }
}
