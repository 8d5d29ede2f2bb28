//! Principal variation search (PVS) with a transposition table (TT), the reductions and pruning in
//! [`super::pruning`], and a search for wins by fours (VCF) at the leaves.
//!
//! It prunes freely, yet a score past [`PROVEN`] is a proof: a node that skipped any move which
//! might have helped never reports a loss worse than [`UNPROVEN_LOSS`].

use super::{
    board::SearchBoard,
    cell_set::{CellIndex, CellSet},
    history::History,
    move_stack::{MoveStack, ScoredMove},
    network::Network,
    parameters::Parameters,
    pruning::PLY,
    score::{MAX_EVAL, POINTS_PER_LOGIT, PROVEN, Score, UNPROVEN_LOSS, WIN},
    tactics::{PLIES_TO_LOSE_TO_DOUBLE, PLIES_TO_LOSE_TO_FOUR, Situation},
    vct::{VctSearch, Win},
};
use crate::engine::{
    Value,
    limit::{Budget, OutOfBudget},
    search::table::{Packed, TranspositionTable},
};

/// Whether a stored score is the true one, or a lower or upper bound on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy)]
struct Entry {
    score: Score,
    depth: i32,
    bound: Bound,
    best: CellIndex,
}

/// Four fields of 16 bits each.
impl Packed for Entry {
    fn pack(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.depth as u16) << 16
            | (self.best.index() as u64) << 32
            | (self.bound as u64) << 48
    }

    fn unpack(bits: u64) -> Self {
        Self {
            score: (bits as i16).into(),
            depth: ((bits >> 16) as i16).into(),
            best: CellIndex::from_index((bits >> 32) as u16),
            bound: match bits >> 48 {
                0 => Bound::Exact,
                1 => Bound::Lower,
                _ => Bound::Upper,
            },
        }
    }
}

impl Entry {
    /// Whether the stored score can stand in for a search. A proof can at any depth.
    fn allows_cutoff(self, depth: i32, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => self.depth >= depth || self.score.abs() >= PROVEN,
            Bound::Lower => self.score >= beta && (self.depth >= depth || self.score >= PROVEN),
            Bound::Upper => self.score <= alpha && (self.depth >= depth || self.score <= -PROVEN),
        }
    }
}

pub struct Searcher {
    pub board: SearchBoard,
    pub parameters: Parameters,
    /// The score of the best move so far.
    pub(super) root_score: Score,
    /// By cell: the latest exact score of each move at the root.
    pub(super) scores: Vec<Option<Score>>,
    /// Whether a node whose every candidate loses goes on to the other free cells, for a proof.
    pub(super) is_proving: bool,
    pub(super) vct: VctSearch,
    pub(super) network: Network,
    table: TranspositionTable<Entry>,
    move_stack: MoveStack,
    history: History,
}

impl Searcher {
    pub fn new(board: SearchBoard, network: Network, parameters: Parameters) -> Self {
        Self {
            network,
            board,
            parameters,
            root_score: 0,
            scores: vec![None; CellIndex::COUNT],
            is_proving: false,
            vct: VctSearch::new(),
            table: TranspositionTable::new(),
            move_stack: MoveStack::default(),
            history: History::new(parameters),
        }
    }

    /// What `score` proves about the current position or a move from it.
    pub(super) fn proven_value(&self, score: Score) -> Option<Value> {
        if score.abs() < PROVEN {
            return None;
        }
        let plies = (WIN - score.abs() - self.board.ply()) as u16;
        Some(if score > 0 { Value::Win { plies } } else { Value::Loss { plies } })
    }

    /// The table's move here, unless a collision of keys has made it illegal.
    pub(super) fn tt_move(&self) -> Option<CellIndex> {
        let entry = self.table.get(self.board.key())?;
        self.board.totals.free.contains(entry.best).then_some(entry.best)
    }

    /// The mover's win, if the table holds a proof of it.
    pub(super) fn tt_win(&self) -> Option<Win> {
        let entry = self.table.get(self.board.key())?;
        match self.proven_value(entry.score)? {
            Value::Win { plies } if entry.bound != Bound::Upper => {
                Some(Win { plies, best: self.tt_move() })
            }
            _ => None,
        }
    }

    pub(super) fn win_in(&self, plies: u16) -> Score {
        WIN - self.board.ply() - Score::from(plies)
    }

    /// The score of playing `cell`, which must not win at once, with `depth` left after it.
    pub(super) fn search_move(
        &mut self,
        cell: CellIndex,
        depth: i32,
        alpha: Score,
        beta: Score,
        budget: &mut Budget,
    ) -> Result<Score, OutOfBudget> {
        self.board.place(cell);
        let reply = self.search(depth, -beta, -alpha, budget);
        self.board.undo();
        Ok(-reply?)
    }

    /// Searches a move after the first: reduced and with a null window, then again at full depth,
    /// then with the full window, for as long as it beats alpha.
    pub(super) fn search_late_move(
        &mut self,
        cell: CellIndex,
        depth: i32,
        reduction: i32,
        alpha: Score,
        beta: Score,
        budget: &mut Budget,
    ) -> Result<Score, OutOfBudget> {
        let mut score = self.search_move(cell, depth - reduction, alpha, alpha + 1, budget)?;
        if score > alpha && reduction > 0 {
            score = self.search_move(cell, depth, alpha, alpha + 1, budget)?;
        }
        if score > alpha && score < beta {
            score = self.search_move(cell, depth, alpha, beta, budget)?;
        }
        Ok(score)
    }

    fn search(
        &mut self,
        mut depth: i32,
        alpha: Score,
        beta: Score,
        budget: &mut Budget,
    ) -> Result<Score, OutOfBudget> {
        budget.tick()?;
        let situation = self.board.situation();
        match situation {
            Situation::Win { plies } => return Ok(self.win_in(plies)),
            Situation::Lost => return Ok(-self.win_in(PLIES_TO_LOSE_TO_FOUR)),
            Situation::Full => return Ok(0),
            Situation::Block(cell) => {
                return self.search_move(
                    cell,
                    depth - self.parameters.block_depth,
                    alpha,
                    beta,
                    budget,
                );
            }
            Situation::Defend | Situation::Quiet => {}
        }

        if depth <= 0 {
            let static_eval = self.evaluate();
            let win = if static_eval < beta { self.vcf(budget)? } else { None };
            return Ok(win.unwrap_or(static_eval));
        }
        let tt_entry = self.table.get(self.board.key());
        if let Some(entry) = tt_entry
            && entry.allows_cutoff(depth, alpha, beta)
            && !self.needs_proof(entry.score)
        {
            return Ok(entry.score);
        }
        // Reverse futility pruning, and razoring.
        let is_null_window = beta - alpha == 1;
        if is_null_window && beta.abs() < MAX_EVAL && situation == Situation::Quiet {
            let static_eval = self.evaluate();
            if static_eval - self.parameters.futility_margin * depth / PLY >= beta {
                return Ok(static_eval);
            }
            if static_eval + self.parameters.razor_margin * (depth + PLY) / PLY <= alpha {
                return Ok(self.vcf(budget)?.unwrap_or(static_eval));
            }
        }
        if tt_entry.is_none() {
            if let Some(win) = self.vcf(budget)? {
                return Ok(win);
            }
            if depth > self.parameters.iir_depth {
                depth -= self.parameters.iir_reduction;
            }
        }

        let tt_move = tt_entry.map(|entry| entry.best);
        let stack_start = self.move_stack.top();
        let result = self.search_moves(situation, tt_move, depth, alpha, beta, budget);
        self.move_stack.truncate(stack_start);
        let (score, best) = result?;
        if let Some(best) = best {
            let bound = if score >= beta {
                Bound::Lower
            } else if score <= alpha {
                Bound::Upper
            } else {
                Bound::Exact
            };
            self.table.set(self.board.key(), Entry { score, depth, bound, best });
        }
        Ok(score)
    }

    /// The static evaluation, for the player to move.
    pub(super) fn evaluate(&mut self) -> Score {
        let value = self.network.value(&mut self.board, POINTS_PER_LOGIT);
        (value + self.board.tie_break()).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Whether a proof is wanted, and `score` is a win or loss that lacks one.
    fn needs_proof(&self, score: Score) -> bool {
        self.is_proving && score.abs() > MAX_EVAL && score.abs() < PROVEN
    }

    /// The transposition table's move is tried first.
    fn push_moves(&mut self, moves: CellSet, tt_move: Option<CellIndex>) {
        let bonus = self.history.bonus(&self.board);
        self.network.prioritise(&mut self.board, moves, |cell, priority| {
            let rank =
                if Some(cell) == tt_move { i16::MAX } else { (priority + bonus(cell)) as i16 };
            self.move_stack.push(ScoredMove { cell, priority: priority as i16 }, rank);
        });
    }

    /// A node's move loop, which returns the best score and move.
    fn search_moves(
        &mut self,
        situation: Situation,
        tt_move: Option<CellIndex>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
        budget: &mut Budget,
    ) -> Result<(Score, Option<CellIndex>), OutOfBudget> {
        let is_quiet = situation == Situation::Quiet;
        let moves = if is_quiet { self.board.candidates() } else { self.board.defences() };
        let child_depth = depth - if is_quiet { PLY } else { self.parameters.defence_depth };
        let stack_start = self.move_stack.top();
        self.push_moves(moves, tt_move);

        let mut skipped_any = is_quiet && moves != self.board.totals.free;
        // Even a move that is no defence lasts this long.
        let mut best_score = -self.win_in(PLIES_TO_LOSE_TO_DOUBLE);
        let mut best_move = None;
        let mut tried = 0;
        let mut top_priority = i32::MIN;
        loop {
            let Some(ScoredMove { cell, priority }) = self.move_stack.pop_best(stack_start) else {
                if self.is_proving && skipped_any && best_score <= -PROVEN {
                    // Every candidate loses. To prove the loss, try the other free cells too.
                    let others = self.board.totals.free - moves;
                    self.push_moves(others, None);
                    skipped_any = false;
                    continue;
                }
                break;
            };
            let priority = i32::from(priority);
            top_priority = top_priority.max(priority);
            let priority_gap = top_priority - priority;
            if self.parameters.is_late_move_pruned(depth, tried, priority_gap)
                && best_score > -MAX_EVAL
            {
                skipped_any = true;
                break;
            }
            let score = if tried == 0 {
                self.search_move(cell, child_depth, alpha, beta, budget)?
            } else {
                let reduction =
                    self.parameters.late_move_reduction(depth, tried, priority_gap, alpha..beta);
                self.search_late_move(cell, child_depth, reduction, alpha, beta, budget)?
            };
            tried += 1;
            if score > best_score || best_move.is_none() {
                best_score = best_score.max(score);
                best_move = Some(cell);
            }
            alpha = alpha.max(score);
            if alpha >= beta {
                self.history.record_cutoff(&self.board, cell, depth / PLY);
                break;
            }
            self.history.record_failure(&self.board, cell, depth / PLY);
        }
        if skipped_any {
            best_score = best_score.max(UNPROVEN_LOSS + self.board.ply());
        }
        Ok((best_score, best_move))
    }
}
