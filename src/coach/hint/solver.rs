//! Exact questions about the length of a win, for puzzles and lessons.
//!
//! A ply is one move by either side. A win's length in turns counts only the winner's moves.

use std::mem;

use crate::engine::{
    Breadth, Budget, Cell, Engine, Kind, Limit, Mark, OutOfBudget, Position, Rules, WinWithin,
};

/// The marks still to be placed in a win of `turns`. In misère the loser places the last.
pub(crate) fn plies_of(turns: u16, rules: Rules) -> u16 {
    if rules.kind() == Kind::Misere { 2 * turns } else { (2 * turns).saturating_sub(1) }
}

pub(crate) struct Solver<'a> {
    engine: Engine,
    limit: &'a Limit,
    budget: Budget<'a>,
}

impl<'a> Solver<'a> {
    /// Only the stop flag of `limit` counts, so that no answer depends on the clock.
    pub fn new(limit: &'a Limit) -> Self {
        Self { engine: Engine::default(), limit, budget: limit.start_with_nodes(u64::MAX) }
    }

    /// Runs `work` on at most `nodes`.
    pub fn capped<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = mem::replace(&mut self.budget, self.limit.start_with_nodes(nodes));
        let result = work(self);
        self.budget = outer;
        result
    }

    /// Whether `attacker` can force a win within `plies`.
    pub fn wins(
        &mut self,
        position: &Position,
        attacker: Mark,
        plies: u16,
    ) -> Result<bool, OutOfBudget> {
        let question = WinWithin { attacker, plies, breadth: Breadth::Full };
        self.engine.wins_within(position, question, &mut self.budget)
    }

    /// The turns in the quickest win for the player to move, if it takes at most `max_turns`.
    pub fn shortest(
        &mut self,
        position: &Position,
        max_turns: u16,
        breadth: Breadth,
    ) -> Result<Option<u16>, OutOfBudget> {
        let attacker = position.to_move();
        for turns in 1..=max_turns {
            let plies = plies_of(turns, position.rules());
            let question = WinWithin { attacker, plies, breadth };
            if self.engine.wins_within(position, question, &mut self.budget)? {
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    /// Whether playing `cell` wins within `turns`, this one included.
    pub fn solves(
        &mut self,
        position: &Position,
        cell: Cell,
        turns: u16,
    ) -> Result<bool, OutOfBudget> {
        let Some(after) = position.after(cell) else { return Ok(false) };
        let plies_left = plies_of(turns, position.rules()) - 1;
        self.wins(&after, position.to_move(), plies_left)
    }

    /// The first of `moves` that delays the opponent's win the longest, looking `turns` ahead.
    pub fn most_stubborn(
        &mut self,
        position: &Position,
        moves: &[Cell],
        turns: u16,
    ) -> Result<Option<Cell>, OutOfBudget> {
        let attacker = position.to_move().other();
        let rules = position.rules();
        let mut best = None;
        // The attacker needs at least this many turns to win against `best`.
        let mut needed = 0;
        for &cell in moves {
            let Some(after) = position.after(cell) else { continue };
            best = best.or(Some(cell));
            while needed <= turns && !self.wins(&after, attacker, plies_of(needed, rules))? {
                best = Some(cell);
                needed += 1;
            }
        }
        Ok(best)
    }
}
