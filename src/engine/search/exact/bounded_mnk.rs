//! A depth-bounded AND/OR search for a win in so many moves, as chess problems are solved.
//!
//! Both answers are proofs. The defender tries every move but those that
//! [`SearchBoard::defences`] rules out. The attacker skips only cells that lie on no line which
//! either side could complete in the moves that are left.

use std::cmp::Reverse;

use super::bounded::{Breadth, WinWithin};
use crate::engine::{
    Mark, Position,
    limit::{Budget, OutOfBudget},
    search::{
        CellIndex, SearchBoard,
        mnk::{CellSet, LinePattern, Situation},
        table::{Packed, TranspositionTable},
    },
};

/// What is known of the attacker's win, in their own moves.
#[derive(Clone, Copy)]
struct Entry {
    no_win_within: u16,
    wins_within: u16,
}

impl Entry {
    const UNKNOWN: Self = Self { no_win_within: 0, wins_within: u16::MAX };
}

impl Packed for Entry {
    fn pack(self) -> u64 {
        u64::from(self.no_win_within) | u64::from(self.wins_within) << u16::BITS
    }

    fn unpack(bits: u64) -> Self {
        Self { no_win_within: bits as u16, wins_within: (bits >> u16::BITS) as u16 }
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

    /// Whether the attacker, who is to move, wins in `turns` moves of their own. Without a five or
    /// a double threat to play, that takes two moves if the first is a block, and otherwise three.
    fn attack(
        &mut self,
        turns: u16,
        breadth: Breadth,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let moves = match self.board.situation() {
            Situation::Win { plies } => return Ok(plies < 2 * turns),
            Situation::Block(cell) if turns > 1 => CellSet::single(cell),
            Situation::Defend if turns > 2 => self.board.defences(),
            Situation::Quiet if turns > 2 => self.board.totals.free,
            _ => return Ok(false),
        };
        // The two breadths give different answers, so they must not share entries.
        let key = if breadth == Breadth::Full { self.board.key() } else { !self.board.key() };
        let entry = self.table.get(key).unwrap_or(Entry::UNKNOWN);
        if turns >= entry.wins_within {
            return Ok(true);
        }
        if turns <= entry.no_win_within {
            return Ok(false);
        }
        let is_forced = moves.iter().nth(1).is_none();
        let mut moves: Vec<CellIndex> = moves
            .iter()
            .filter(|&cell| is_forced || self.can_matter(cell, turns, breadth))
            .collect();
        moves.sort_by_cached_key(|&cell| Reverse(self.board.attack_score(cell)));
        for cell in moves {
            budget.tick()?;
            self.board.place(cell);
            let result = self.defend(turns - 1, breadth, budget);
            self.board.undo();
            if result? {
                self.table.set(key, Entry { wins_within: turns, ..entry });
                return Ok(true);
            }
        }
        self.table.set(key, Entry { no_win_within: turns, ..entry });
        Ok(false)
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
            Situation::Block(cell) if turns > 1 => CellSet::single(cell),
            Situation::Defend if turns > 1 => self.board.defences(),
            Situation::Quiet if turns > 2 && breadth == Breadth::Full => self.board.totals.free,
            _ => return Ok(false),
        };
        // The first defence nearly always holds, so they are not sorted beforehand.
        while let Some(cell) = moves.iter().max_by_key(|&cell| self.board.ordering_score(cell)) {
            moves.toggle(cell);
            budget.tick()?;
            self.board.place(cell);
            let attacker_wins = self.attack(turns, breadth, budget);
            self.board.undo();
            if !attacker_wins? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the attacker need try `cell`, with `turns` moves left.
    fn can_matter(&self, cell: CellIndex, turns: u16, breadth: Breadth) -> bool {
        let attacker = self.board.to_move;
        match breadth {
            Breadth::Forcing => self.board.profile(cell, attacker).threatens,
            Breadth::Full => {
                // With three moves left the first must be a threat, so there is no time to block.
                let has_time_to_block = turns > 3;
                self.could_complete(cell, attacker, turns)
                    || (has_time_to_block && self.could_complete(cell, attacker.other(), turns - 1))
            }
        }
    }

    /// Whether `mark` might complete a line through `cell` in `turns` moves, `cell` included.
    fn could_complete(&self, cell: CellIndex, mark: Mark, turns: u16) -> bool {
        let weakest = match turns {
            ..=3 => LinePattern::Three,
            4 => LinePattern::Two,
            _ => LinePattern::Sparse,
        };
        self.board.patterns(cell, mark).into_iter().any(|pattern| pattern >= weakest)
    }
}
