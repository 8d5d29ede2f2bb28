//! Finding the wins that a player let go in their games.

use std::mem;

use super::{
    puzzle::{NODES_PER_POSITION, Puzzle, quick_win},
    solver::Solver,
    task::{Goal, Task},
};
use crate::engine::{Limit, Mark, Position, search::Breadth};

/// Nobody is blamed for missing a longer win than this.
const LONGEST: u16 = 4;

/// A finished game, and the marks that people held in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub game: Position,
    pub marks: Vec<Mark>,
}

/// The first missed win in `games` whose position is not among those `done`.
pub(crate) fn missed_win(games: &[PastGame], done: &[Position], limit: &Limit) -> Option<Task> {
    let (solver, limit) = (&mut Solver::default(), limit.only_nodes(u64::MAX));
    let budget = &mut limit.start();
    for PastGame { game, marks } in games.iter().take_while(|_| !limit.is_stopped()) {
        let most = LONGEST.min(*Puzzle::lengths(game.rules()).end());
        let (mut position, mut has_just_missed) = (Position::new(game.rules()), [false; 2]);
        for &cell in game.moves() {
            let mover = position.to_move();
            let win = marks
                .contains(&mover)
                .then(|| quick_win(solver, &position, most, budget))
                .flatten();
            // A slower win is no miss, unless a win in one was there to take.
            let mut keeps = |turns| {
                let within = if turns == 1 { 1 } else { most + 1 };
                budget.capped(NODES_PER_POSITION, |it| solver.solves(&position, cell, within, it))
            };
            let missed = win.filter(|&turns| keeps(turns) == Ok(false));
            // The same win is often missed for several moves running, and comes back only once.
            let is_repeat = mem::replace(&mut has_just_missed[mover.index()], missed.is_some());
            if let Some(turns) = missed.filter(|_| !is_repeat && !done.contains(&position)) {
                let turns = solver.shortest(&position, turns, Breadth::Full, budget).ok()??;
                return Some(Task { position, goal: Goal::Win { turns } });
            }
            position.play(cell).ok()?;
        }
    }
    None
}
