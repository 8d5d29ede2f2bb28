//! A position with something to achieve, and the ruling on a move in it.

pub mod board_key;
mod card;
pub mod daily;
pub mod idea;
pub mod lesson;
pub mod missed;
pub mod puzzle;
mod remedy;
pub mod tip;

use idea::{Idea, Nudge};
use tip::Tip;

use super::{
    facts::{
        Explained, Reason,
        explain::{explain, explain_sending},
        window,
    },
    hint::{
        Hint,
        eval::Eval,
        findings::Findings,
        short_win::SHORT_TURNS,
        solver::{Solver, plies_of},
    },
};
use crate::engine::{
    Analysis, Cell, Engine, Level, Limit, OutOfBudget, Position, Random, Region, Value,
};

/// For choosing among replies that are equally stubborn, and for explaining them.
const ANALYSIS_NODES: u64 = 20_000;
/// No game on 3×3 that fills its board lasts longer.
const WHOLE_GAME_PLIES: u16 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub position: Position,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Win within so many of the player's own moves, playing them all out.
    Win { turns: u16 },
    /// One move, after which the opponent has no win within so many of theirs.
    Survive { turns: u16 },
    /// A whole game on 3×3 against Expert, without losing.
    Draw,
    /// One move that sends the opponent to the middle board of ultimate.
    SendToCentre,
    /// One move that takes a small board.
    TakeBoard,
    /// One move, after which the opponent can take no small board.
    KeepBoards,
    /// One move that follows this tip, where others would not be proven worse.
    Follow(Tip),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// The move was right, for this reason. `next` is what is left to do once it has been answered.
    Continues { reason: Option<Reason>, next: Task },
    /// The task is done. This is the final board, and what the player's last move did.
    Solved(Position, Option<Reason>),
    /// The move wins, but not in time.
    Slower,
    /// The moves of both sides that show why, the reply first. There may be none.
    Wrong(Vec<Explained>),
}

impl Task {
    /// Whether playing `cell` meets the goal, or keeps it within reach.
    pub(super) fn accepts(&self, cell: Cell, solver: &mut Solver) -> Result<bool, OutOfBudget> {
        let position = &self.position;
        let mover = position.to_move();
        let Some(after) = position.after(cell) else { return Ok(false) };
        Ok(match self.goal {
            Goal::Win { turns } => solver.solves(position, cell, turns)?,
            Goal::Survive { turns } => {
                !solver.wins(&after, mover.other(), plies_of(turns, position.rules()))?
            }
            Goal::Draw => !solver.wins(&after, mover.other(), WHOLE_GAME_PLIES)?,
            Goal::SendToCentre => after.playable_centres() == [position.size().centre()],
            Goal::TakeBoard => window::completion(position, cell, mover).is_some(),
            Goal::KeepBoards => window::board_takers(&after).is_empty(),
            Goal::Follow(tip) => tip.allows(position, cell),
        })
    }

    /// Judges the player's move and replies to it. `seed` varies Expert's play.
    /// Returns `None` if `cell` is illegal or `limit` is stopped.
    pub fn judge(&self, cell: Cell, seed: u64, limit: &Limit) -> Option<Ruling> {
        let mut solver = Solver::new(limit);
        let after = self.position.after(cell)?;
        let is_right = self.accepts(cell, &mut solver).ok()?;
        let is_over = after.outcome().is_some();
        let is_played_out = matches!(self.goal, Goal::Win { .. } | Goal::Draw);
        let reason = self.reason_for(cell);
        if is_right && (is_over || !is_played_out) {
            return Some(Ruling::Solved(after, reason));
        }
        if is_over || matches!(self.goal, Goal::Follow(_) | Goal::SendToCentre) {
            return Some(Ruling::Wrong(Vec::new()));
        }

        let goal = match self.goal {
            Goal::Win { turns } => Goal::Win { turns: turns - 1 },
            other => other,
        };
        let (analysis, hint) = analyse(&after, limit)?;
        let still_wins = matches!(analysis.value(), Some(Value::Loss { .. }));
        if !is_right && still_wins && matches!(goal, Goal::Win { .. }) {
            return Some(Ruling::Slower);
        }
        let reply = match goal {
            Goal::Win { turns } => {
                let moves = moves_starting_with(hint.cell, &analysis);
                solver.most_stubborn(&after, &moves, turns).ok().flatten()?
            }
            Goal::Draw if is_right => {
                Level::Expert.choose(&after, limit, &mut Random::from_seed(seed))?
            }
            Goal::KeepBoards => *window::board_takers(&after).first()?,
            _ => hint.cell,
        };
        if !is_right {
            return Some(Ruling::Wrong(self.refutation(&after, reply, &analysis, limit)?));
        }
        let position = after.after(reply)?;
        if position.outcome().is_some() {
            return Some(Ruling::Solved(position, reason));
        }
        Some(Ruling::Continues { reason, next: Self { position, goal } })
    }

    /// The `reply` to a wrong move. If that begins a short win, the rest of the win follows it.
    fn refutation(
        &self,
        after: &Position,
        reply: Cell,
        analysis: &Analysis,
        limit: &Limit,
    ) -> Option<Vec<Explained>> {
        let is_short_win = Eval::or_even(analysis, reply).wins_within(SHORT_TURNS);
        let reason =
            explain(after, reply).filter(|why| is_short_win || explains_failure(why, self.goal));
        let mut moves = vec![Explained { cell: reply, reason }];
        let mut position = after.after(reply)?;
        let max_plies = usize::from(plies_of(SHORT_TURNS, position.rules()));
        while is_short_win && position.outcome().is_none() && moves.len() < max_plies {
            let (_, Hint { cell, .. }) = analyse(&position, limit)?;
            moves.push(Explained { cell, reason: explain(&position, cell) });
            position.play(cell).ok()?;
        }
        Some(moves)
    }

    /// The idea of a win that takes several moves, or else the line that the answer is on.
    pub fn nudge(&self, tip: Option<Tip>, limit: &Limit) -> Option<Nudge> {
        let answer = self.answer(tip, limit)?;
        let idea = match self.goal {
            Goal::Win { turns: 2.. } => self.idea(answer.cell, limit),
            _ => None,
        };
        Some(idea.map_or_else(|| Nudge::line_through(&self.position, &answer), Nudge::Idea))
    }

    /// The idea of the win that begins with `cell`, if a short search can follow it to the end.
    fn idea(&self, cell: Cell, limit: &Limit) -> Option<Idea> {
        let after = self.position.after(cell)?;
        let analysis = Engine::default().analyze(&after, &limit.only_nodes(ANALYSIS_NODES));
        Idea::of(&self.position, &[&[cell], analysis.line()].concat())
    }

    /// A right move, with its reason: one that follows `tip`, if any does. Returns `None` if `limit`
    /// is stopped.
    pub fn answer(&self, tip: Option<Tip>, limit: &Limit) -> Option<Explained> {
        let (analysis, hint) = analyse(&self.position, limit)?;
        let mut moves = moves_starting_with(hint.cell, &analysis);
        if let Some(tip) = tip {
            moves.sort_by_cached_key(|&cell| !tip.allows(&self.position, cell));
        }

        let mut solver = Solver::new(limit);
        let is_right = |&cell: &Cell| self.accepts(cell, &mut solver) == Ok(true);
        let cell = moves.into_iter().find(is_right)?;

        // Only the search can say what a quiet move prepares.
        let searched = hint.reasons.into_iter().next().filter(|_| hint.cell == cell);
        Some(Explained { cell, reason: self.reason_for(cell).or(searched) })
    }

    /// How the right move on `cell` meets the goal.
    fn reason_for(&self, cell: Cell) -> Option<Reason> {
        match self.goal {
            Goal::SendToCentre => Some(Reason::SendsTo(Region::sent_to(cell))),
            Goal::KeepBoards => explain_sending(&self.position, cell),
            // A move does not win by blocking a line that is far from complete, or by a drawback.
            Goal::Win { .. } => explain(&self.position, cell)
                .filter(|why| !matches!(why, Reason::Spoils { .. } | Reason::MustAvoid(_))),
            _ => explain(&self.position, cell),
        }
    }
}

/// A short analysis and its hint, unless the game is over.
fn analyse(position: &Position, limit: &Limit) -> Option<(Analysis, Hint)> {
    let findings =
        Findings::of(position, &mut Engine::default(), &limit.only_nodes(ANALYSIS_NODES));
    Some((findings.analysis, findings.hint?))
}

/// `first`, and then every legal move from the best to the worst.
fn moves_starting_with(first: Cell, analysis: &Analysis) -> Vec<Cell> {
    let mut moves = vec![first];
    moves.extend(analysis.moves().map(|(cell, _)| cell));
    moves
}

/// Whether the reply's `reason` helps to explain the failure. If the player merely missed a chance,
/// only a reply that wins or blocks does.
fn explains_failure(reason: &Reason, goal: Goal) -> bool {
    let is_missed_chance = matches!(goal, Goal::Win { .. } | Goal::TakeBoard);
    !is_missed_chance || matches!(reason, Reason::Wins(_) | Reason::Blocks(_))
}
