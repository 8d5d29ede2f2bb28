//! A depth-bounded AND/OR search for a win in so many moves, as chess problems are solved.
//!
//! Both answers are proofs. The defender tries every move but those that
//! [`SearchBoard::defences`] rules out. The attacker skips only cells that lie on no line which
//! either side could complete in the moves that are left.

use std::cmp::Reverse;

use super::{
    board::SearchBoard,
    cell_set::{CellIndex, CellSet},
    patterns::Pattern,
    table::{Packed, TranspositionTable},
    tactics::Situation,
};
use crate::engine::{
    Mark, Position,
    limit::{Budget, OutOfBudget},
    search::{Breadth, WinWithin},
};

/// What is known of the attacker's win, in their own moves.
#[derive(Clone, Copy)]
struct Entry {
    none_within: u16,
    wins_within: u16,
}

impl Packed for Entry {
    fn pack(self) -> u64 {
        u64::from(self.none_within) | u64::from(self.wins_within) << 16
    }

    fn unpack(bits: u64) -> Self {
        Self { none_within: bits as u16, wins_within: (bits >> 16) as u16 }
    }
}

pub struct BoundedSearch {
    board: SearchBoard,
    table: TranspositionTable<Entry>,
}

impl BoundedSearch {
    pub fn new(board: SearchBoard) -> Self {
        Self { board, table: TranspositionTable::new() }
    }

    pub fn wins_within(
        &mut self,
        position: &Position,
        question: WinWithin,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        self.board.go_to(position);
        let turns = question.turns(position.to_move());
        if position.to_move() == question.attacker {
            self.attack(turns, question.breadth, budget)
        } else {
            self.defend(turns, question.breadth, budget)
        }
    }

    fn attack(
        &mut self,
        turns: u16,
        breadth: Breadth,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let moves = match self.board.situation() {
            Situation::Win { plies } => return Ok(plies < 2 * turns),
            Situation::Block(cell) if turns > 1 => CellSet::from_iter([cell]),
            Situation::Defend if turns > 2 => self.board.defences(),
            Situation::Quiet if turns > 2 => self.board.totals.free,
            _ => return Ok(false),
        };
        // The two breadths give different answers, so they must not share entries.
        let key = if breadth == Breadth::Full { self.board.key() } else { !self.board.key() };
        let mut entry =
            self.table.get(key).unwrap_or(Entry { none_within: 0, wins_within: u16::MAX });
        if turns <= entry.none_within || turns >= entry.wins_within {
            return Ok(turns >= entry.wins_within);
        }
        let is_forced = moves.iter().nth(1).is_none();
        let mut moves = Vec::from_iter(
            moves.iter().filter(|&cell| is_forced || self.can_matter(cell, turns, breadth)),
        );
        moves.sort_by_cached_key(|&cell| Reverse(self.board.attack_score(cell)));
        let mut wins = false;
        for cell in moves {
            wins = self.after(cell, budget, |it, budget| it.defend(turns - 1, breadth, budget))?;
            if wins {
                break;
            }
        }
        *(if wins { &mut entry.wins_within } else { &mut entry.none_within }) = turns;
        self.table.set(key, entry);
        Ok(wins)
    }

    /// Whether the attacker wins against every defence.
    fn defend(
        &mut self,
        turns: u16,
        breadth: Breadth,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let mut moves = match self.board.situation() {
            Situation::Lost => return Ok(turns > 0),
            Situation::Block(cell) if turns > 1 => CellSet::from_iter([cell]),
            Situation::Defend if turns > 1 => self.board.defences(),
            Situation::Quiet if turns > 2 && breadth == Breadth::Full => self.board.totals.free,
            _ => return Ok(false),
        };
        // The first defence nearly always holds, so they are not sorted beforehand.
        while let Some(cell) = moves.iter().max_by_key(|&cell| self.board.ordering_score(cell)) {
            moves.toggle(cell);
            if !self.after(cell, budget, |it, budget| it.attack(turns, breadth, budget))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn can_matter(&self, cell: CellIndex, turns: u16, breadth: Breadth) -> bool {
        let attacker = self.board.to_move;
        // The weakest pattern that so many moves, this one included, can complete.
        let least = |turns| match turns {
            ..=3 => Pattern::Three,
            4 => Pattern::Two,
            _ => Pattern::Sparse,
        };
        let reaches = |mark: Mark, turns| {
            self.board.patterns(cell, mark).into_iter().any(|it| it >= least(turns))
        };
        match breadth {
            Breadth::Forcing => self.board.profile(cell, attacker).threatens,
            // With three moves left, the first must be a threat.
            Breadth::Full => {
                reaches(attacker, turns) || (turns > 3 && reaches(attacker.other(), turns - 1))
            }
        }
    }

    fn after(
        &mut self,
        cell: CellIndex,
        budget: &mut Budget,
        search: impl FnOnce(&mut Self, &mut Budget) -> Result<bool, OutOfBudget>,
    ) -> Result<bool, OutOfBudget> {
        budget.tick()?;
        self.board.place(cell);
        let found = search(self, budget);
        self.board.undo();
        found
    }
}
