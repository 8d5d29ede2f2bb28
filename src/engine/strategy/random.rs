//! Random play, which is Easy. These are the moves that the engine draws one from.

use crate::engine::{Cell, Position};

pub fn anywhere(position: &Position) -> Vec<Cell> {
    position.legal_moves()
}

/// For a large board: the free cells next to a mark, or around the centre if there is none.
pub fn near_marks(position: &Position) -> Vec<Cell> {
    let centre = [position.size().centre()];
    let anchors = if position.moves().is_empty() { &centre } else { position.moves() };
    let mut moves = position.legal_moves();
    moves.retain(|cell| anchors.iter().any(|anchor| anchor.distance(*cell) <= 1));
    moves
}
