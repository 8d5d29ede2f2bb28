//! Puzzles: positions with a proven win of an exact length, taken from games.

use std::{cmp::Reverse, collections::BTreeSet, ops::RangeInclusive};

use super::{Goal, Task, board_key::BoardKey};
use crate::{
    coach::hint::solver::{Solver, plies_of},
    engine::{
        Breadth, Cell, Kind, Level, Limit, OutOfBudget, Outcome, Position, Random, Rules, Shape,
        Size,
    },
};

/// A position that takes more work than this to prove is passed over.
pub(super) const NODES_PER_POSITION: u64 = 600_000;
/// The work allowed for a first look at whether a position may hold a win.
const NODES_PER_QUICK_WIN: u64 = 10_000;
const NODES_PER_SELF_PLAY_MOVE: u64 = 300;
/// After so many moves of self-play without a puzzle, Easy plays too.
const MOVES_BEFORE_EASY: usize = 300;
const MAX_GAMES: usize = 2_000;
/// A puzzle should have one solution. One more is allowed each time so many games yield no puzzle.
const GAMES_PER_EXTRA_SOLUTION: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub position: Position,
    /// The player's own moves, the winning one included. There is no shorter win.
    pub turns: u16,
    /// Every first move that wins in time, in reading order.
    pub solutions: Vec<Cell>,
}

impl Puzzle {
    /// The lengths that a game offers. Longer wins are too rare in it, or too slow to prove.
    pub fn lengths(rules: Rules) -> RangeInclusive<u16> {
        let longest = match rules.kind() {
            Kind::Misere => 3,
            Kind::Vanishing | Kind::Ultimate => 5,
            Kind::InARow(shape) => longest_on(shape),
        };
        1..=longest
    }

    /// A game with more puzzles than `rules`, for when those have run out.
    pub fn richer_game(rules: Rules) -> Rules {
        let five_by_five: Rules = Shape::FIVE_BY_FIVE.into();
        let is_smaller = rules.size().area() < five_by_five.size().area();
        if is_smaller { five_by_five } else { Shape::GOMOKU.into() }
    }

    /// Plays games until one holds a win in `turns` that is not among those `seen`. A seed gives the
    /// same puzzle on any machine. Returns `None` if `limit` is stopped, or if there is none left.
    pub fn generate(
        rules: Rules,
        turns: u16,
        seed: u64,
        seen: &BTreeSet<BoardKey>,
        limit: &Limit,
    ) -> Option<Self> {
        let mut random = Random::from_seed(seed);
        let mut solver = Solver::new(limit);
        let mut moves_played = 0;
        for games_played in 0..MAX_GAMES {
            if limit.is_stopped() {
                break;
            }
            let levels = pick_levels(rules, moves_played, &mut random);
            let game = self_play(rules, levels, &mut random);
            moves_played += game.moves().len();
            let max_solutions = 1 + games_played / GAMES_PER_EXTRA_SOLUTION;
            for ply in 1..game.moves().len() {
                let position = game.at_ply(ply);
                if (seen.is_empty() || !seen.contains(&BoardKey::of(&position)))
                    && let Some(puzzle) = Self::at(position, turns, max_solutions, &mut solver)
                {
                    return Some(puzzle);
                }
            }
        }
        None
    }

    /// The puzzle that `position` makes, if it has a win in `turns` that is worth finding.
    pub fn at(
        position: Position,
        turns: u16,
        max_solutions: usize,
        solver: &mut Solver,
    ) -> Option<Self> {
        if quick_win(solver, &position, turns) != Some(turns) || (turns > 1 && is_forced(&position))
        {
            return None;
        }
        let proof = solver.capped(NODES_PER_POSITION, |solver| {
            Self::prove(position, turns, max_solutions, solver)
        });
        proof.ok().flatten()
    }

    /// Makes a puzzle of a position with a win in `turns`, unless it has only one legal move, a
    /// shorter win, or more than `max_solutions`.
    fn prove(
        position: Position,
        turns: u16,
        max_solutions: usize,
        solver: &mut Solver,
    ) -> Result<Option<Self>, OutOfBudget> {
        let mut moves = position.legal_moves();
        if moves.len() == 1 || solver.shortest(&position, turns - 1, Breadth::Full)?.is_some() {
            return Ok(None);
        }
        // Solutions are likelier near other marks, and finding one too many ends the work early.
        let marks_near = |cell: Cell| {
            position.moves().iter().filter(|played| played.distance(cell) <= 2).count()
        };
        moves.sort_by_cached_key(|&cell| Reverse(marks_near(cell)));
        let mut solutions = Vec::new();
        for cell in moves {
            if solver.solves(&position, cell, turns)? {
                solutions.push(cell);
            }
            if solutions.len() > max_solutions {
                return Ok(None);
            }
        }
        solutions.sort();
        Ok(Some(Self { position, turns, solutions }))
    }

    pub fn plies(&self) -> u16 {
        plies_of(self.turns, self.position.rules())
    }

    pub fn into_task(self) -> Task {
        Task { position: self.position, goal: Goal::Win { turns: self.turns } }
    }
}

/// Whether all moves but one lose at once, or to the reply. A player makes that one unthinking.
fn is_forced(position: &Position) -> bool {
    // On a large board it is far quicker to see the threat.
    if !position.threats(position.to_move().other()).is_empty() {
        return true;
    }
    let loss = Some(Outcome::Win(position.to_move().other()));
    let loses = |next: &Position| {
        next.outcome() == loss || next.children().any(|end| end.outcome() == loss)
    };
    let mut safe_moves = position.children().filter(|next| !loses(next));
    safe_moves.nth(1).is_none()
}

/// The turns in the mover's quickest win by threats, if a short search finds one in `max_turns`.
pub(super) fn quick_win(solver: &mut Solver, position: &Position, max_turns: u16) -> Option<u16> {
    let shortest = solver.capped(NODES_PER_QUICK_WIN, |solver| {
        solver.shortest(position, max_turns, Breadth::Forcing)
    });
    shortest.ok().flatten()
}

/// The turns in the longest puzzle that is offered on a board of this shape.
fn longest_on(shape: Shape) -> u16 {
    let size = shape.size();
    let goal = shape.goal();
    let short_side = size.columns.min(size.rows);
    let long_side = size.columns.max(size.rows);
    if short_side < goal && long_side == goal {
        // The lines are parallel and fill the board, so no move makes two threats.
        return 1;
    }
    match goal {
        3 if size.area() <= 12 => 3,
        3 => 2,
        4 if short_side >= 5 => 5,
        5 if short_side >= 9 => 5,
        4 if short_side == 4 => 3,
        _ if short_side >= goal + 2 => 3,
        _ => 2,
    }
}

/// The levels of X and O in a game of self-play. Medium and Hard leave wins for each other to find,
/// but on some boards they only ever draw, so in time Easy takes a side too.
fn pick_levels(rules: Rules, moves_played: usize, random: &mut Random) -> [Level; 2] {
    let opponents = if moves_played >= MOVES_BEFORE_EASY {
        [Level::Easy, Level::Medium]
    } else if rules.size() == Size::CLASSIC {
        // Hard would have to solve the game first.
        [Level::Medium; 2]
    } else {
        [Level::Medium, Level::Hard]
    };
    let opponent = random.pick(&opponents).unwrap_or(Level::Medium);
    let medium_starts = random.below(2) == 0;
    if medium_starts { [Level::Medium, opponent] } else { [opponent, Level::Medium] }
}

fn self_play(rules: Rules, levels: [Level; 2], random: &mut Random) -> Position {
    let mut position = Position::new(rules);
    let limit = Limit::nodes(NODES_PER_SELF_PLAY_MOVE);
    // Vanishing never fills its board, so a game of it must be cut short.
    let max_plies = 2 * rules.size().area();
    for _ in 0..max_plies {
        let level = levels[position.to_move().index()];
        let Some(cell) = level.choose(&position, &limit, random) else { break };
        if position.play(cell).is_err() {
            break;
        }
    }
    position
}
