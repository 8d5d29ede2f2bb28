//! Puzzles: positions with a proven win of an exact length, taken from games.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{
    solver::{Solver, plies_of},
    task::{Goal, Task},
};
use crate::engine::{
    Cell, Kind, Level, Limit, Position, Random, Rules, Shape, Size,
    limit::{Budget, OutOfBudget},
    search::Breadth,
};

/// A position that takes more work than this to prove is passed over.
pub(super) const NODES_PER_POSITION: u64 = 600_000;
/// The same, for finding out whether it is worth proving.
const NODES_PER_QUICK_WIN: u64 = 10_000;
/// The moves of self-play after which it is made sloppier.
const MOVES_BEFORE_EASY: usize = 300;
const MOST_GAMES: usize = 2_000;
/// After so many games without a puzzle, one more first move may work.
const GAMES_PER_SOLUTION: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub position: Position,
    /// The solver's own moves, the winning one included. There is no shorter win.
    pub turns: u16,
    /// Every first move that wins in time, in reading order.
    pub solutions: Vec<Cell>,
}

impl Puzzle {
    /// The lengths that a game offers. Longer wins are too rare in it, or too slow to prove.
    pub fn lengths(rules: Rules) -> RangeInclusive<u16> {
        1..=match rules.kind() {
            Kind::Misere => 3,
            Kind::Vanishing | Kind::Ultimate => 5,
            Kind::InARow(shape) => longest_on(shape),
        }
    }

    /// The same for the same arguments on any machine. None if `limit` is stopped, or if the game
    /// has no such puzzle.
    pub fn generate(rules: Rules, turns: u16, seed: u64, limit: &Limit) -> Option<Self> {
        let (random, solver) = (&mut Random::from_seed(seed), &mut Solver::default());
        let limit = limit.only_nodes(u64::MAX);
        let (budget, mut moves_played) = (&mut limit.start(), 0);
        for games in (0..MOST_GAMES).take_while(|_| !limit.is_stopped()) {
            let (game, most_solutions) = (
                self_play(rules, levels(rules, moves_played, random), random),
                1 + games / GAMES_PER_SOLUTION,
            );
            moves_played += game.moves().len();
            let found = (1..game.moves().len()).map(|ply| game.at_ply(ply)).find_map(|position| {
                (quick_win(solver, &position, turns, budget) == Some(turns)).then_some(())?;
                let prove = |budget: &mut Budget| {
                    Self::prove(position, turns, most_solutions, solver, budget)
                };
                budget.capped(NODES_PER_POSITION, prove).ok().flatten()
            });
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// None if there is a shorter win, or if more than `most_solutions` moves work.
    fn prove(
        position: Position,
        turns: u16,
        most_solutions: usize,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Self>, OutOfBudget> {
        let mut moves = position.legal_moves();
        if moves.len() == 1
            || solver.shortest(&position, turns - 1, Breadth::Full, budget)?.is_some()
        {
            return Ok(None);
        }
        // A second solution is likelier among the marks, and ends the work.
        moves.sort_by_cached_key(|&cell| {
            Reverse(position.moves().iter().filter(|it| it.distance(cell) <= 2).count())
        });
        let mut solutions = Vec::new();
        for cell in moves {
            solutions.extend(solver.solves(&position, cell, turns, budget)?.then_some(cell));
            if solutions.len() > most_solutions {
                return Ok(None);
            }
        }
        solutions.sort();
        Ok(Some(Self { position, turns, solutions }))
    }

    pub fn plies(&self) -> u16 {
        plies_of(self.turns, self.position.rules())
    }

    pub fn task(self) -> Task {
        Task { position: self.position, goal: Goal::Win { turns: self.turns } }
    }
}

/// The length of the mover's quickest win by threats, if one of at most `most` turns is soon found.
pub(super) fn quick_win(
    solver: &mut Solver,
    position: &Position,
    most: u16,
    budget: &mut Budget,
) -> Option<u16> {
    budget
        .capped(NODES_PER_QUICK_WIN, |it| solver.shortest(position, most, Breadth::Forcing, it))
        .ok()?
}

fn longest_on(shape: Shape) -> u16 {
    let (size, goal) = (shape.size(), shape.goal());
    let (short, long) = (size.columns.min(size.rows), size.columns.max(size.rows));
    match goal {
        // The lines are parallel and fill the board, so no move makes two threats.
        _ if short < goal && long == goal => 1,
        3 if size.area() <= 12 => 3,
        3 => 2,
        4 if short >= 5 => 5,
        5 if short >= 9 => 5,
        4 if short == 4 => 3,
        _ if short >= goal + 2 => 3,
        _ => 2,
    }
}

/// The middle levels leave wins for each other to find. On some boards they only ever draw, so
/// once they have had their chance, Easy takes a side too.
fn levels(rules: Rules, moves_played: usize, random: &mut Random) -> [Level; 2] {
    let choices = match moves_played {
        MOVES_BEFORE_EASY.. => [Level::Easy, Level::Medium],
        // Hard would have to solve the game first.
        _ if rules.size() == Size::CLASSIC => [Level::Medium; 2],
        _ => [Level::Medium, Level::Hard],
    };
    let mut levels = [Level::Medium, random.pick(&choices).unwrap_or(Level::Medium)];
    levels.rotate_left(random.below(2) as usize);
    levels
}

fn self_play(rules: Rules, levels: [Level; 2], random: &mut Random) -> Position {
    let (mut position, limit) = (Position::new(rules), Limit::nodes(300));
    // Vanishing can go on for very long.
    for ply in 0..2 * rules.size().area() {
        let Some(cell) = levels[ply % 2].choose(&position, &limit, random) else { break };
        let _ = position.play(cell);
    }
    position
}
