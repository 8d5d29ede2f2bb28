//! The marks on a board, with no rules attached.

use super::{Cell, Mark, Size};

/// The cells of one row, one bit each from the left.
pub(super) type Columns = u32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    size: Size,
    /// For each row, what X holds and what O holds.
    rows: Vec<[Columns; 2]>,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self { size, rows: vec![[0; 2]; size.rows.into()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The mark on `cell`; none if it is free or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.holds(mark, cell))
    }

    pub fn holds(&self, mark: Mark, cell: Cell) -> bool {
        self.size.contains(cell) && self.held_in_row(mark, cell.row()) & (1 << cell.column()) != 0
    }

    pub fn is_full(&self) -> bool {
        self.rows.iter().all(|[x, o]| (x | o).count_ones() == u32::from(self.size.columns))
    }

    pub fn held_in_row(&self, mark: Mark, row: u8) -> Columns {
        self.rows[usize::from(row)][mark.index()]
    }

    pub fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        let row = &mut self.rows[usize::from(cell.row())];
        let bit = 1 << cell.column();
        *row = row.map(|held| held & !bit);
        if let Some(mark) = mark {
            row[mark.index()] |= bit;
        }
    }
}
