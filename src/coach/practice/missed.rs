//! Finding the wins that a player let go in their games, and the losses that they could have stopped.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{
    Goal, Task, analyse,
    board_key::BoardKey,
    puzzle::{NODES_PER_POSITION, Puzzle, quick_win},
};
use crate::{
    coach::{
        facts::Reason,
        hint::{planner::makes_threat, short_win::SHORT_TURNS, solver::Solver},
    },
    engine::{Breadth, Cell, Limit, Mark, Outcome, Position, Rules, Strength},
};

/// A loss is traced back through so many of the loser's moves.
const LOSERS_MOVES: usize = 8;

/// A finished game, and the marks that people, not the computer, played in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub game: Position,
    pub marks: Vec<Mark>,
    pub date: Date,
    /// None with two players.
    pub opponent: Option<Strength>,
}

/// Where a win or a defence was missed, and by which move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Miss {
    pub date: Date,
    pub opponent: Option<Strength>,
    pub played: Cell,
}

impl PastGame {
    fn miss(&self, played: Cell) -> Miss {
        Miss { date: self.date, opponent: self.opponent, played }
    }
}

/// The first `max` missed wins and defences in `games`, other than those that are `done`. None comes twice.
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
        found.extend(missed_defence(game, &mut done, &mut solver, limit));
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
    let PastGame { game, marks, .. } = past;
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
                && let Ok(sooner) = solver.capped(NODES_PER_POSITION, |solver| solver.shortest(&position, turns - 1, Breadth::Full))
            {
                let goal = Goal::Win { turns: sooner.unwrap_or(turns) };
                found.push((Task { position: position.clone(), goal }, past.miss(played)));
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
    let max_turns = *Puzzle::lengths(position.rules()).end();
    let turns = quick_win(solver, position, max_turns)?;
    // A slower win is not a miss, unless a win in one was there to take.
    let allowed = if turns == 1 { 1 } else { max_turns + 1 };
    let still_wins =
        solver.capped(NODES_PER_POSITION, |solver| solver.solves(position, cell, allowed));
    if still_wins == Ok(false) { Some(turns) } else { None }
}

/// The last position in which a person who lost could have stopped the short win that followed.
fn missed_defence(
    past: &PastGame,
    done: &mut BTreeSet<(Rules, BoardKey)>,
    solver: &mut Solver,
    limit: &Limit,
) -> Option<(Task, Miss)> {
    let game = &past.game;
    let Outcome::Win(winner) = game.outcome()? else { return None };
    let turns = *Puzzle::lengths(game.rules()).end();
    let is_losers =
        |&ply: &usize| Mark::at_ply(ply) != winner && past.marks.contains(&winner.other());
    for ply in game.played_plies().rev().filter(is_losers).take(LOSERS_MOVES) {
        let task = Task { position: game.at_ply(ply), goal: Goal::Survive { turns } };
        if done.contains(&identity(&task.position)) {
            return None;
        }
        let after = game.at_ply(ply + 1);
        let loses_soon = after.outcome().is_some()
            || quick_win(solver, &after, turns.min(SHORT_TURNS)).is_some();
        if loses_soon && has_defence(&task, solver, limit) {
            done.insert(identity(&task.position));
            return Some((task, past.miss(game.moves()[ply])));
        }
    }
    None
}

/// Whether the coach's move meets `task`, and is more than a threat that puts the end off.
fn has_defence(task: &Task, solver: &mut Solver, limit: &Limit) -> bool {
    let Some((_, hint)) = analyse(&task.position, limit) else { return false };
    let is_delay = makes_threat(&task.position, hint.cell)
        && hint.eval.value().is_none()
        && !hint.reasons.iter().any(Reason::is_defence);
    let is_proven = |solver: &mut Solver| task.accepts(hint.cell, solver) == Ok(true);
    !hint.eval.is_decisive() && !is_delay && solver.capped(NODES_PER_POSITION, is_proven)
}
