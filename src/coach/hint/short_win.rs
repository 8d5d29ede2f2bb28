//! Finding how quickly a win can be forced. An analysis gives only an upper bound.

use super::{eval::Eval, planner::Planner, solver::plies_of};
use crate::engine::{Breadth, Budget, Cell, OutOfBudget, Position, Size, Value, WinWithin};

/// A player can be expected to see a win or a loss of this many turns.
pub(crate) const SHORT_TURNS: u16 = 4;
/// A win that takes one turn more is as good as a short one, and such a loss is no better.
pub(crate) const NEARLY_SHORT_TURNS: u16 = SHORT_TURNS + 1;
const MAX_NODES: u64 = 10_000;

impl Planner<'_> {
    /// The first of `moves` with the quickest win by threats, if that is nearly short and is
    /// quicker than what is `known`.
    pub fn quicker_win(
        &mut self,
        position: &Position,
        moves: &[Cell],
        known: Eval,
    ) -> Option<(Cell, Eval)> {
        let max_turns = match known {
            // On 3×3 every length is exact.
            _ if position.size() == Size::CLASSIC => return None,
            Eval::Proven(win @ Value::Win { .. }) => NEARLY_SHORT_TURNS.min(win.turns() - 1),
            Eval::Proven(_) => return None,
            Eval::Estimate(_) => NEARLY_SHORT_TURNS,
        };
        let mut budget = self.limit.start();
        let found = budget
            .capped(MAX_NODES, |budget| self.quickest_win(position, moves, max_turns, budget));
        found.ok().flatten()
    }

    fn quickest_win(
        &mut self,
        position: &Position,
        moves: &[Cell],
        max_turns: u16,
        budget: &mut Budget,
    ) -> Result<Option<(Cell, Eval)>, OutOfBudget> {
        let attacker = position.to_move();
        let within = |plies| WinWithin { attacker, plies, breadth: Breadth::Forcing };
        for turns in 1..=max_turns {
            let plies = plies_of(turns, position.rules());
            if !self.engine.wins_within(position, within(plies), budget)? {
                continue;
            }
            for &cell in moves {
                if let Some(after) = position.after(cell)
                    && self.engine.wins_within(&after, within(plies - 1), budget)?
                {
                    return Ok(Some((cell, Eval::Proven(Value::Win { plies }))));
                }
            }
        }
        Ok(None)
    }
}
