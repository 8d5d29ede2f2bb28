//! A position with something to achieve, and the ruling on a move in it.

use super::{
    card::CardRule,
    eval::Eval,
    explain::explain,
    hint::Hint,
    reason::Reason,
    solver::{Solver, plies_of},
    window,
};
use crate::engine::{
    Analysis, Cell, Level, Limit, Position, Random, Rules, Value,
    limit::{Budget, OutOfBudget},
};

/// For choosing among replies that are equally stubborn, and for explaining them.
const ANALYSIS_NODES: u64 = 20_000;
/// No game on 3×3 that fills its board lasts longer.
const WHOLE_GAME: u16 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub position: Position,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Within so many of the player's own moves. It is played to the end.
    Win {
        turns: u16,
    },
    /// One move, after which the opponent has no win within so many of theirs.
    Survive {
        turns: u16,
    },
    /// A whole game on 3×3 against Expert, without losing.
    Draw,
    SendToCentre,
    TakeBoard,
    /// One move, after which the opponent can take no small board.
    KeepBoards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// The move was right and has been answered. This is what is left to do.
    Continues(Task),
    /// With the board as it ends, and what the last move did.
    Solved(Position, Option<Reason>),
    /// With the board after the reply that shows why, unless the move ended the game.
    Wrong(Position, Option<Hint>),
}

impl Task {
    pub(super) fn accepts(
        &self,
        cell: Cell,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let (position, mover) = (&self.position, self.position.to_move());
        let Some(after) = &position.after(cell) else { return Ok(false) };
        Ok(match self.goal {
            Goal::Win { turns } => solver.solves(position, cell, turns, budget)?,
            Goal::Survive { turns } => {
                !solver.wins(after, mover.other(), plies_of(turns, position.rules()), budget)?
            }
            Goal::Draw => !solver.wins(after, mover.other(), WHOLE_GAME, budget)?,
            Goal::SendToCentre => after.playable_regions() == [position.size().centre()],
            Goal::TakeBoard => window::completion(position, cell, mover).is_some(),
            Goal::KeepBoards => board_taker(after).is_none(),
        })
    }

    /// None if `cell` is illegal or `limit` is stopped. `seed` varies Expert's play.
    pub fn rule_on(&self, cell: Cell, seed: u64, limit: &Limit) -> Option<Ruling> {
        let (solver, unbounded) = (&mut Solver::default(), limit.only_nodes(u64::MAX));
        let (budget, after) = (&mut unbounded.start(), self.position.after(cell)?);
        let is_right = self.accepts(cell, solver, budget).ok()?;
        let solved = |end| Ruling::Solved(end, explain(&self.position, cell, &[]));
        let goes_on = matches!(self.goal, Goal::Win { .. } | Goal::Draw);
        match (is_right, after.outcome()) {
            (false, Some(_)) => return Some(Ruling::Wrong(after, None)),
            (true, outcome) if outcome.is_some() || !goes_on => return Some(solved(after)),
            _ => {}
        }

        let analysis = Analysis::of(&after, &limit.only_nodes(ANALYSIS_NODES));
        let hint = Hint::from_analysis(&after, &analysis)?;
        let (reply, goal) = match self.goal {
            Goal::Win { turns } => {
                let moves = Vec::from_iter(
                    [hint.cell].into_iter().chain(analysis.moves().map(|(cell, _)| cell)),
                );
                (
                    solver.most_stubborn(&after, &moves, turns - 1, budget).ok()??,
                    Goal::Win { turns: turns - 1 },
                )
            }
            Goal::Draw if is_right => {
                (Level::Expert.choose(&after, &unbounded, &mut Random::from_seed(seed))?, self.goal)
            }
            Goal::KeepBoards => (board_taker(&after)?, self.goal),
            _ => (hint.cell, self.goal),
        };
        let position = after.after(reply)?;
        Some(match (is_right, position.outcome()) {
            (true, None) => Ruling::Continues(Self { position, goal }),
            (true, Some(_)) => solved(position),
            (false, _) if reply == hint.cell => Ruling::Wrong(position, Some(hint)),
            (false, _) => Ruling::Wrong(
                position,
                Some(Hint::for_move(&after, reply, Eval::or_even(&analysis, reply))),
            ),
        })
    }

    /// In a lesson on defence at classic: the move that the card gives, if it does not allow `cell`.
    pub fn by_the_card(&self, cell: Cell) -> Option<Cell> {
        let is_taught =
            self.position.rules() == Rules::CLASSIC && matches!(self.goal, Goal::Survive { .. });
        let moves = Some(&self.position).filter(|_| is_taught).map(CardRule::moves)?;
        moves.first().copied().filter(|_| !moves.contains(&cell))
    }

    /// A right move, with its reason. None if `limit` is stopped.
    pub fn answer(&self, limit: &Limit) -> Option<Hint> {
        let (solver, unbounded) = (&mut Solver::default(), limit.only_nodes(u64::MAX));
        let analysis = Analysis::of(&self.position, &limit.only_nodes(ANALYSIS_NODES));
        let (budget, hint) =
            (&mut unbounded.start(), Hint::from_analysis(&self.position, &analysis)?);
        let first = self.by_the_card(hint.cell).unwrap_or(hint.cell);
        let mut moves = [first].into_iter().chain(analysis.moves().map(|(cell, _)| cell));
        let cell = moves.find(|&cell| self.accepts(cell, solver, budget) == Ok(true))?;
        let eval = match self.goal {
            Goal::Win { turns } => {
                Eval::Proven(Value::Win { plies: plies_of(turns, self.position.rules()) })
            }
            _ => Eval::or_even(&analysis, cell),
        };
        let is_same = cell == hint.cell && Eval::of(&analysis, cell) == Some(eval);
        Some(if is_same { hint } else { Hint::for_move(&self.position, cell, eval) })
    }
}

/// A move with which the player to move takes a small board.
fn board_taker(position: &Position) -> Option<Cell> {
    let takes = |&cell: &Cell| window::completion(position, cell, position.to_move()).is_some();
    position.legal_moves().into_iter().find(takes)
}
