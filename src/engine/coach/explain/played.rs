//! The move that is being explained.

use crate::engine::{Cell, Position};

/// A move, with the positions before and after it.
pub struct Move<'a> {
    pub before: &'a Position,
    pub cell: Cell,
    pub after: &'a Position,
}
