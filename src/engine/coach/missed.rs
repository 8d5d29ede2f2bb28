//! Finding the wins that a player let go in their games.

use super::{
    puzzle::{NODES_PER_POSITION, Puzzle, quick_win},
    solver::Solver,
    task::{Goal, Task},
};
use crate::engine::{Cell, Limit, Mark, Position, limit::Budget, search::Breadth};

/// Nobody is blamed for missing a longer win than this.
const MAX_TURNS: u16 = 4;

/// A finished game, and the marks that people, not the computer, played in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub game: Position,
    pub marks: Vec<Mark>,
}

/// The first missed win in `games` whose position is not among those `done`.
pub(crate) fn missed_win(games: &[PastGame], done: &[Position], limit: &Limit) -> Option<Task> {
    let mut solver = Solver::default();
    let mut budget = limit.start_unbounded();
    for PastGame { game, marks } in games {
        if limit.is_stopped() {
            break;
        }
        let mut position = Position::new(game.rules());
        let mut missed_last_turn = [false; Mark::BOTH.len()];
        for &cell in game.moves() {
            let mover = position.to_move();
            if marks.contains(&mover) {
                let missed = win_missed_by(cell, &position, &mut solver, &mut budget);
                // The same win is often missed for several turns running, and is set only once.
                if let Some(turns) = missed
                    && !missed_last_turn[mover.index()]
                    && !done.contains(&position)
                {
                    // Only threats were searched so far, and a quiet move may win sooner.
                    let shortest = solver.shortest(&position, turns, Breadth::Full, &mut budget);
                    let turns = shortest.ok().flatten()?;
                    return Some(Task { position, goal: Goal::Win { turns } });
                }
                missed_last_turn[mover.index()] = missed.is_some();
            }
            position.play(cell).ok()?;
        }
    }
    None
}

/// The turns in the win that playing `cell` is proven to let go, if there is one.
fn win_missed_by(
    cell: Cell,
    position: &Position,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Option<u16> {
    let max_turns = MAX_TURNS.min(*Puzzle::lengths(position.rules()).end());
    let turns = quick_win(solver, position, max_turns, budget)?;
    // A slower win is not a miss, unless a win in one was there to take.
    let allowed = if turns == 1 { 1 } else { max_turns + 1 };
    let still_wins =
        budget.capped(NODES_PER_POSITION, |budget| solver.solves(position, cell, allowed, budget));
    if still_wins == Ok(false) { Some(turns) } else { None }
}
