//! Exact questions about the length of a win, for puzzles and lessons.

use crate::engine::{
    Cell, Engine, Kind, Mark, Position, Rules,
    limit::{Budget, OutOfBudget},
    search::{Breadth, WinWithin},
};

/// The marks still to be placed in a win of `turns`. In misère the loser places the last.
pub(super) fn plies_of(turns: u16, rules: Rules) -> u16 {
    (2 * turns).saturating_sub(u16::from(rules.kind() != Kind::Misere))
}

#[derive(Default)]
pub(super) struct Solver(Engine);

impl Solver {
    pub fn wins(
        &mut self,
        position: &Position,
        attacker: Mark,
        plies: u16,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        self.0.wins_within(position, WinWithin { attacker, plies, breadth: Breadth::Full }, budget)
    }

    /// The length of the quickest win for the player to move, if it takes at most `most` turns.
    pub fn shortest(
        &mut self,
        position: &Position,
        most: u16,
        breadth: Breadth,
        budget: &mut Budget,
    ) -> Result<Option<u16>, OutOfBudget> {
        for turns in 1..=most {
            let (attacker, plies) = (position.to_move(), plies_of(turns, position.rules()));
            if self.0.wins_within(position, WinWithin { attacker, plies, breadth }, budget)? {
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
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let Some(after) = position.after(cell) else { return Ok(false) };
        self.wins(&after, position.to_move(), plies_of(turns, position.rules()) - 1, budget)
    }

    /// Of `moves`, the first of those that hold out longest against the opponent, who has `turns`.
    pub fn most_stubborn(
        &mut self,
        position: &Position,
        moves: &[Cell],
        turns: u16,
        budget: &mut Budget,
    ) -> Result<Option<Cell>, OutOfBudget> {
        let (attacker, rules) = (position.to_move().other(), position.rules());
        let (mut best, mut lasts) = (None, 0);
        for (cell, after) in moves.iter().filter_map(|&cell| Some((cell, position.after(cell)?))) {
            best = best.or(Some(cell));
            while lasts <= turns && !self.wins(&after, attacker, plies_of(lasts, rules), budget)? {
                (best, lasts) = (Some(cell), lasts + 1);
            }
        }
        Ok(best)
    }
}
