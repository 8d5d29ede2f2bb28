//! Alpha-beta search over a [`Field`].
//!
//! It prunes freely, yet a score past [`PROVEN`] is a proof: a node that skipped any move which
//! might have helped never reports a loss worse than [`HOPELESS`].

use super::{
    field::Field,
    patterns::Force,
    spots::{Spot, Spots},
    table::{Packed, Table},
    tactics::Urgency,
};
use crate::engine::{
    Value,
    limit::{Halt, Meter},
};

/// For the player to move. A win is [`WIN`] less the marks on the board when it comes.
pub type Score = i32;

pub const WIN: Score = 30_000;
pub const PROVEN: Score = WIN - 1_000;
/// Every move that was tried loses, but not every move was tried.
const HOPELESS: Score = -20_000;
/// No estimate goes beyond this.
pub const DECISIVE: Score = 10_000;

/// Depth is counted in fractions of a ply, so that a narrow choice can cost less than a whole one.
pub const PLY: i32 = 4;
const DEFENCE_COST: i32 = 2;
/// How far above beta an estimate must be, for each ply left, to end the search of a node.
const FUTILITY_MARGIN: Score = 90;
/// How many fours in a row are tried at a leaf.
const LONGEST_FOUR_CHAIN: u8 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
struct Entry {
    score: Score,
    depth: i32,
    bound: Bound,
    best: Spot,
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
            best: Spot::from_index((bits >> 32) as u16),
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][(bits >> 48) as usize % 3],
        }
    }
}

impl Entry {
    fn settles(self, depth: i32, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => self.depth >= depth || self.score.abs() >= PROVEN,
            Bound::AtLeast => self.score >= beta && (self.depth >= depth || self.score >= PROVEN),
            Bound::AtMost => self.score <= alpha && (self.depth >= depth || self.score <= -PROVEN),
        }
    }
}

pub struct Searcher {
    pub(super) field: Field,
    table: Table<Entry>,
    /// The untried moves of every node on the current path, each with its priority.
    pending: Vec<u32>,
    /// By ply, the last move that refuted a sibling.
    killers: Vec<Option<Spot>>,
}

impl Searcher {
    pub fn new(field: Field) -> Self {
        let killers = vec![None; Spot::COUNT + 1];
        Self { field, table: Table::new(), pending: Vec::new(), killers }
    }

    /// What `score` proves about the current position or a move from it.
    pub(super) fn proven_value(&self, score: Score) -> Option<Value> {
        let plies = (WIN - score.abs() - self.field.ply()) as u16;
        (score.abs() >= PROVEN).then_some(if score > 0 {
            Value::Win { plies }
        } else {
            Value::Loss { plies }
        })
    }

    fn win_in(&self, plies: u16) -> Score {
        WIN - self.field.ply() - Score::from(plies)
    }

    /// The score of playing `spot`, which must not win at once, with `depth` left after it.
    pub(super) fn try_move(
        &mut self,
        spot: Spot,
        depth: i32,
        (alpha, beta): (Score, Score),
        meter: &mut Meter,
    ) -> Result<Score, Halt> {
        self.field.place(spot);
        let reply = self.search(depth, -beta, -alpha, meter);
        self.field.take_back();
        Ok(-reply?)
    }

    /// Searches a move that probably fails: shallow and narrow first, in full only if it does not.
    pub(super) fn try_late_move(
        &mut self,
        spot: Spot,
        (depth, reduction): (i32, i32),
        (alpha, beta): (Score, Score),
        meter: &mut Meter,
    ) -> Result<Score, Halt> {
        let mut score = self.try_move(spot, depth - reduction, (alpha, alpha + 1), meter)?;
        if score > alpha && reduction > 0 {
            score = self.try_move(spot, depth, (alpha, alpha + 1), meter)?;
        }
        if score > alpha && score < beta {
            score = self.try_move(spot, depth, (alpha, beta), meter)?;
        }
        Ok(score)
    }

    fn search(
        &mut self,
        depth: i32,
        alpha: Score,
        beta: Score,
        meter: &mut Meter,
    ) -> Result<Score, Halt> {
        meter.tick()?;
        let urgency = self.field.urgency();
        match urgency {
            Urgency::Win { plies } => return Ok(self.win_in(plies)),
            Urgency::Lost => return Ok(-self.win_in(2)),
            Urgency::Full => return Ok(0),
            Urgency::Block(spot) => return self.try_move(spot, depth, (alpha, beta), meter),
            Urgency::Defend | Urgency::Calm => {}
        }

        let estimate = self.field.evaluate().clamp(-DECISIVE, DECISIVE);
        if depth <= 0 {
            let win = if estimate < beta { self.win_by_fours(None, 0, meter)? } else { None };
            return Ok(win.unwrap_or(estimate));
        }
        let known = self.table.get(self.field.key());
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(entry.score);
        }
        let is_scout = beta - alpha == 1 && beta.abs() < DECISIVE;
        if is_scout && urgency == Urgency::Calm && estimate - FUTILITY_MARGIN * depth / PLY >= beta
        {
            return Ok(estimate);
        }
        if known.is_none()
            && let Some(win) = self.win_by_fours(None, 0, meter)?
        {
            return Ok(win);
        }

        let first_pending = self.pending.len();
        let found = self.try_moves(urgency, known.map(|e| e.best), depth, (alpha, beta), meter);
        self.pending.truncate(first_pending);
        let (score, best) = found?;
        if let Some(best) = best {
            let bound = match score {
                _ if score >= beta => Bound::AtLeast,
                _ if score <= alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            self.table.set(self.field.key(), Entry { score, depth, bound, best });
        }
        Ok(score)
    }

    fn try_moves(
        &mut self,
        urgency: Urgency,
        remembered: Option<Spot>,
        depth: i32,
        (mut alpha, beta): (Score, Score),
        meter: &mut Meter,
    ) -> Result<(Score, Option<Spot>), Halt> {
        let is_calm = urgency == Urgency::Calm;
        let moves = if is_calm { self.field.candidates() } else { self.field.defences() };
        let mut skipped_any = is_calm && moves != self.field.totals.free;
        let first_pending = self.pending.len();
        self.queue(moves, remembered);

        let depth_after = depth - if is_calm { PLY } else { DEFENCE_COST };
        let (mut best_score, mut best) = (-self.win_in(4), None);
        let mut tried = 0;
        while let Some(spot) = self.next_pending(first_pending) {
            if tried >= widest_search(depth) && best_score > -DECISIVE {
                skipped_any = true;
                break;
            }
            let score = if tried == 0 {
                self.try_move(spot, depth_after, (alpha, beta), meter)?
            } else {
                let depths = (depth_after, reduction(depth, tried));
                self.try_late_move(spot, depths, (alpha, beta), meter)?
            };
            tried += 1;
            if score > best_score || best.is_none() {
                (best_score, best) = (score.max(best_score), Some(spot));
            }
            alpha = alpha.max(score);
            if alpha >= beta {
                self.killers[self.field.ply() as usize] = Some(spot);
                break;
            }
        }
        if skipped_any {
            best_score = best_score.max(HOPELESS + self.field.ply());
        }
        Ok((best_score, best))
    }

    fn queue(&mut self, moves: Spots, remembered: Option<Spot>) {
        const KILLER_BONUS: i32 = 30;
        let killer = self.killers[self.field.ply() as usize];
        self.pending.extend(moves.iter().map(|spot| {
            let priority = match Some(spot) {
                this if this == remembered => i16::MAX.into(),
                this if this == killer => self.field.promise(spot) + KILLER_BONUS,
                _ => self.field.promise(spot),
            };
            ((priority - i32::from(i16::MIN)) as u32) << 16 | spot.index() as u32
        }));
    }

    /// Picks the best move left. Most nodes try only a few, so sorting them all would be waste.
    fn next_pending(&mut self, first: usize) -> Option<Spot> {
        let top = *self.pending[first..].iter().max()?;
        let index = self.pending[first..].iter().position(|&entry| entry == top)?;
        Some(Spot::from_index(self.pending.swap_remove(first + index) as u16))
    }

    /// Looks for a win in which every move is a four, so that every reply is forced.
    fn win_by_fours(
        &mut self,
        previous: Option<Spot>,
        length: u8,
        meter: &mut Meter,
    ) -> Result<Option<Score>, Halt> {
        let fours = match self.field.urgency() {
            Urgency::Win { plies } => return Ok(Some(self.win_in(plies))),
            Urgency::Lost | Urgency::Full => return Ok(None),
            _ if length == LONGEST_FOUR_CHAIN => return Ok(None),
            Urgency::Block(spot)
                if self.field.profile(spot, self.field.to_move).force.is_some() =>
            {
                Spots::from_iter([spot])
            }
            Urgency::Block(_) => return Ok(None),
            Urgency::Defend | Urgency::Calm => {
                let fours = self.field.forcing(self.field.to_move, Force::StrongFour);
                // Fours that have nothing to do with each other would be tried in every order.
                let follows = |spot: &Spot| previous.is_none_or(|p| self.field.in_line(p, *spot));
                fours.iter().filter(follows).collect()
            }
        };
        for four in fours.iter() {
            meter.tick()?;
            self.field.place(four);
            let win = match self.field.urgency() {
                Urgency::Lost => Ok(Some(self.win_in(2))),
                Urgency::Block(block) => {
                    self.field.place(block);
                    let win = self.win_by_fours(Some(four), length + 1, meter);
                    self.field.take_back();
                    win
                }
                _ => Ok(None),
            };
            self.field.take_back();
            if let Some(score) = win? {
                return Ok(Some(score));
            }
        }
        Ok(None)
    }
}

/// How many moves a node tries before it gives up on the rest.
fn widest_search(depth: i32) -> i32 {
    4 + 2 * depth / PLY
}

/// How much less deeply a move is first searched, after `tried` others.
pub fn reduction(depth: i32, tried: i32) -> i32 {
    (((depth / PLY + 1) as f32).ln() * ((tried + 1) as f32).ln() * 0.6 * PLY as f32) as i32
}
