//! The expected play at K in a row, read from the search's tables.

use super::{mnk_expert::MnkExpert, traits::LINE_LENGTH};
use crate::engine::{Analysis, Cell, Limit, Outcome, Position, Random, Value, limit::Budget};

/// A win must be shown to its end, even if the time is up or the search was stopped. These are the
/// nodes for finding what the tables lack: in all, and for one move.
const NODES_FOR_LINE: u64 = 200_000;
const NODES_FOR_MOVE: u64 = 10_000;

impl MnkExpert {
    pub(super) fn line(&mut self, position: &Position, analysis: &Analysis) -> Vec<Cell> {
        let Some(best) = analysis.best() else { return Vec::new() };
        let limit = Limit::nodes(NODES_FOR_LINE);
        let budget = &mut limit.start();
        let to_the_end = match analysis.value() {
            Some(Value::Win { plies }) => self.after_winners_move(position, best, plies, budget),
            Some(Value::Loss { plies }) => self.after_losers_move(position, best, plies, budget),
            _ => None,
        };
        to_the_end.unwrap_or_else(|| self.likely_line(position, best))
    }

    fn likely_line(&mut self, position: &Position, first: Cell) -> Vec<Cell> {
        let mut position = position.clone();
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next
            && line.len() < LINE_LENGTH
            && position.play(cell).is_ok()
        {
            line.push(cell);
            next = self.searcher(&position, Random::from_seed(0)).likely_move();
        }
        line
    }

    /// A line of at most `plies` that begins with the winner's `cell` and ends with the win.
    fn after_winners_move(
        &mut self,
        position: &Position,
        cell: Cell,
        plies: u16,
        budget: &mut Budget,
    ) -> Option<Vec<Cell>> {
        let position = position.after(cell)?;
        if let Some(outcome) = position.outcome() {
            return matches!(outcome, Outcome::Win(_)).then(|| vec![cell]);
        }
        // If the win against the best defence cannot be found again, a weaker defence will do.
        let defences = self.searcher(&position, Random::from_seed(0)).losers_moves();
        let plies = plies.checked_sub(1)?;
        let line_after = |defence| self.after_losers_move(&position, defence, plies, budget);
        let rest = defences.into_iter().find_map(line_after)?;
        Some([vec![cell], rest].concat())
    }

    /// The same, for a line that begins with the loser's `cell`.
    fn after_losers_move(
        &mut self,
        position: &Position,
        cell: Cell,
        plies: u16,
        budget: &mut Budget,
    ) -> Option<Vec<Cell>> {
        let position = position.after(cell).filter(|next| next.outcome().is_none())?;
        let plies = plies.checked_sub(1).filter(|&left| left > 0)?;
        // Counting a node here bounds the work even where the tables have every move.
        budget.tick().ok()?;
        let reply = self.winning_move(&position, plies, budget)?;
        let rest = self.after_winners_move(&position, reply, plies, budget)?;
        Some([vec![cell], rest].concat())
    }

    /// A move that wins within `plies`, in a position where there must be one.
    fn winning_move(
        &mut self,
        position: &Position,
        plies: u16,
        budget: &mut Budget,
    ) -> Option<Cell> {
        let known = self.searcher(position, Random::from_seed(0)).winning_move(plies);
        known.or_else(|| {
            let random = Random::from_seed(0);
            let found =
                budget.capped(NODES_FOR_MOVE, |budget| self.search(position, 1, budget, random));
            let is_in_time = found.value() >= Some(Value::Win { plies });
            let is_only_move = found.playable().count() == 1;
            found.best().filter(|_| is_in_time || is_only_move)
        })
    }
}
