//! Victory by continuous threats (VCT), by depth-first proof-number search (df-pn).
//!
//! The attacker plays only fours and open threes, so a failure proves nothing. A success is a
//! proof, because the defender tries every move that [`SearchBoard::defences`] gives, which are
//! all the fours of their own and all that spoil the threat. Any other move loses in four plies.

use super::{
    board::SearchBoard,
    cell_set::{CellIndex, CellSet},
    tactics::{PLIES_TO_LOSE_TO_DOUBLE, PLIES_TO_LOSE_TO_FOUR, Situation},
};
use crate::engine::{
    Mark,
    limit::{Budget, OutOfBudget},
    search::table::{Packed, TranspositionTable},
};

const PROOF_NUMBER_BITS: u32 = 20;
const INFINITE: u32 = (1 << PROOF_NUMBER_BITS) - 1;
/// A new child's `delta` starts one higher for each step that its priority is below the best.
const PRIORITY_STEP: i32 = 24;

/// A node's proof and disproof numbers in negamax form, for the player to move. The attacker
/// succeeds by winning, and the defender by not losing.
#[derive(Clone, Copy)]
struct Entry {
    /// The estimated work to prove that the mover succeeds. It is 0 once that is proven.
    phi: u32,
    /// The estimated work to prove that the mover fails. It is 0 once that is proven.
    delta: u32,
    /// Once the attacker's win is proven: how long it takes, and the best move here.
    plies: u16,
    best: Option<CellIndex>,
}

impl Entry {
    const PLIES_BITS: u32 = 12;
    const PLIES_SHIFT: u32 = 2 * PROOF_NUMBER_BITS;
    const BEST_SHIFT: u32 = Self::PLIES_SHIFT + Self::PLIES_BITS;

    fn new(phi: u32, delta: u32) -> Self {
        Self { phi, delta, plies: 0, best: None }
    }

    fn succeeds(plies: u16) -> Self {
        Self { phi: 0, delta: INFINITE, plies, best: None }
    }

    fn fails(plies: u16) -> Self {
        Self { phi: INFINITE, delta: 0, plies, best: None }
    }

    fn attackers_win(self, is_attacking: bool) -> Option<Win> {
        let proof_number = if is_attacking { self.phi } else { self.delta };
        (proof_number == 0).then_some(Win { plies: self.plies, best: self.best })
    }
}

impl Packed for Entry {
    fn pack(self) -> u64 {
        let best = self.best.map_or(0, |cell| cell.index() as u64 + 1);
        u64::from(self.phi)
            | u64::from(self.delta) << PROOF_NUMBER_BITS
            | u64::from(self.plies) << Self::PLIES_SHIFT
            | best << Self::BEST_SHIFT
    }

    fn unpack(bits: u64) -> Self {
        Self {
            phi: bits as u32 & INFINITE,
            delta: (bits >> PROOF_NUMBER_BITS) as u32 & INFINITE,
            plies: (bits >> Self::PLIES_SHIFT) as u16 & ((1 << Self::PLIES_BITS) - 1),
            best: ((bits >> Self::BEST_SHIFT) as u16).checked_sub(1).map(CellIndex::from_index),
        }
    }
}

#[derive(Clone, Copy)]
struct Child {
    cell: CellIndex,
    entry: Entry,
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
    children: Vec<Child>,
}

/// The two attackers share the table, so their keys must differ.
fn key(board_key: u64, attacker: Mark) -> u64 {
    if attacker == Mark::X { board_key } else { !board_key }
}

impl VctSearch {
    pub fn new() -> Self {
        Self { table: TranspositionTable::new(), children: Vec::new() }
    }

    /// The attacker's win, whoever is to move, if there is one by threats alone.
    pub fn prove(
        &mut self,
        board: &mut SearchBoard,
        attacker: Mark,
        budget: &mut Budget,
    ) -> Result<Option<Win>, OutOfBudget> {
        self.children.clear();
        let entry = self.search(board, attacker, INFINITE, INFINITE, budget)?;
        Ok(entry.attackers_win(board.to_move == attacker))
    }

    /// The attacker's win, if the table already holds a proof of it.
    pub fn known(&self, board: &SearchBoard, attacker: Mark) -> Option<Win> {
        let entry = self.table.get(key(board.key(), attacker))?;
        entry.attackers_win(board.to_move == attacker)
    }

    /// Searches until the node's `phi` or `delta` reaches its threshold.
    fn search(
        &mut self,
        board: &mut SearchBoard,
        attacker: Mark,
        phi_threshold: u32,
        delta_threshold: u32,
        budget: &mut Budget,
    ) -> Result<Entry, OutOfBudget> {
        let is_attacking = board.to_move == attacker;
        let moves = match board.situation() {
            Situation::Win { plies } => return Ok(Entry::succeeds(plies)),
            Situation::Lost => return Ok(Entry::fails(PLIES_TO_LOSE_TO_FOUR)),
            Situation::Block(cell) => CellSet::single(cell),
            Situation::Defend if is_attacking => board.threatening(board.defences()),
            Situation::Defend => board.defences(),
            Situation::Quiet if is_attacking => board.threatening(board.totals.free),
            Situation::Full if is_attacking => return Ok(Entry::fails(0)),
            Situation::Quiet | Situation::Full => return Ok(Entry::succeeds(0)),
        };
        budget.tick()?;
        let first = self.children.len();
        self.expand(board, attacker, moves);

        let entry = loop {
            let ChildTotals { phi, delta, most_proving, second_delta } =
                ChildTotals::of(&self.children[first..]);
            if phi >= phi_threshold || delta >= delta_threshold {
                break conclude(phi, delta, &self.children[first..], is_attacking);
            }
            let child = self.children[first + most_proving];
            let child_phi_threshold = delta_threshold - delta + child.entry.phi;
            // The 1 + ε trick: go a quarter past the second best child, or the search would keep
            // switching between the two.
            let child_delta_threshold = phi_threshold.min(second_delta + second_delta / 4 + 1);
            board.place(child.cell);
            let result =
                self.search(board, attacker, child_phi_threshold, child_delta_threshold, budget);
            board.undo();
            self.children[first + most_proving].entry = result?;
        };
        self.children.truncate(first);
        self.table.set(key(board.key(), attacker), entry);
        Ok(entry)
    }

    /// Pushes a child for each of `moves`, with its numbers from the table or else guessed.
    fn expand(&mut self, board: &SearchBoard, attacker: Mark, moves: CellSet) {
        let top_priority = moves.iter().map(|cell| board.ordering_score(cell)).max().unwrap_or(0);
        for cell in moves.iter() {
            let entry = self.table.get(key(board.key_after(cell), attacker)).unwrap_or_else(|| {
                let steps_below = (top_priority - board.ordering_score(cell)) / PRIORITY_STEP;
                Entry::new(1, 1 + steps_below as u32)
            });
            self.children.push(Child { cell, entry });
        }
    }
}

/// What a node's children come to.
struct ChildTotals {
    /// The least `delta` of a child.
    phi: u32,
    /// The sum of the children's `phi`.
    delta: u32,
    /// The index of the child with the least `delta`, which is searched next.
    most_proving: usize,
    /// The least `delta` of the other children.
    second_delta: u32,
}

impl ChildTotals {
    fn of(children: &[Child]) -> Self {
        let mut node = Self { phi: INFINITE, delta: 0, most_proving: 0, second_delta: INFINITE };
        for (index, Child { entry, .. }) in children.iter().enumerate() {
            node.delta += entry.phi;
            if entry.delta < node.phi {
                node.second_delta = node.phi;
                node.phi = entry.delta;
                node.most_proving = index;
            } else {
                node.second_delta = node.second_delta.min(entry.delta);
            }
        }
        // Infinity means a proof, so a sum that is merely large stays below it.
        node.delta = if node.phi == 0 { INFINITE } else { node.delta.min(INFINITE - 1) };
        node
    }
}

/// A node's entry. If the attacker wins, it names their quickest win or the longest defence.
fn conclude(phi: u32, delta: u32, children: &[Child], is_attacking: bool) -> Entry {
    let mut entry = Entry::new(phi, delta);
    if entry.attackers_win(is_attacking).is_none() {
        return entry;
    }
    let best = if is_attacking {
        children.iter().filter(|child| child.entry.delta == 0).min_by_key(|child| child.entry.plies)
    } else {
        children.iter().max_by_key(|child| child.entry.plies)
    };
    entry.best = best.map(|child| child.cell);
    entry.plies = best.map_or(0, |child| child.entry.plies + 1);
    if !is_attacking {
        // A defence that is not tried may still last this long.
        entry.plies = entry.plies.max(PLIES_TO_LOSE_TO_DOUBLE);
    }
    entry
}
