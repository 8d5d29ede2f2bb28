//! Victory by continuous threats (VCT), by depth-first proof-number search (df-pn).
//!
//! The attacker plays only fours and open threes, so a failure proves nothing. A success is a
//! proof, because the defender tries every move that [`SearchBoard::defences`] gives, which are
//! all the fours of their own and all that spoil the threat. Any other move loses in four plies.

use super::{
    board::SearchBoard,
    cell_set::CellIndex,
    table::{Packed, TranspositionTable},
    tactics::Situation,
};
use crate::engine::{
    Mark,
    limit::{Budget, OutOfBudget},
};

const INFINITE: u32 = (1 << 20) - 1;
/// A move that the ordering likes this much less starts one higher in its number.
const PRIORITY_STEP: i32 = 24;

/// For the player to move: how much work it seems to take to succeed, and to fail.
#[derive(Clone, Copy)]
struct Entry {
    phi: u32,
    delta: u32,
    /// Once the attacker's win is proven: how long it takes, and the best move here.
    plies: u16,
    best: Option<CellIndex>,
}

impl Packed for Entry {
    fn pack(self) -> u64 {
        let best = self.best.map_or(0, |cell| cell.index() as u64 + 1);
        u64::from(self.phi) | u64::from(self.delta) << 20 | u64::from(self.plies) << 40 | best << 52
    }

    fn unpack(bits: u64) -> Self {
        Self {
            phi: bits as u32 & INFINITE,
            delta: (bits >> 20) as u32 & INFINITE,
            plies: (bits >> 40) as u16 & 0xfff,
            best: ((bits >> 52) as u16).checked_sub(1).map(CellIndex::from_index),
        }
    }
}

impl Entry {
    fn succeeds(plies: u16) -> Self {
        Self { phi: 0, delta: INFINITE, plies, best: None }
    }

    fn fails(plies: u16) -> Self {
        Self { phi: INFINITE, delta: 0, plies, best: None }
    }
}

/// A proven win: its length, and the best move of whoever is to move, unless that is obvious.
#[derive(Clone, Copy)]
pub struct Win {
    pub plies: u16,
    pub best: Option<CellIndex>,
}

pub struct VctSearch {
    table: TranspositionTable<Entry>,
    /// The children of every node on the current path.
    children: Vec<(CellIndex, Entry)>,
}

fn key(board_key: u64, attacker: Mark) -> u64 {
    if attacker == Mark::X { board_key } else { !board_key }
}

impl VctSearch {
    pub fn new() -> Self {
        Self { table: TranspositionTable::new(), children: Vec::new() }
    }

    /// The attacker's win, whoever is to move. None if there is none by threats alone.
    pub fn prove(
        &mut self,
        board: &mut SearchBoard,
        attacker: Mark,
        budget: &mut Budget,
    ) -> Result<Option<Win>, OutOfBudget> {
        self.children.clear();
        let entry = self.search(board, attacker, (INFINITE, INFINITE), budget)?;
        Ok(win(entry, board.to_move == attacker))
    }

    /// The same, if it is proven already.
    pub fn known(&self, board: &SearchBoard, attacker: Mark) -> Option<Win> {
        win(self.table.get(key(board.key(), attacker))?, board.to_move == attacker)
    }

    /// Searches until one of the node's numbers reaches its threshold.
    fn search(
        &mut self,
        board: &mut SearchBoard,
        attacker: Mark,
        (phi_threshold, delta_threshold): (u32, u32),
        budget: &mut Budget,
    ) -> Result<Entry, OutOfBudget> {
        let is_attacking = board.to_move == attacker;
        let moves = match board.situation() {
            Situation::Win { plies } => return Ok(Entry::succeeds(plies)),
            Situation::Lost => return Ok(Entry::fails(2)),
            Situation::Block(cell) => [cell].into_iter().collect(),
            Situation::Defend if is_attacking => board.threatening(board.defences()),
            Situation::Defend => board.defences(),
            Situation::Quiet if is_attacking => board.threatening(board.totals.free),
            Situation::Full if is_attacking => return Ok(Entry::fails(0)),
            Situation::Quiet | Situation::Full => return Ok(Entry::succeeds(0)),
        };
        budget.tick()?;
        let first = self.children.len();
        let top = moves.iter().map(|cell| board.ordering_score(cell)).max().unwrap_or(0);
        for cell in moves.iter() {
            let guess = || Entry {
                phi: 1,
                delta: 1 + ((top - board.ordering_score(cell)) / PRIORITY_STEP) as u32,
                plies: 0,
                best: None,
            };
            let known = self.table.get(key(board.key_after(cell), attacker));
            self.children.push((cell, known.unwrap_or_else(guess)));
        }

        let entry = loop {
            let (entry, next, runner_up) = combine(&self.children[first..], is_attacking);
            if entry.phi >= phi_threshold || entry.delta >= delta_threshold {
                break entry;
            }
            let (cell, child) = self.children[first + next];
            // A little past the runner-up, or the search would keep switching between the two.
            let thresholds = (
                delta_threshold - entry.delta + child.phi,
                phi_threshold.min(runner_up + runner_up / 4 + 1),
            );
            board.place(cell);
            let found = self.search(board, attacker, thresholds, budget);
            board.undo();
            self.children[first + next].1 = found?;
        };
        self.children.truncate(first);
        self.table.set(key(board.key(), attacker), entry);
        Ok(entry)
    }
}

fn win(entry: Entry, is_attacking: bool) -> Option<Win> {
    let left = if is_attacking { entry.phi } else { entry.delta };
    (left == 0).then_some(Win { plies: entry.plies, best: entry.best })
}

/// A node's entry from its children's, the child to search next, and the runner-up's number.
fn combine(children: &[(CellIndex, Entry)], is_attacking: bool) -> (Entry, usize, u32) {
    let (mut phi, mut delta, mut next, mut runner_up) = (INFINITE, 0, 0, INFINITE);
    for (index, (_, child)) in children.iter().enumerate() {
        delta += child.phi;
        if child.delta < phi {
            (runner_up, phi, next) = (phi, child.delta, index);
        } else {
            runner_up = runner_up.min(child.delta);
        }
    }
    // Only a result may be infinite, however large a sum grows.
    let delta = if phi == 0 { INFINITE } else { delta.min(INFINITE - 1) };
    let length = |(_, child): &&(CellIndex, Entry)| child.plies;
    let (decisive, least) = match (is_attacking, phi, delta) {
        (true, 0, _) => (children.iter().filter(|(_, it)| it.delta == 0).min_by_key(length), 0),
        // A defence that is not tried may still last four plies.
        (false, _, 0) => (children.iter().max_by_key(length), 4),
        _ => (None, 0),
    };
    let plies = decisive.map_or(0, |(_, child)| child.plies + 1).max(least);
    (Entry { phi, delta, plies, best: decisive.map(|&(cell, _)| cell) }, next, runner_up)
}
