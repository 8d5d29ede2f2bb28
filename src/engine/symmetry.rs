//! The ways to turn and mirror a board.

use super::{Cell, Size};

/// One of the eight symmetries of a square, as three flips of one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    const FLIP_COLUMNS: u8 = 0b001;
    const FLIP_ROWS: u8 = 0b010;
    const TRANSPOSE: u8 = 0b100;

    /// Only a square board can be transposed.
    pub fn fits(self, size: Size) -> bool {
        size.columns == size.rows || !self.has(Self::TRANSPOSE)
    }

    pub fn apply(self, cell: Cell, size: Size) -> Cell {
        let last = size.last();
        let mut column = cell.column();
        let mut row = cell.row();
        if self.has(Self::FLIP_COLUMNS) {
            column = last.column() - column;
        }
        if self.has(Self::FLIP_ROWS) {
            row = last.row() - row;
        }
        if self.has(Self::TRANSPOSE) { Cell::new(row, column) } else { Cell::new(column, row) }
    }

    fn has(self, flip: u8) -> bool {
        self.0 & flip != 0
    }
}
