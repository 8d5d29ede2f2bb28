//! The expected play at K in a row, with searches for the moves that the tables have lost.

use super::{
    mnk_expert,
    traits::{LINE_LENGTH, play_on},
};
use crate::engine::{
    Analysis, Breadth, Budget, Cell, Position, Random, Shape, Value, WinWithin,
    search::{
        BoundedSearch, SearchBoard, Searcher,
        mnk::line::{Defence, WinningLine},
    },
};

/// The most that one search gets, for a move that the tables lack.
const NODES_FOR_MOVE: u64 = 10_000;

/// Adds the expected play. A win is told only with a line to its end, so if the budget runs out
/// before that is found, it becomes an estimate.
pub fn with_line(
    searcher: &mut Searcher,
    position: &Position,
    mut analysis: Analysis,
    budget: &mut Budget,
) -> Analysis {
    let Some(best) = analysis.best() else { return analysis };
    let find_win = &mut |searcher: &mut Searcher, plies| winning_move(searcher, plies, budget);
    let mut line = WinningLine { find_win, defence: Defence::BestOrWeaker };
    let to_the_end = match analysis.value() {
        Some(Value::Win { plies }) => line.winners_move(searcher, best, plies),
        Some(Value::Loss { plies }) => line.losers_move(searcher, best, plies),
        _ => None,
    };
    if to_the_end.is_none() {
        analysis.doubt_wins();
    }
    let likely_move = |position: &Position| {
        searcher.go_to(position);
        searcher.likely_move()
    };
    analysis.line = to_the_end.unwrap_or_else(|| play_on(position, best, LINE_LENGTH, likely_move));
    analysis
}

/// A move that wins within `plies`, where the searcher stands. None if it cannot be found again.
fn winning_move(searcher: &mut Searcher, plies: u16, budget: &mut Budget) -> Option<Cell> {
    if let Some(known) = searcher.winning_move(plies) {
        return Some(known);
    }
    if budget.is_spent() {
        return None;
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

#[cfg(test)]
mod tests {
    use std::sync::{Arc, atomic::AtomicBool};

    use super::*;
    use crate::engine::{Kind, Limit, Setup, search::mnk::network::Network, testing::*};

    #[test]
    fn no_move_of_a_line_is_searched_for_beyond_the_limit_or_after_a_stop() {
        let start = position("6x6x4", "");
        let Kind::InARow(shape) = start.rules().kind() else { unreachable!() };
        let analysis = Analysis::of(&start, &Limit::nodes(150_000));
        let is_shown_to_its_end = |limit: Limit| {
            let setup = Setup::default();
            let board = SearchBoard::new(shape, &start, Random::from_seed(0));
            let network = Network::new(setup.mnk_weights, &board);
            let searcher = &mut Searcher::new(board, network, setup.mnk);
            let told = with_line(searcher, &start, analysis.clone(), &mut limit.start());
            let end = Position::replay(start.rules(), &[start.moves(), told.line()].concat());
            let has_ended = end.unwrap().outcome().is_some();
            assert_eq!(told.value().is_some(), has_ended);
            assert_eq!(told.chance(), Some(if has_ended { 1.0 } else { 0.99 }));
            has_ended
        };
        assert!(is_shown_to_its_end(ample()));
        assert!(!is_shown_to_its_end(Limit::nodes(0)));
        assert!(!is_shown_to_its_end(ample().with_stop(Arc::new(AtomicBool::new(true)))));
    }
}
