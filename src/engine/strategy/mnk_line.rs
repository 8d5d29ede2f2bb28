//! The expected play at K in a row, with searches for the moves that the tables have lost.

use super::{
    mnk_expert,
    traits::{LINE_LENGTH, play_on},
};
use crate::engine::{
    Analysis, Breadth, Budget, Cell, Limit, Position, Random, Shape, Value, WinWithin,
    search::{
        BoundedSearch, SearchBoard, Searcher,
        mnk::line::{Defence, WinningLine},
    },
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
    let mut budget = limit.start();
    let find_win = &mut |searcher: &mut Searcher, plies| winning_move(searcher, plies, &mut budget);
    let mut line = WinningLine { find_win, defence: Defence::BestOrWeaker };
    let to_the_end = match analysis.value() {
        Some(Value::Win { plies }) => line.winners_move(searcher, best, plies),
        Some(Value::Loss { plies }) => line.losers_move(searcher, best, plies),
        _ => None,
    };
    let likely_move = |position: &Position| {
        searcher.go_to(position);
        searcher.likely_move()
    };
    to_the_end.unwrap_or_else(|| play_on(position, best, LINE_LENGTH, likely_move))
}

/// A move that wins within `plies`, where the searcher stands. None if it cannot be found again.
fn winning_move(searcher: &mut Searcher, plies: u16, budget: &mut Budget) -> Option<Cell> {
    // Counting a node here bounds the work even where the tables have every move.
    budget.tick().ok()?;
    if let Some(known) = searcher.winning_move(plies) {
        return Some(known);
    }
    let position = searcher.board.position().filter(|position| position.outcome().is_none())?;
    // This clears the scores of the last search, which were for another position.
    searcher.go_to(&position);
    let found =
        budget.capped(NODES_FOR_MOVE, |budget| mnk_expert::search(searcher, &position, 1, budget));
    let is_in_time = found.value() >= Some(Value::Win { plies });
    let is_only_move = found.playable().count() == 1;
    if is_in_time || is_only_move {
        return found.best();
    }
    let shape = searcher.board.shape;
    budget.capped(NODES_FOR_MOVE, |budget| short_win(shape, &position, plies, budget))
}

/// The other searches stop at the first win that they find, which may be too long.
fn short_win(shape: Shape, position: &Position, plies: u16, budget: &mut Budget) -> Option<Cell> {
    let board = SearchBoard::new(shape, position, Random::from_seed(0));
    let mut cells = board.ordered_moves().into_iter().map(|(cell, _)| cell);
    let mut search = BoundedSearch::new(board);
    let attacker = position.to_move();
    let question = WinWithin { attacker, plies: plies - 1, breadth: Breadth::Forcing };
    let mut is_won = |next| search.wins_within(&next, question, budget) == Ok(true);
    cells.find(|&cell| position.after(cell).is_some_and(&mut is_won))
}
