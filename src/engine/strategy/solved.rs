//! Playing the 3×3 games, which are small enough to solve outright.

use std::{cmp::Reverse, sync::OnceLock};

use super::{Strategy, highest};
use crate::engine::{
    Analysis, Cell, Outcome, Position, Random, Value,
    limit::Budget,
    search::{Key, Solution, SolvedMove},
};

/// Hard sees an ending this many plies away. That is the whole of a game that fills its board.
const HARD_HORIZON: u16 = 9;

/// One game's solution, worked out when it is first needed.
pub struct Solved {
    key: Key,
    solution: OnceLock<Solution>,
}

impl Solved {
    pub const fn new(key: Key) -> Self {
        Self { key, solution: OnceLock::new() }
    }

    /// The key for a game in which the order of the moves does not matter.
    pub fn key_by_marks(position: &Position) -> u32 {
        let digit = |cell| position.mark_at(cell).map_or(0, |mark| mark.index() as u32 + 1);
        position.cells().fold(0, |key, cell| key * 3 + digit(cell))
    }

    fn moves(&self, position: &Position) -> Vec<SolvedMove> {
        self.solution.get_or_init(|| Solution::of(position.rules(), self.key)).moves(position)
    }
}

/// What a move does at once, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ImmediateEffect {
    Loses,
    Nothing,
    Blocks,
    Wins,
}

fn immediate_effect(position: &Position, cell: Cell) -> ImmediateEffect {
    let mover = position.to_move();
    let threats = position.rules().variant().threats(position, mover.other());
    match position.after(cell).and_then(|next| next.outcome()) {
        Some(Outcome::Win(winner)) if winner == mover => ImmediateEffect::Wins,
        Some(Outcome::Win(_)) => ImmediateEffect::Loses,
        _ if threats.iter().any(|threat| threat.cell == cell) => ImmediateEffect::Blocks,
        _ => ImmediateEffect::Nothing,
    }
}

/// How a move looks to a beginner: what it does at once, then how few cells it makes deadly.
fn medium_score(position: &Position, cell: Cell) -> (ImmediateEffect, Reverse<usize>) {
    let losing_cells =
        |next| position.rules().variant().losing_cells(&next, position.to_move()).len();
    (immediate_effect(position, cell), Reverse(position.after(cell).map_or(0, losing_cells)))
}

/// The best value first. Among equals, a block even when it is too late, then the best trap.
fn preference(position: &Position, solved: &SolvedMove) -> impl Ord + Copy + use<> {
    (
        position.real_value(solved.cell, solved.value),
        immediate_effect(position, solved.cell),
        solved.chances,
    )
}

impl Strategy for Solved {
    fn medium(&self, position: &Position) -> Vec<Cell> {
        highest(position.legal_moves().into_iter().map(|cell| (cell, medium_score(position, cell))))
    }

    fn hard(&self, position: &Position, _: &mut Budget, _: Random) -> Vec<Cell> {
        highest(self.moves(position).into_iter().map(|SolvedMove { cell, value, .. }| {
            let in_sight = value.plies().is_some_and(|plies| plies <= HARD_HORIZON);
            (cell, (if in_sight { value } else { Value::Draw }, medium_score(position, cell)))
        }))
    }

    fn expert(&self, position: &Position, _: &mut Budget, _: Random) -> Vec<Cell> {
        let moves = self.moves(position);
        highest(moves.iter().map(|solved| (solved.cell, preference(position, solved))))
    }

    fn analyze(&self, position: &Position, _: &mut Budget) -> Analysis {
        let mut moves = self.moves(position);
        moves.sort_by_cached_key(|solved| Reverse(preference(position, solved)));
        Analysis::new(moves.into_iter().map(|solved| (solved.cell, Some(solved.value))).collect())
    }
}
