//! Finding the wins that a player let go in their games.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{
    Goal, Task,
    board_key::BoardKey,
    puzzle::{NODES_PER_POSITION, Puzzle, quick_win},
};
use crate::{
    coach::hint::solver::Solver,
    engine::{Breadth, Cell, Limit, Mark, Position, Rules, Strength},
};

/// Nobody is blamed for missing a longer win than this.
const MAX_TURNS: u16 = 4;

/// A finished game, and the marks that people, not the computer, played in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub game: Position,
    pub marks: Vec<Mark>,
    pub date: Date,
    /// None with two players.
    pub opponent: Option<Strength>,
}

/// Where a win was missed, and by which move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Miss {
    pub date: Date,
    pub opponent: Option<Strength>,
    pub played: Cell,
}

/// The first `max` missed wins in `games`, other than those that are `done`. None comes twice.
pub(crate) fn missed_wins(
    games: &[PastGame],
    done: &[Position],
    max: usize,
    limit: &Limit,
) -> Vec<(Task, Miss)> {
    let mut done = done.iter().map(identity).collect();
    let mut solver = Solver::new(limit);
    let mut found = Vec::new();
    for game in games {
        if limit.is_stopped() || found.len() >= max {
            break;
        }
        found.extend(missed_in(game, &mut done, &mut solver));
    }
    found.truncate(max);
    found
}

/// The same board makes different puzzles in different games.
fn identity(position: &Position) -> (Rules, BoardKey) {
    (position.rules(), BoardKey::of(position))
}

fn missed_in(
    past: &PastGame,
    done: &mut BTreeSet<(Rules, BoardKey)>,
    solver: &mut Solver,
) -> Vec<(Task, Miss)> {
    let PastGame { game, marks, date, opponent } = past;
    let mut found = Vec::new();
    let mut position = Position::new(game.rules());
    let mut missed_last_turn = [None; Mark::BOTH.len()];
    for &played in game.moves() {
        let mover = position.to_move();
        if marks.contains(&mover) && game.played_plies().contains(&position.moves().len()) {
            let missed = win_missed_by(played, &position, solver);
            // The same win is often missed for several turns running, and is set again only if
            // it has become shorter.
            if let Some(turns) = missed
                && missed_last_turn[mover.index()].is_none_or(|longer| turns < longer)
                && done.insert(identity(&position))
                // Only threats were searched so far, and a quiet move may win sooner.
                && let Ok(Some(turns)) = solver.shortest(&position, turns, Breadth::Full)
            {
                let task = Task { position: position.clone(), goal: Goal::Win { turns } };
                found.push((task, Miss { date: *date, opponent: *opponent, played }));
            }
            missed_last_turn[mover.index()] = missed;
        }
        if position.play(played).is_err() {
            break;
        }
    }
    found
}

/// The turns in the win that playing `cell` is proven to let go, if there is one.
fn win_missed_by(cell: Cell, position: &Position, solver: &mut Solver) -> Option<u16> {
    let max_turns = MAX_TURNS.min(*Puzzle::lengths(position.rules()).end());
    let turns = quick_win(solver, position, max_turns)?;
    // A slower win is not a miss, unless a win in one was there to take.
    let allowed = if turns == 1 { 1 } else { max_turns + 1 };
    let still_wins =
        solver.capped(NODES_PER_POSITION, |solver| solver.solves(position, cell, allowed));
    if still_wins == Ok(false) { Some(turns) } else { None }
}
