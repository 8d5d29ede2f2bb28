//! Iterative deepening at the root. A value is recorded only from a score that is a proof.

use std::cmp::Reverse;

use super::{
    alpha_beta::{
        MAX_EVAL, PLY, POINTS_PER_LOGIT, PROVEN, Score, Searcher, WIN, late_move_reduction,
    },
    cell_set::CellIndex,
    tactics::Situation,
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
        self.scores[CellIndex::of(cell).index()]
            .map(|score| f64::from(score) / f64::from(POINTS_PER_LOGIT))
    }

    /// Moves the best of `moves` to the front, and fills in the values that it happens to prove.
    pub fn iterative_deepening(
        &mut self,
        moves: &mut [RatedMove],
        deepest: u8,
        budget: &mut Budget,
    ) {
        let free_cells = moves.len().min(usize::from(deepest));
        for depth in 0..free_cells as i32 {
            let is_won = moves.iter().any(|(_, value)| value.is_some_and(|v| v > Value::Draw));
            if is_won || self.deepen(moves, depth * PLY, budget).is_err() {
                break;
            }
            // The result is all but certain, so what is left to do is to prove it.
            self.is_proving = self.root_score.abs() > MAX_EVAL;
        }
        self.is_proving = false;
    }

    /// One pass at one depth. An unfinished pass still leaves the best move so far in front.
    fn deepen(
        &mut self,
        moves: &mut [RatedMove],
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let candidates = self.board.candidates();
        let is_quiet = self.board.situation() == Situation::Quiet;
        let (mut alpha, mut tried) = (-WIN, 0);
        for index in 0..moves.len() {
            let (cell, known) = (CellIndex::of(moves[index].0), moves[index].1);
            let is_remote = is_quiet && !candidates.contains(cell) && alpha > -MAX_EVAL;
            if is_remote || known.is_some_and(|value| value < Value::Draw) {
                continue;
            }
            let score = if tried == 0 {
                self.search_move(cell, depth, (alpha, WIN), budget)?
            } else {
                self.pvs_move(
                    cell,
                    (depth, late_move_reduction(depth, tried) * 141 / 100),
                    (alpha, WIN),
                    budget,
                )?
            };
            tried += 1;
            // A score at or below alpha is only an upper bound: it can prove a loss but no win.
            if score > alpha || score <= -PROVEN {
                moves[index].1 = known.or(self.proven_value(score));
            }
            if score > alpha {
                (alpha, self.root_score) = (score, score);
                self.scores[cell.index()] = Some(score);
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Orders the unproven moves behind the first, and fills in the values that it proves.
    pub fn rank_the_rest(&mut self, moves: &mut [RatedMove], budget: &mut Budget) {
        let mut breadth = moves.len();
        for depth in 0..moves.len() as i32 {
            let Some((_, rest)) = moves.split_first_mut() else { return };
            rest.sort_by_key(|(_, value)| value.is_some());
            let unproven = rest.iter().filter(|(_, value)| value.is_none()).count();
            if self.rank(&mut rest[..breadth.min(unproven)], depth * PLY, budget).is_err() {
                return;
            }
            breadth = FEWEST_RANKED.max(breadth / 2);
        }
    }

    fn rank(
        &mut self,
        moves: &mut [RatedMove],
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut scored: Vec<(Score, RatedMove)> = Vec::new();
        for rated in moves.iter_mut() {
            let score = self.search_move(CellIndex::of(rated.0), depth, (-WIN, WIN), budget)?;
            rated.1 = self.proven_value(score);
            self.scores[CellIndex::of(rated.0).index()] = Some(score);
            scored.push((score, *rated));
        }
        scored.sort_by_key(|&(score, _)| Reverse(score));
        moves.iter_mut().zip(scored).for_each(|(slot, (_, rated))| *slot = rated);
        Ok(())
    }
}
