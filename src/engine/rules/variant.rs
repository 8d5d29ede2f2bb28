//! The trait that each game's rules implement, and the board that they work on.

use super::{region::Region, repetition::Repetitions};
use crate::engine::{Cell, Line, Mark, Outcome, Size, Threat, grid::Grid, judge};

/// The marks, and the moves that made them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pub grid: Grid,
    pub moves: Vec<Cell>,
    /// Kept up only in vanishing, where a position can come up again.
    pub repetitions: Repetitions,
}

impl Board {
    pub fn to_move(&self) -> Mark {
        Mark::at_ply(self.moves.len())
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has already ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such cell.
    #[error("the cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// The cell holds the mark that this very move would remove.
    #[error("the cell is taken until after this move")]
    StillTaken,
    /// The cell's small board is won or full.
    #[error("that small board is closed")]
    ClosedBoard,
    /// The last move sent the player to another small board.
    #[error("the move must be in the small board around {centre}")]
    WrongBoard {
        /// The middle cell of the small board to play in.
        centre: Cell,
    },
}

/// Everything that sets one game apart. The defaults describe a plain board.
pub(super) trait Variant {
    fn size(&self) -> Size;

    /// The outcome, if the move just played on `last` ended the game.
    fn outcome(&self, board: &Board, last: Cell) -> Option<Outcome>;

    /// A number that two boards share exactly when they have the same future. Only the 3×3 games
    /// need one. The default has a base-3 digit for each cell.
    fn key(&self, board: &Board) -> u32 {
        let digit = |cell| board.grid.get(cell).map_or(0, |mark| mark.index() as u32 + 1);
        self.size().cells().fold(0, |key, cell| key * 3 + digit(cell))
    }

    /// The lines to mark once the move on `last` has decided the game.
    fn deciding_lines(&self, board: &Board, last: Cell) -> Vec<Line> {
        judge::runs_through(&board.grid, last, 3).collect()
    }

    /// Refuses a move for a reason of this game's own.
    fn check_move(&self, _board: &Board, _cell: Cell) -> Result<(), IllegalMove> {
        Ok(())
    }

    /// The cell that `mark`'s next move clears, in a game where marks vanish.
    fn oldest(&self, _board: &Board, _mark: Mark) -> Option<Cell> {
        None
    }

    fn regions(&self, _board: &Board) -> Vec<Region> {
        Vec::new()
    }

    /// The free cells where `mark` would win on its next move. Misère and ultimate list none,
    /// so no move there counts as a block.
    fn threats(&self, _board: &Board, _mark: Mark) -> Vec<Threat> {
        Vec::new()
    }

    /// The free cells where `mark` would lose by playing.
    fn losing_cells(&self, _board: &Board, _mark: Mark) -> Vec<Threat> {
        Vec::new()
    }

    /// The free cells where `mark` would make two threats at once.
    fn forks(&self, _board: &Board, _mark: Mark) -> Vec<Cell> {
        Vec::new()
    }
}
