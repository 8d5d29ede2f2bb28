//! The expected play at K in a row, read from the search's tables.

use super::{
    mnk_expert,
    traits::{LINE_LENGTH, play_on},
};
use crate::engine::{
    Analysis, Cell, Limit, Outcome, Position, Random, Value,
    limit::Budget,
    search::{BoundedSearch, Breadth, SearchBoard, Searcher, WinWithin},
};

/// A win must be shown to its end, even if the time is up or the search was stopped. These are the
/// nodes for finding what the tables lack: in all, and for each search for one move.
const NODES_FOR_LINE: u64 = 200_000;
const NODES_FOR_MOVE: u64 = 10_000;

pub fn expected_line(
    searcher: &mut Searcher,
    position: &Position,
    analysis: &Analysis,
) -> Vec<Cell> {
    let Some(best) = analysis.best() else { return Vec::new() };
    let limit = Limit::nodes(NODES_FOR_LINE);
    let mut finder = WinFinder { searcher, budget: limit.start() };
    let to_the_end = match analysis.value() {
        Some(Value::Win { plies }) => finder.after_winners_move(position, best, plies),
        Some(Value::Loss { plies }) => finder.after_losers_move(position, best, plies),
        _ => None,
    };
    let likely_move = |position: &Position| {
        searcher.go_to(position);
        searcher.likely_move()
    };
    to_the_end.unwrap_or_else(|| play_on(position, best, LINE_LENGTH, likely_move))
}

/// Follows a proven win to its end.
struct WinFinder<'a> {
    searcher: &'a mut Searcher,
    budget: Budget<'a>,
}

impl WinFinder<'_> {
    /// A line of at most `plies` that begins with the winner's `cell` and ends with the win.
    fn after_winners_move(
        &mut self,
        position: &Position,
        cell: Cell,
        plies: u16,
    ) -> Option<Vec<Cell>> {
        let position = position.after(cell)?;
        if let Some(outcome) = position.outcome() {
            return matches!(outcome, Outcome::Win(_)).then(|| vec![cell]);
        }
        self.searcher.go_to(&position);
        // If the win against the best defence cannot be found again, a weaker defence will do.
        let defences = self.searcher.losers_moves();
        let plies = plies.checked_sub(1)?;
        let line_after = |defence| self.after_losers_move(&position, defence, plies);
        let rest = defences.into_iter().find_map(line_after)?;
        Some([vec![cell], rest].concat())
    }

    /// The same, for a line that begins with the loser's `cell`.
    fn after_losers_move(
        &mut self,
        position: &Position,
        cell: Cell,
        plies: u16,
    ) -> Option<Vec<Cell>> {
        let position = position.after(cell).filter(|next| next.outcome().is_none())?;
        let plies = plies.checked_sub(1).filter(|&left| left > 0)?;
        // Counting a node here bounds the work even where the tables have every move.
        self.budget.tick().ok()?;
        let reply = self.winning_move(&position, plies)?;
        let rest = self.after_winners_move(&position, reply, plies)?;
        Some([vec![cell], rest].concat())
    }

    /// A move that wins within `plies`, in a position where there must be one.
    fn winning_move(&mut self, position: &Position, plies: u16) -> Option<Cell> {
        self.searcher.go_to(position);
        if let Some(known) = self.searcher.winning_move(plies) {
            return Some(known);
        }
        let search = |budget: &mut Budget| mnk_expert::search(self.searcher, position, 1, budget);
        let found = self.budget.capped(NODES_FOR_MOVE, search);
        let is_in_time = found.value() >= Some(Value::Win { plies });
        let is_only_move = found.playable().count() == 1;
        if is_in_time || is_only_move { found.best() } else { self.short_win(position, plies) }
    }

    /// The other searches stop at the first win that they find, which may be too long.
    fn short_win(&mut self, position: &Position, plies: u16) -> Option<Cell> {
        let board = SearchBoard::new(self.searcher.board.shape, position, Random::from_seed(0));
        let mut cells = board.ordered_moves().into_iter().map(|(cell, _)| cell);
        let mut search = BoundedSearch::new(board);
        let attacker = position.to_move();
        let question = WinWithin { attacker, plies: plies - 1, breadth: Breadth::Forcing };
        self.budget.capped(NODES_FOR_MOVE, |budget| {
            let mut is_won = |next| search.wins_within(&next, question, budget) == Ok(true);
            cells.find(|&cell| position.after(cell).is_some_and(&mut is_won))
        })
    }
}
