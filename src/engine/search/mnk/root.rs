//! Iterative deepening at the root. A value is recorded only from a score that is a proof.

use std::cmp::Reverse;

use super::{
    alpha_beta::{MAX_EVAL, POINTS_PER_LOGIT, PROVEN, Searcher, WIN},
    cell_set::CellIndex,
    pruning::{PLY, root_reduction},
    tactics::{Situation, has_win},
};
use crate::engine::{
    Cell, Position, Value,
    analysis::RatedMove,
    limit::{Budget, OutOfBudget},
};

/// While ranking, each ply deeper keeps only the better half of the moves, down to this many.
const FEWEST_RANKED: usize = 8;

impl Searcher {
    /// Turns to another position, and keeps what the tables hold.
    pub fn go_to(&mut self, position: &Position) {
        self.board.go_to(position);
        self.scores.fill(None);
        self.root_score = 0;
    }

    /// The log-odds that `cell` wins, if it has been searched.
    pub fn logit(&self, cell: Cell) -> Option<f64> {
        let score = self.scores[CellIndex::of(cell).index()]?;
        Some(f64::from(score) / f64::from(POINTS_PER_LOGIT))
    }

    /// Moves the best of `moves` to the front, and fills in the values that it happens to prove.
    pub fn iterative_deepening(&mut self, moves: &mut [RatedMove], budget: &mut Budget) {
        self.deepen_to(u8::MAX, moves, budget);
    }

    /// Iterative deepening that stops at `max_plies`.
    pub fn deepen_to(&mut self, max_plies: u8, moves: &mut [RatedMove], budget: &mut Budget) {
        let max_plies = moves.len().min(usize::from(max_plies));
        for plies in 0..max_plies as i32 {
            if has_win(moves) || self.search_root(moves, plies * PLY, budget).is_err() {
                break;
            }
            // A score beyond any evaluation is all but certain, so the next pass tries for a proof.
            self.is_proving = self.root_score.abs() > MAX_EVAL;
        }
        self.is_proving = false;
    }

    /// One pass at one depth. An unfinished pass still leaves the best move so far in front.
    fn search_root(
        &mut self,
        moves: &mut [RatedMove],
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let candidates = self.board.candidates();
        let is_quiet = self.board.situation() == Situation::Quiet;
        let mut alpha = -WIN;
        let mut tried = 0;
        for index in 0..moves.len() {
            let (cell, value) = &mut moves[index];
            let cell = CellIndex::of(*cell);
            // A cell far from every mark is tried only while everything else loses.
            let is_remote = is_quiet && !candidates.contains(cell);
            if (is_remote && alpha > -MAX_EVAL) || matches!(value, Some(Value::Loss { .. })) {
                continue;
            }
            let score = if tried == 0 {
                self.search_move(cell, depth, alpha, WIN, budget)?
            } else {
                let reduction = root_reduction(depth, tried);
                self.search_late_move(cell, depth, reduction, alpha, WIN, budget)?
            };
            tried += 1;
            // A score at or below alpha is only an upper bound: it can prove a loss but no win.
            if value.is_none() && (score > alpha || score <= -PROVEN) {
                *value = self.proven_value(score);
            }
            if score > alpha {
                alpha = score;
                self.root_score = score;
                self.scores[cell.index()] = Some(score);
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Orders the unproven moves behind the first, and fills in the values that it proves.
    pub fn rank_the_rest(&mut self, moves: &mut [RatedMove], budget: &mut Budget) {
        let mut breadth = moves.len();
        for plies in 0..moves.len() as i32 {
            let Some((_, rest)) = moves.split_first_mut() else { return };
            rest.sort_by_key(|(_, value)| value.is_some());
            let unproven = rest.iter().filter(|(_, value)| value.is_none()).count();
            if self.rank(&mut rest[..breadth.min(unproven)], plies * PLY, budget).is_err() {
                return;
            }
            breadth = FEWEST_RANKED.max(breadth / 2);
        }
    }

    /// Scores each of `moves` with a full window, and sorts them best first.
    fn rank(
        &mut self,
        moves: &mut [RatedMove],
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        for (cell, value) in moves.iter_mut() {
            let cell = CellIndex::of(*cell);
            let score = self.search_move(cell, depth, -WIN, WIN, budget)?;
            *value = self.proven_value(score);
            self.scores[cell.index()] = Some(score);
        }
        moves.sort_by_key(|&(cell, _)| Reverse(self.scores[CellIndex::of(cell).index()]));
        Ok(())
    }
}
