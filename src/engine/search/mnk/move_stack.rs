//! The moves that alpha-beta has yet to try, for every node on the current path.

use super::{
    board::SearchBoard,
    cell_set::{CellIndex, CellSet},
    history::History,
};

/// The transposition table's move is tried first.
const TT_MOVE_PRIORITY: i32 = i16::MAX as i32;

/// A priority in the high half and a cell in the low, so that moves compare as plain numbers.
type ScoredMove = u32;

/// One stack serves every node, so that no node allocates.
#[derive(Default)]
pub struct MoveStack(Vec<ScoredMove>);

impl MoveStack {
    /// Where the moves of a new node will start.
    pub fn top(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, start: usize) {
        self.0.truncate(start);
    }

    pub fn push(
        &mut self,
        moves: CellSet,
        tt_move: Option<CellIndex>,
        board: &SearchBoard,
        history: &History,
    ) {
        let bonus = history.bonus(board);
        self.0.extend(moves.iter().map(|cell| {
            let priority = if Some(cell) == tt_move {
                TT_MOVE_PRIORITY
            } else {
                board.ordering_score(cell) + bonus(cell)
            };
            let unsigned_priority = (priority - i32::from(i16::MIN)) as u32;
            unsigned_priority << u16::BITS | cell.index() as u32
        }));
    }

    /// Takes the best move from `start` on. Most nodes try only a few, so a sort would be wasted.
    pub fn pop_best(&mut self, start: usize) -> Option<CellIndex> {
        let best = *self.0[start..].iter().max()?;
        let index = self.0[start..].iter().position(|&scored| scored == best)?;
        self.0.swap_remove(start + index);
        Some(CellIndex::from_index(best as u16))
    }
}
