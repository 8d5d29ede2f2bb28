//! The move that is being explained.

use crate::engine::{Cell, Mark, Position};

pub struct Move<'a> {
    pub before: &'a Position,
    pub cell: Cell,
    pub after: &'a Position,
    pub mover: Mark,
    pub opponent: Mark,
}
