//! An exact AND/OR search for whether one player can force a win, with forced moves, move
//! domination, pairing strategies and the Erdős–Selfridge bound as cut-offs.
//!
//! Asked for both players, it gives a value. It handles any position with at most 64 free cells
//! that still matter. Its proofs are sound because it skips a move only where that cannot change
//! the answer.

use std::collections::BTreeSet;

use super::{
    line_sets::{self, CellMask, Threats, Turn},
    table::{Packed, TranspositionTable},
};
use crate::engine::{
    Cell, Mark, Position, Shape, Value,
    analysis::RatedMove,
    limit::{Budget, OutOfBudget},
};

/// More plies than any game here can last.
const UNLIMITED: u16 = 200;
/// What is spent on looking for a quicker win than the first one found.
const SHORTENING_NODES: u64 = 4_000;
/// What each move gets at first. It grows every round, so a hard move cannot use up the budget.
const FIRST_ROUND_NODES: u64 = 2_000;

/// Within how many plies the attacker wins, if they can.
type PliesToWin = Option<u16>;

#[derive(Clone, Copy)]
enum Entry {
    WinsIn(u16),
    NoWinWithin(u16),
}

impl Packed for Entry {
    fn pack(self) -> u64 {
        match self {
            Self::WinsIn(plies) => u64::from(plies) | 1 << 16,
            Self::NoWinWithin(plies) => plies.into(),
        }
    }

    fn unpack(bits: u64) -> Self {
        if bits >> 16 == 1 { Self::WinsIn(bits as u16) } else { Self::NoWinWithin(bits as u16) }
    }
}

/// A position as the lines that each side can still complete.
#[derive(Clone)]
struct ProofNode {
    attack: Vec<CellMask>,
    defence: Vec<CellMask>,
    turn: Turn,
    /// The attacker must win within this many plies.
    within: u16,
}

impl ProofNode {
    /// The position after the player to move takes `cell`, which is empty for a useless move.
    fn after(&self, cell: CellMask) -> Self {
        let advanced = |lines: &[CellMask]| lines.iter().map(|line| line & !cell).collect();
        let blocked = |lines: &[CellMask]| {
            let mut lines = lines.to_vec();
            lines.retain(|line| line & cell == 0);
            lines
        };
        let within = if self.within == UNLIMITED { UNLIMITED } else { self.within - 1 };
        let (attack, defence, turn) = match self.turn {
            Turn::Attacker => (advanced(&self.attack), blocked(&self.defence), Turn::Defender),
            Turn::Defender => (blocked(&self.attack), advanced(&self.defence), Turn::Attacker),
        };
        Self { attack, defence, turn, within }
    }

    /// Positions that differ only in cells that no longer matter share a key.
    fn key(&self) -> u64 {
        let attack = line_sets::hash_lines(&self.attack, 0x9e37_79b9_7f4a_7c15);
        let defence = line_sets::hash_lines(&self.defence, 0x3c6e_f372_fe94_f82a);
        attack ^ defence ^ self.turn as u64
    }
}

pub struct Prover {
    /// The free cells that lie on an open line. A cell's place here is its bit.
    cells: Vec<Cell>,
    own: Vec<CellMask>,
    opposing: Vec<CellMask>,
    table: TranspositionTable<Entry>,
}

impl Prover {
    /// None if too many cells still matter.
    pub fn new(shape: Shape, position: &Position) -> Option<Self> {
        let open_lines = |mark: Mark| {
            let lines = shape.size().lines(shape.goal());
            lines.filter(move |l| l.cells().all(|c| position.mark_at(c) != Some(mark.other())))
        };
        let mut live = BTreeSet::new();
        for line in Mark::BOTH.into_iter().flat_map(open_lines) {
            live.extend(line.cells().filter(|&cell| position.mark_at(cell).is_none()));
            if live.len() > CellMask::BITS as usize {
                return None;
            }
        }
        let cells: Vec<Cell> = live.into_iter().collect();
        let sets = |mark| {
            open_lines(mark).map(|line| line.cells().map(|c| bit_of(&cells, c)).sum()).collect()
        };
        let (own, opposing) = (sets(position.to_move()), sets(position.to_move().other()));
        Some(Self { cells, own, opposing, table: TranspositionTable::new() })
    }

    /// Whether the player to move can force a win. If so, one winning move gets its value.
    pub fn find_win(
        &mut self,
        moves: &mut [RatedMove],
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        if moves.iter().any(|(_, value)| value.is_some_and(|value| value > Value::Draw)) {
            return Ok(true);
        }
        let node = self.node(Turn::Attacker);
        let found = self.quickest(&node, budget, |prover, node, budget| {
            prover.winning_move(&node, CellMask::MAX, budget)
        })?;
        let Some((plies, bit)) = found else { return Ok(false) };
        for (_, value) in moves.iter_mut().filter(|(cell, _)| *cell == self.cells[bit]) {
            *value = Some(Value::Win { plies });
        }
        Ok(true)
    }

    /// Values as many moves as the budget allows, given that none of them wins.
    pub fn rate_without_win(&mut self, moves: &mut [RatedMove], budget: &mut Budget) {
        self.rate_in_rounds(moves, budget, Self::draw_or_loss);
    }

    /// Values as many moves as the budget allows.
    pub fn rate_after_win(&mut self, moves: &mut [RatedMove], budget: &mut Budget) {
        self.rate_in_rounds(moves, budget, |prover, cell, budget| {
            match prover.plies_to_win(Turn::Attacker, cell, budget)? {
                Some(plies) => Ok(Value::Win { plies }),
                None => prover.draw_or_loss(cell, budget),
            }
        });
    }

    fn rate_in_rounds(
        &mut self,
        moves: &mut [RatedMove],
        budget: &mut Budget,
        rate: impl Fn(&mut Self, Cell, &mut Budget) -> Result<Value, OutOfBudget>,
    ) {
        let mut allowance = FIRST_ROUND_NODES + SHORTENING_NODES;
        while !budget.is_spent() && moves.iter().any(|(_, value)| value.is_none()) {
            for (cell, value) in moves.iter_mut().filter(|(_, value)| value.is_none()) {
                *value = budget.capped(allowance, |budget| rate(self, *cell, budget)).ok();
            }
            allowance = allowance.saturating_mul(4);
        }
    }

    fn draw_or_loss(&mut self, cell: Cell, budget: &mut Budget) -> Result<Value, OutOfBudget> {
        let plies = self.plies_to_win(Turn::Defender, cell, budget)?;
        Ok(plies.map_or(Value::Draw, |plies| Value::Loss { plies }))
    }

    /// The attacker's win once the player to move, in `role`, has played `cell`.
    fn plies_to_win(
        &mut self,
        role: Turn,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<PliesToWin, OutOfBudget> {
        let node = self.node(role).after(bit_of(&self.cells, cell));
        let found = self.quickest(&node, budget, |prover, node, budget| {
            Ok(prover.solve(node, budget)?.map(|plies| (plies, ())))
        })?;
        Ok(found.map(|(plies, ())| plies + 1))
    }

    fn node(&self, turn: Turn) -> ProofNode {
        let (own, opposing) = (self.own.clone(), self.opposing.clone());
        let (attack, defence) =
            if turn == Turn::Attacker { (own, opposing) } else { (opposing, own) };
        ProofNode { attack, defence, turn, within: UNLIMITED }
    }

    /// Asks `question` without a time limit on the win, then briefly with ever longer ones.
    fn quickest<T>(
        &mut self,
        node: &ProofNode,
        budget: &mut Budget,
        question: impl Fn(&mut Self, ProofNode, &mut Budget) -> Result<Option<(u16, T)>, OutOfBudget>,
    ) -> Result<Option<(u16, T)>, OutOfBudget> {
        let Some(first) = question(self, node.clone(), budget)? else { return Ok(None) };
        let shorter = (2 - first.0 % 2..first.0).step_by(2);
        let quicker = budget.capped(SHORTENING_NODES, |budget| {
            let mut answers =
                shorter.map(|within| question(self, ProofNode { within, ..node.clone() }, budget));
            answers.find_map(Result::transpose).and_then(Result::ok)
        });
        Ok(Some(quicker.unwrap_or(first)))
    }

    fn solve(
        &mut self,
        mut node: ProofNode,
        budget: &mut Budget,
    ) -> Result<PliesToWin, OutOfBudget> {
        budget.tick()?;
        let attacks_left = (node.within + u16::from(node.turn == Turn::Attacker)) / 2;
        if node.within < UNLIMITED {
            node.attack.retain(|line| line.count_ones() <= attacks_left.into());
        }
        let (attack, defence) = (Threats::of(&node.attack), Threats::of(&node.defence));
        let (mover, waiter) = match node.turn {
            Turn::Attacker => (&attack, &defence),
            Turn::Defender => (&defence, &attack),
        };
        let ends_in = |plies, winner_moves: bool| {
            let attacker_wins = winner_moves == (node.turn == Turn::Attacker);
            Ok((attacker_wins && plies <= node.within).then_some(plies))
        };
        if mover.wins != 0 {
            return ends_in(1, true);
        }
        if waiter.wins.count_ones() > 1 {
            return ends_in(2, false);
        }
        if waiter.wins == 0 && mover.doubles != 0 {
            return ends_in(3, true);
        }
        if line_sets::can_be_blocked(&mut node.attack, node.turn) {
            return Ok(None);
        }
        if waiter.wins != 0 {
            return Ok(self.solve(node.after(waiter.wins), budget)?.map(|plies| plies + 1));
        }

        let key = node.key();
        match self.table.get(key) {
            Some(Entry::WinsIn(plies)) if plies <= node.within => return Ok(Some(plies)),
            Some(Entry::NoWinWithin(plies)) if plies >= node.within => return Ok(None),
            _ => {}
        }
        let answer = match node.turn {
            Turn::Attacker => {
                let allowed = defence.refutations(&node.defence) | attack.threats;
                self.winning_move(&node, allowed, budget)?.map(|(plies, _)| plies)
            }
            Turn::Defender => {
                let allowed = attack.refutations(&node.attack) | defence.threats;
                self.longest_defence(&node, allowed, budget)?
            }
        };
        self.table.set(key, answer.map_or(Entry::NoWinWithin(node.within), Entry::WinsIn));
        Ok(answer)
    }

    /// The plies to the attacker's win, and the bit of the move that starts it.
    fn winning_move(
        &mut self,
        node: &ProofNode,
        allowed: CellMask,
        budget: &mut Budget,
    ) -> Result<Option<(u16, usize)>, OutOfBudget> {
        for bit in line_sets::ranked_moves(&node.attack, &node.defence, allowed) {
            if let Some(plies) = self.solve(node.after(1 << bit), budget)? {
                return Ok(Some((plies + 1, bit)));
            }
        }
        Ok(None)
    }

    fn longest_defence(
        &mut self,
        node: &ProofNode,
        allowed: CellMask,
        budget: &mut Budget,
    ) -> Result<PliesToWin, OutOfBudget> {
        // With no threat on the board yet, even a move that is not tried lasts four plies.
        let mut longest = 4;
        for bit in line_sets::ranked_moves(&node.attack, &node.defence, allowed) {
            let Some(plies) = self.solve(node.after(1 << bit), budget)? else { return Ok(None) };
            longest = longest.max(plies + 1);
        }
        Ok(Some(longest))
    }
}

/// The set that holds just `cell`, or nothing if that cell no longer matters.
fn bit_of(cells: &[Cell], cell: Cell) -> CellMask {
    cells.binary_search(&cell).map_or(0, |bit| 1 << bit)
}
