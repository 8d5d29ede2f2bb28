//! The move that is being explained.

use crate::engine::{Cell, Mark, Position};

pub struct Move<'a> {
    pub before: &'a Position,
    pub cell: Cell,
    pub after: &'a Position,
    pub mover: Mark,
    pub opponent: Mark,
}

impl<'a> Move<'a> {
    pub fn new(before: &'a Position, cell: Cell, after: &'a Position) -> Self {
        Self { before, cell, after, mover: before.to_move(), opponent: after.to_move() }
    }
}
