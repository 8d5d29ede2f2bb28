//! What patterns are worth.

use super::patterns::Pattern;

/// What a free cell is worth to the player whose patterns it has.
#[derive(Clone, Copy, Default)]
pub struct Weights {
    /// Its share of the evaluation when that player is to move.
    pub moving: i16,
    /// Its share of the evaluation when the opponent is to move.
    pub waiting: i16,
    /// How soon that player should try it.
    pub attack: i16,
    /// How soon the opponent should try it.
    pub defence: i16,
}

const ALONE: [i16; 15] = [0, 0, 1, 2, 3, 7, 9, 11, 10, 13, 26, 32, 28, 90, 200];

/// Takes the four patterns of a cell, weakest first.
pub fn of(patterns: [Pattern; 4]) -> Weights {
    let [a, b, c, d] = patterns.map(|pattern| ALONE[pattern as usize]);
    let sum = a + b + c + d + d.min(32) * c.min(32) / 8;
    Weights { moving: sum * 5 / 4, waiting: sum, attack: sum * 5 / 4, defence: sum }
}
