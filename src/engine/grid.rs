//! The marks on a board, with no rules attached.

use super::{Cell, Mark, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    size: Size,
    marks: Vec<Option<Mark>>,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self { size, marks: vec![None; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The mark on `cell`; none if it is free or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        if self.size.contains(cell) { self.marks[self.size.index(cell)] } else { None }
    }

    pub fn row(&self, row: u8) -> &[Option<Mark>] {
        &self.marks[self.size.index(Cell::new(0, row))..][..self.size.columns.into()]
    }

    pub fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        self.marks[self.size.index(cell)] = mark;
    }
}
