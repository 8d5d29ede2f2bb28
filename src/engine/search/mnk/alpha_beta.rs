//! Principal variation search (PVS) with a transposition table, late move reductions (LMR) and
//! pruning, futility pruning, internal iterative reduction, and a search for wins by fours (VCF)
//! at the leaves.
//!
//! It prunes freely, yet a score past [`PROVEN`] is a proof: a node that skipped any move which
//! might have helped never reports a loss worse than [`UNPROVEN_LOSS`].

use super::{
    board::SearchBoard,
    cell_set::{CellIndex, CellSet},
    history::History,
    profile::ThreatKind,
    table::{Packed, TranspositionTable},
    tactics::Situation,
    vct::VctSearch,
};
use crate::engine::{
    Value,
    limit::{Budget, OutOfBudget},
    search::math::ln,
};

/// For the player to move. A win is [`WIN`] less the marks on the board when it comes.
pub type Score = i32;

pub const WIN: Score = 30_000;
pub const PROVEN: Score = WIN - 1_000;
/// Every move that was tried loses, but not every move was tried.
const UNPROVEN_LOSS: Score = -20_000;
/// No estimate goes beyond this.
pub const MAX_EVAL: Score = 10_000;

/// An estimate of this many points means odds of e to 1.
pub const POINTS_PER_LOGIT: Score = 200;

/// Depth is counted in fractions of a ply, so that a narrow choice can cost less than a whole one.
pub const PLY: i32 = 16;
const DEFENCE_COST: i32 = 5;
const BLOCK_COST: i32 = 5;
/// A deep node that the table knows nothing of is searched this much less deeply.
const IIR_REDUCTION: i32 = 15;
/// What a late move's reduction gains against a threat, and loses on the principal variation.
const DEFENCE_REDUCTION: i32 = 13;
const PRINCIPAL_RELIEF: i32 = 10;
/// How far above beta an estimate must be, for each ply left, to end the search of a node.
const FUTILITY_MARGIN: Score = POINTS_PER_LOGIT * 40 / 100;
/// How many fours in a row are tried at a leaf.
const MAX_VCF_FOURS: u8 = 12;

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

impl Packed for Entry {
    fn pack(self) -> u64 {
        let (score, depth) = (u64::from(self.score as u16), u64::from(self.depth as u16));
        score | depth << 16 | (self.best.index() as u64) << 32 | (self.bound as u64) << 48
    }

    fn unpack(bits: u64) -> Self {
        Self {
            score: (bits as i16).into(),
            depth: ((bits >> 16) as i16).into(),
            best: CellIndex::from_index((bits >> 32) as u16),
            bound: [Bound::Exact, Bound::Lower, Bound::Upper][(bits >> 48) as usize % 3],
        }
    }
}

impl Entry {
    fn settles(self, depth: i32, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => self.depth >= depth || self.score.abs() >= PROVEN,
            Bound::Lower => self.score >= beta && (self.depth >= depth || self.score >= PROVEN),
            Bound::Upper => self.score <= alpha && (self.depth >= depth || self.score <= -PROVEN),
        }
    }
}

pub struct Searcher {
    pub board: SearchBoard,
    /// Of the best move so far.
    pub(super) root_score: Score,
    /// By cell: the latest exact score of each move at the root.
    pub(super) scores: Vec<Option<Score>>,
    /// Where every move that was tried loses, try all the others too, for a proof.
    pub(super) is_proving: bool,
    pub(super) vct: VctSearch,
    table: TranspositionTable<Entry>,
    /// The untried moves of every node on the current path, each with its priority.
    pending: Vec<u32>,
    history: History,
}

impl Searcher {
    pub fn new(board: SearchBoard) -> Self {
        Self {
            board,
            root_score: 0,
            scores: vec![None; CellIndex::COUNT],
            is_proving: false,
            vct: VctSearch::new(),
            table: TranspositionTable::new(),
            pending: Vec::new(),
            history: History::new(),
        }
    }

    /// What `score` proves about the current position or a move from it.
    pub(super) fn proven_value(&self, score: Score) -> Option<Value> {
        let plies = (WIN - score.abs() - self.board.ply()) as u16;
        (score.abs() >= PROVEN).then_some(if score > 0 {
            Value::Win { plies }
        } else {
            Value::Loss { plies }
        })
    }

    /// The table's move here, and the length of the mover's win if that is proven.
    pub(super) fn table_move(&self) -> Option<(CellIndex, Option<u16>)> {
        let entry = self
            .table
            .get(self.board.key())
            .filter(|it| self.board.totals.free.contains(it.best))?;
        let win = self
            .proven_value(entry.score)
            .filter(|&it| it > Value::Draw && entry.bound != Bound::Upper);
        Some((entry.best, win.and_then(Value::plies)))
    }

    fn win_in(&self, plies: u16) -> Score {
        WIN - self.board.ply() - Score::from(plies)
    }

    /// The score of playing `cell`, which must not win at once, with `depth` left after it.
    pub(super) fn search_move(
        &mut self,
        cell: CellIndex,
        depth: i32,
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Result<Score, OutOfBudget> {
        self.board.place(cell);
        let reply = self.search(depth, -beta, -alpha, budget);
        self.board.undo();
        Ok(-reply?)
    }

    /// PVS with LMR: a reduced null-window search first, and a full one only if that beats alpha.
    pub(super) fn pvs_move(
        &mut self,
        cell: CellIndex,
        (depth, reduction): (i32, i32),
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Result<Score, OutOfBudget> {
        let mut score = self.search_move(cell, depth - reduction, (alpha, alpha + 1), budget)?;
        if score > alpha && reduction > 0 {
            score = self.search_move(cell, depth, (alpha, alpha + 1), budget)?;
        }
        if score > alpha && score < beta {
            score = self.search_move(cell, depth, (alpha, beta), budget)?;
        }
        Ok(score)
    }

    fn search(
        &mut self,
        depth: i32,
        alpha: Score,
        beta: Score,
        budget: &mut Budget,
    ) -> Result<Score, OutOfBudget> {
        budget.tick()?;
        let situation = self.board.situation();
        match situation {
            Situation::Win { plies } => return Ok(self.win_in(plies)),
            Situation::Lost => return Ok(-self.win_in(2)),
            Situation::Full => return Ok(0),
            Situation::Block(cell) => {
                return self.search_move(cell, depth - BLOCK_COST, (alpha, beta), budget);
            }
            Situation::Defend | Situation::Quiet => {}
        }

        let estimate = self.board.evaluate().clamp(-MAX_EVAL, MAX_EVAL);
        if depth <= 0 {
            let win = if estimate < beta { self.vcf(None, 0, budget)? } else { None };
            return Ok(win.unwrap_or(estimate));
        }
        let known = self.table.get(self.board.key());
        let lacks_proof =
            |entry: &Entry| self.is_proving && (MAX_EVAL + 1..PROVEN).contains(&entry.score.abs());
        if let Some(entry) = known.filter(|it| it.settles(depth, alpha, beta) && !lacks_proof(it)) {
            return Ok(entry.score);
        }
        let is_null_window = beta - alpha == 1 && beta.abs() < MAX_EVAL;
        if is_null_window
            && situation == Situation::Quiet
            && estimate - FUTILITY_MARGIN * depth / PLY >= beta
        {
            return Ok(estimate);
        }
        if known.is_none()
            && let Some(win) = self.vcf(None, 0, budget)?
        {
            return Ok(win);
        }

        let depth = if known.is_none() && depth > 3 * PLY { depth - IIR_REDUCTION } else { depth };
        let first_pending = self.pending.len();
        let found =
            self.search_moves(situation, known.map(|e| e.best), depth, (alpha, beta), budget);
        self.pending.truncate(first_pending);
        let (score, best) = found?;
        if let Some(best) = best {
            let bound = match score {
                _ if score >= beta => Bound::Lower,
                _ if score <= alpha => Bound::Upper,
                _ => Bound::Exact,
            };
            self.table.set(self.board.key(), Entry { score, depth, bound, best });
        }
        Ok(score)
    }

    fn search_moves(
        &mut self,
        situation: Situation,
        table_move: Option<CellIndex>,
        depth: i32,
        (mut alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Result<(Score, Option<CellIndex>), OutOfBudget> {
        let is_quiet = situation == Situation::Quiet;
        let moves = if is_quiet { self.board.candidates() } else { self.board.defences() };
        let mut skipped_any = is_quiet && moves != self.board.totals.free;
        let first_pending = self.pending.len();
        self.queue(moves, table_move);

        let depth_after = depth - if is_quiet { PLY } else { DEFENCE_COST };
        let (mut best_score, mut best) = (-self.win_in(4), None);
        let (mut tried, mut top_priority) = (0, i32::MIN);
        loop {
            let Some(cell) = self.next_pending(first_pending) else {
                if !(self.is_proving && skipped_any && best_score <= -PROVEN) {
                    break;
                }
                skipped_any = false;
                self.queue(self.board.totals.free - moves, None);
                continue;
            };
            // How much less the ordering likes this move than the best so far.
            let priority = self.board.ordering_score(cell);
            top_priority = top_priority.max(priority);
            let gap = top_priority - priority;
            if is_pruned(depth, tried, gap) && best_score > -MAX_EVAL {
                skipped_any = true;
                break;
            }
            let score = if tried == 0 {
                self.search_move(cell, depth_after, (alpha, beta), budget)?
            } else {
                let reduction = late_move_reduction(depth, tried)
                    + gap * 26 / 100
                    + i32::from(!is_quiet) * DEFENCE_REDUCTION
                    - i32::from(beta - alpha > 1) * PRINCIPAL_RELIEF;
                let depths = (depth_after, reduction.max(0));
                self.pvs_move(cell, depths, (alpha, beta), budget)?
            };
            tried += 1;
            if score > best_score || best.is_none() {
                (best_score, best) = (score.max(best_score), Some(cell));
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
        Ok((best_score, best))
    }

    fn queue(&mut self, moves: CellSet, table_move: Option<CellIndex>) {
        let bonus = self.history.bonus(&self.board);
        self.pending.extend(moves.iter().map(|cell| {
            let priority = if Some(cell) == table_move {
                i16::MAX.into()
            } else {
                self.board.ordering_score(cell) + bonus(cell)
            };
            ((priority - i32::from(i16::MIN)) as u32) << 16 | cell.index() as u32
        }));
    }

    /// Picks the best move left. Most nodes try only a few, so sorting them all would be waste.
    fn next_pending(&mut self, first: usize) -> Option<CellIndex> {
        let top = *self.pending[first..].iter().max()?;
        let index = self.pending[first..].iter().position(|&entry| entry == top)?;
        Some(CellIndex::from_index(self.pending.swap_remove(first + index) as u16))
    }

    /// Victory by continuous fours: a win in which every move is a four, so that every reply is forced.
    fn vcf(
        &mut self,
        previous: Option<CellIndex>,
        length: u8,
        budget: &mut Budget,
    ) -> Result<Option<Score>, OutOfBudget> {
        let fours = match self.board.situation() {
            Situation::Win { plies } => return Ok(Some(self.win_in(plies))),
            Situation::Lost | Situation::Full => return Ok(None),
            _ if length == MAX_VCF_FOURS => return Ok(None),
            Situation::Block(cell)
                if self.board.profile(cell, self.board.to_move).threat.is_some() =>
            {
                CellSet::from_iter([cell])
            }
            Situation::Block(_) => return Ok(None),
            Situation::Defend | Situation::Quiet => {
                let fours = self.board.threat_cells(self.board.to_move, ThreatKind::StrongFour);
                // Fours that have nothing to do with each other would be tried in every order.
                let follows =
                    |cell: &CellIndex| previous.is_none_or(|p| self.board.in_line(p, *cell));
                fours.iter().filter(follows).collect()
            }
        };
        for four in fours.iter() {
            budget.tick()?;
            self.board.place(four);
            let win = match self.board.situation() {
                Situation::Lost => Ok(Some(self.win_in(2))),
                Situation::Block(block) => {
                    self.board.place(block);
                    let win = self.vcf(Some(four), length + 1, budget);
                    self.board.undo();
                    win
                }
                _ => Ok(None),
            };
            self.board.undo();
            if let Some(score) = win? {
                return Ok(Some(score));
            }
        }
        Ok(None)
    }
}

// The numbers here and in the constants above were tuned together, by SPSA over self-play.

/// Whether a node gives up on its other moves: it has tried enough, or they look too poor.
fn is_pruned(depth: i32, tried: i32, gap: i32) -> bool {
    tried >= (19 + 27 * depth / PLY) / 16 || gap > 141 + 16 * depth / PLY
}

/// How much less deeply a move is first searched, after `tried` others.
pub fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    (ln((depth / PLY + 1) as u32) * ln(tried as u32 + 1) * 0.51 * f64::from(PLY)) as i32
}
