//! The small boards of a game that has them.

use crate::engine::{Cell, Mark, Size};

/// A 3×3 board within a larger one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub centre: Cell,
    pub state: RegionState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RegionState {
    /// The next move may go here.
    Playable,
    /// Still open, but not for the next move.
    Waiting,
    Won(Mark),
    Full,
}

impl Region {
    pub const SIDE: u8 = 3;

    pub fn contains(self, cell: Cell) -> bool {
        self.centre.distance(cell) <= 1
    }

    /// The top left and bottom right cells of the region around `centre`.
    pub fn corners(centre: Cell) -> (Cell, Cell) {
        let top_left = Cell::new(centre.column().saturating_sub(1), centre.row().saturating_sub(1));
        let bottom_right = Cell::new(centre.column() + 1, centre.row() + 1);
        (top_left, bottom_right)
    }

    /// The centre of the region that holds `cell`.
    pub fn centre_of(cell: Cell) -> Cell {
        let centre = |coordinate| coordinate / Self::SIDE * Self::SIDE + 1;
        Cell::new(centre(cell.column()), centre(cell.row()))
    }

    /// The centre of the region that a move on `cell` sends the reply to.
    pub fn sent_to(cell: Cell) -> Cell {
        let centre = |coordinate| (coordinate % Self::SIDE) * Self::SIDE + 1;
        Cell::new(centre(cell.column()), centre(cell.row()))
    }

    /// The region that holds `cell`, on a 3×3 grid with one cell for each region.
    pub fn on_grid(cell: Cell) -> Cell {
        Cell::new(cell.column() / Self::SIDE, cell.row() / Self::SIDE)
    }

    /// The index, from 0 in reading order, of the region that holds `cell`.
    pub fn number(cell: Cell) -> usize {
        Size::CLASSIC.index(Self::on_grid(cell))
    }
}
