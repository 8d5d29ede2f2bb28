//! Vanishing: a player's fourth mark removes their oldest.

use super::{
    repetition::MARKS_ON_BOARD,
    variant::{Board, IllegalMove, Variant},
};
use crate::engine::{Cell, DrawCause, Mark, Outcome, Size, Threat, judge};

/// The game is drawn when a position comes up this many times.
const OCCURRENCES_TO_DRAW: usize = 3;

pub(super) struct Vanishing;

/// The marks on the board are the last six moves, so those say all there is about a position.
fn moves_on_board(board: &Board) -> &[Cell] {
    let moves = &board.moves;
    &moves[moves.len().saturating_sub(MARKS_ON_BOARD)..]
}

impl Variant for Vanishing {
    fn size(&self) -> Size {
        Size::CLASSIC
    }

    fn outcome(&self, board: &Board, last: Cell) -> Option<Outcome> {
        if let Some(outcome) = judge::judge(&board.grid, last, 3) {
            return Some(outcome);
        }
        let occurrences = board.repetitions.occurrences(&board.moves);
        (occurrences >= OCCURRENCES_TO_DRAW).then_some(Outcome::Draw(DrawCause::Repetition))
    }

    /// One decimal digit for each mark, oldest first. Swapping X and O gives the same future, so
    /// the key leaves out whose turn it is.
    fn key(&self, board: &Board) -> u32 {
        let digits = moves_on_board(board).iter().map(|&cell| Size::CLASSIC.index(cell) as u32 + 1);
        digits.fold(0, |key, digit| key * 10 + digit)
    }

    fn check_move(&self, board: &Board, cell: Cell) -> Result<(), IllegalMove> {
        if self.oldest(board, board.to_move()) == Some(cell) {
            Err(IllegalMove::StillTaken)
        } else {
            Ok(())
        }
    }

    fn oldest(&self, board: &Board, mark: Mark) -> Option<Cell> {
        let next_ply = board.moves.len() + usize::from(mark != board.to_move());
        let oldest_ply = next_ply.checked_sub(MARKS_ON_BOARD)?;
        Some(board.moves[oldest_ply])
    }

    fn threats(&self, board: &Board, mark: Mark) -> Vec<Threat> {
        let vanishing = self.oldest(board, mark);
        let mut threats = judge::threats(&board.grid, mark, 3);
        threats.retain(|threat| threat.line.cells().all(|cell| Some(cell) != vanishing));
        threats
    }
}
