//! The moves that alpha-beta has yet to try, for every node on the current path.

use super::cell_set::CellIndex;

#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub cell: CellIndex,
    /// How promising the evaluator finds it.
    pub priority: i16,
}

/// One stack serves every node, so that no node allocates.
#[derive(Default)]
pub struct MoveStack {
    moves: Vec<ScoredMove>,
    /// What the moves are ordered by. They are kept apart so that the highest is quick to find.
    ranks: Vec<i16>,
}

impl MoveStack {
    /// Where the moves of a new node will start.
    pub fn top(&self) -> usize {
        self.moves.len()
    }

    pub fn truncate(&mut self, start: usize) {
        self.moves.truncate(start);
        self.ranks.truncate(start);
    }

    pub fn push(&mut self, scored: ScoredMove, rank: i16) {
        self.moves.push(scored);
        self.ranks.push(rank);
    }

    /// Takes the best move from `start` on. Most nodes try only a few, so a sort would be wasted.
    pub fn pop_best(&mut self, start: usize) -> Option<ScoredMove> {
        let ranks = &self.ranks[start..];
        let best = ranks.iter().copied().fold(i16::MIN, i16::max);
        let index = start + ranks.iter().position(|&rank| rank == best)?;
        self.ranks.swap_remove(index);
        Some(self.moves.swap_remove(index))
    }
}
