//! Iterative deepening at the root. A value is recorded only from a score that is a proof.

use std::cmp::Reverse;

use super::{
    alpha_beta::Searcher,
    cell_set::CellIndex,
    pruning::PLY,
    score::{MAX_EVAL, POINTS_PER_LOGIT, PROVEN, Score, WIN},
    tactics::{Situation, has_win},
};
use crate::engine::{
    Cell, Position, Value,
    analysis::RatedMove,
    limit::{Budget, OutOfBudget},
};

const MAX_PLIES: usize = 255;
/// While ranking, each ply deeper keeps only the better half of the moves, down to this many.
const FEWEST_RANKED: usize = 8;

impl Searcher {
    /// Turns to another position, and keeps what the tables hold.
    pub fn go_to(&mut self, position: &Position) {
        self.board.go_to(position);
        self.scores.fill(None);
        self.root_score = 0;
    }

    /// Every legal move, in the network's order, valued where the patterns alone prove it.
    pub fn root_moves(&mut self) -> Vec<RatedMove> {
        let mut moves = self.board.ordered_moves();
        if matches!(self.board.situation(), Situation::Quiet | Situation::Defend) {
            let candidates = self.board.candidates();
            let mut priorities = vec![None; CellIndex::COUNT];
            self.network.prioritise(&mut self.board, candidates, |cell, priority| {
                priorities[cell.index()] = Some(priority);
            });
            moves.sort_by_key(|&(cell, _)| Reverse(priorities[CellIndex::of(cell).index()]));
        }
        moves
    }

    /// The log-odds that `cell` wins, if it has been searched.
    pub fn logit(&self, cell: Cell) -> Option<f64> {
        let score = self.scores[CellIndex::of(cell).index()]?;
        Some(f64::from(score) / f64::from(POINTS_PER_LOGIT))
    }

    /// Brings the best of `moves` to the front, and fills in the values that it happens to prove.
    /// The best few, so many as `leaders`, all get exact scores from the same depth (MultiPV).
    pub fn iterative_deepening(
        &mut self,
        moves: &mut [RatedMove],
        leaders: usize,
        budget: &mut Budget,
    ) {
        let max_plies = self.board.totals.free.iter().count().min(MAX_PLIES);
        for plies in 0..max_plies as i32 {
            if has_win(moves) || self.search_root(moves, leaders, plies * PLY, budget).is_err() {
                break;
            }
            // A score beyond any evaluation is all but certain, so the next pass tries for a proof.
            self.is_proving = self.root_score.abs() > MAX_EVAL;
        }
        self.is_proving = false;
    }

    /// One pass at one depth. An unfinished pass still leaves the best moves so far in front.
    pub(super) fn search_root(
        &mut self,
        moves: &mut [RatedMove],
        leaders: usize,
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let candidates = self.board.candidates();
        let is_quiet = self.board.situation() == Situation::Quiet;
        // The best moves of this pass with their scores, the highest first.
        let mut best: Vec<(Cell, Score)> = Vec::new();
        let mut tried = 0;
        for index in 0..moves.len() {
            let (cell, value) = moves[index];
            // A late move, or one far from every mark, is tried only while everything else loses.
            let is_remote = is_quiet && !candidates.contains(CellIndex::of(cell));
            let is_late =
                best.len() == leaders && self.parameters.is_root_move_pruned(depth, tried);
            let has_fair_move = best.first().is_some_and(|&(_, score)| score > -MAX_EVAL);
            if ((is_remote || is_late) && has_fair_move)
                || matches!(value, Some(Value::Loss { .. }))
            {
                continue;
            }
            let alpha = best.get(leaders - 1).map_or(-WIN, |&(_, score)| score);
            let score = if best.len() < leaders {
                self.search_leader(CellIndex::of(cell), depth, budget)?
            } else {
                let reduction = self.parameters.root_reduction(depth, tried);
                self.search_late_move(CellIndex::of(cell), depth, reduction, alpha, WIN, budget)?
            };
            tried += 1;
            // A score at or below alpha is only an upper bound: it can prove a loss but no win.
            if value.is_none() && (score > alpha || score <= -PROVEN) {
                moves[index].1 = self.proven_value(score);
            }
            if score > alpha {
                let place = best.partition_point(|&(_, higher)| higher >= score);
                best.insert(place, (cell, score));
                best.truncate(leaders);
                // Until all the leaders have been searched, the last pass's order stands.
                if best.len() == leaders {
                    self.put_in_front(&best, &mut moves[..=index]);
                }
            }
        }
        self.put_in_front(&best, moves);
        Ok(())
    }

    /// The exact score of a move. It is looked for near the last one first, which cuts off more.
    fn search_leader(
        &mut self,
        cell: CellIndex,
        depth: i32,
        budget: &mut Budget,
    ) -> Result<Score, OutOfBudget> {
        let mut window = self.parameters.aspiration_window.max(1);
        let mut guess = self.scores[cell.index()];
        while let Some(middle) = guess
            && middle.abs() + window < MAX_EVAL
        {
            let score = self.search_move(cell, depth, middle - window, middle + window, budget)?;
            if (score - middle).abs() < window {
                return Ok(score);
            }
            guess = Some(score);
            window *= 3;
        }
        self.search_move(cell, depth, -WIN, WIN, budget)
    }

    fn put_in_front(&mut self, best: &[(Cell, Score)], moves: &mut [RatedMove]) {
        for &(cell, score) in best.iter().rev() {
            self.root_score = score;
            self.scores[CellIndex::of(cell).index()] = Some(score);
            if let Some(index) = moves.iter().position(|&(listed, _)| listed == cell) {
                moves[..=index].rotate_right(1);
            }
        }
    }

    /// Orders the unproven moves of `rest`, and fills in the values that it proves.
    pub fn rank_the_rest(&mut self, rest: &mut [RatedMove], budget: &mut Budget) {
        let mut breadth = rest.len();
        for plies in 0..self.board.totals.free.iter().count() as i32 {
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
        let mut scores = Vec::new();
        for (cell, value) in moves.iter_mut() {
            let score = self.search_move(CellIndex::of(*cell), depth, -WIN, WIN, budget)?;
            *value = self.proven_value(score);
            scores.push(score);
        }
        // The scores of an unfinished pass are dropped, so that no two depths are compared.
        for (&(cell, _), score) in moves.iter().zip(scores) {
            self.scores[CellIndex::of(cell).index()] = Some(score);
        }
        moves.sort_by_key(|&(cell, _)| Reverse(self.scores[CellIndex::of(cell).index()]));
        Ok(())
    }
}
