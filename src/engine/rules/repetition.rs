//! How often a position of vanishing has come up, at a cost that does not grow with the game.
//!
//! A position is a run of six moves, which are the marks on the board. Recent positions are found
//! by reading the moves. Older ones are counted in a table, which a short game never needs.

use std::{
    collections::HashMap,
    hash::{Hash, Hasher},
    sync::Arc,
};

use crate::engine::{Cell, Mark};

pub(super) const MARKS_ON_BOARD: usize = 6;
/// Positions that begin within this many moves of the end are not in the table.
const RECENT_MOVES: usize = 32;

/// The marks from the oldest to the newest, and whose the oldest is.
type Key = ([Cell; MARKS_ON_BOARD], Mark);

#[derive(Clone, Debug, Default)]
pub(super) struct Repetitions {
    /// Copies of a position share the table, so that trying a move does not copy it.
    table: Option<Arc<HashMap<Key, u8>>>,
    /// The table counts the positions that begin within this many moves of the start.
    old_moves: usize,
}

fn key(moves: &[Cell], first: usize) -> Option<Key> {
    Some((*moves[first..].first_chunk()?, Mark::at_ply(first)))
}

impl Repetitions {
    /// How often the position after `moves` has come up, with the same player to move.
    pub fn occurrences(&self, moves: &[Cell]) -> usize {
        let Some(first) = moves.len().checked_sub(MARKS_ON_BOARD) else { return 0 };
        let old = self.table.as_ref().and_then(|table| table.get(&key(moves, first)?).copied());
        let with_same_mover = moves[self.old_moves..].windows(MARKS_ON_BOARD).rev().step_by(2);
        let recent = with_same_mover.filter(|&marks| marks == &moves[first..]).count();
        usize::from(old.unwrap_or(0)) + recent
    }

    /// Adds the positions that have become old. While the table is shared they stay recent.
    pub fn after_play(&mut self, moves: &[Cell]) {
        while self.old_moves + RECENT_MOVES < moves.len()
            && let Some(table) = Arc::get_mut(self.table.get_or_insert_default())
            && let Some(key) = key(moves, self.old_moves)
        {
            *table.entry(key).or_default() += 1;
            self.old_moves += 1;
        }
    }

    /// Removes the position that has become recent again, if one has.
    pub fn after_undo(&mut self, moves: &[Cell]) {
        if self.old_moves > moves.len().saturating_sub(RECENT_MOVES)
            && let Some(table) = &mut self.table
            && let Some(key) = key(moves, self.old_moves - 1)
        {
            Arc::make_mut(table).entry(key).and_modify(|count| *count -= 1);
            self.old_moves -= 1;
        }
    }

    /// The end of `moves` that is still needed, and the repetitions to go with that.
    pub fn without_old_moves<'a>(&self, moves: &'a [Cell]) -> (&'a [Cell], Self) {
        // Whole pairs are dropped, so that the same side is to move.
        let odd = self.old_moves % 2;
        (&moves[self.old_moves - odd..], Self { table: self.table.clone(), old_moves: odd })
    }
}

// The counts follow from the moves, so they play no part in comparing two positions.
impl PartialEq for Repetitions {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl Eq for Repetitions {}

impl Hash for Repetitions {
    fn hash<H: Hasher>(&self, _state: &mut H) {}
}
