//! The lines of small boards at ultimate that a side can still make.

use super::window;
use crate::engine::{Cell, Line, Mark, Position, Region, RegionState, Size};

/// A line of small boards that `mark` can still make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stake {
    pub mark: Mark,
    /// On a 3×3 grid with one cell for each small board.
    pub line: Line,
    /// How many of its boards `mark` has taken.
    pub taken: usize,
}

impl Stake {
    /// `mark`'s fullest line through the small board that holds `cell`.
    pub(super) fn through(position: &Position, cell: Cell, mark: Mark) -> Option<Self> {
        let regions = position.regions();
        let stake = |line: Line| {
            let boards: Vec<Region> =
                line.cells().map(|board| regions[Size::CLASSIC.index(board)]).collect();
            let passes_through = boards.iter().any(|board| board.contains(cell));
            let is_open = boards.iter().all(|&board| can_hold(position, board, mark));
            let taken = boards.iter().filter(|board| board.state == RegionState::Won(mark)).count();
            (passes_through && is_open).then_some(Self { mark, line, taken })
        };
        Size::CLASSIC.lines(Region::SIDE).filter_map(stake).max_by_key(|stake| stake.taken)
    }

    /// The same, if `mark` has a board in it. Until then no line matters more than another.
    pub fn begun(position: &Position, cell: Cell, mark: Mark) -> Option<Self> {
        Self::through(position, cell, mark).filter(|stake| stake.taken > 0)
    }
}

/// Whether `mark` has taken `board`, or still has room for three in a row in it.
fn can_hold(position: &Position, board: Region, mark: Mark) -> bool {
    match board.state {
        RegionState::Won(owner) => owner == mark,
        RegionState::Full => false,
        RegionState::Playable | RegionState::Waiting => {
            let mut inside = window::free_cells(position).filter(|&cell| board.contains(cell));
            inside.any(|cell| !window::windows(position, cell, mark).is_empty())
        }
    }
}
