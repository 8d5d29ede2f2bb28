//! The review of one move: how it compares with the best move, and the reply to it.

use std::iter;

use super::{annotations::Annotations, eval::Eval, hint::Hint, planner::Planner};
use crate::engine::{Analysis, Cell, Engine, Limit, Mark, Outcome, Position, Value};

/// The least eval loss for each fault, in percentage points. Both are above lichess's, because
/// chances swing more in these games, and under 5% of Expert's own moves should be flagged.
const INACCURACY: u8 = 12;
const MISTAKE: u8 = 25;
/// More better moves than this would only clutter the board.
const MAX_BETTER_MOVES: usize = 6;

const WIN_IN_ONE: Eval = Eval::Proven(Value::Win { plies: 1 });
const LOSS_TO_THE_REPLY: Eval = Eval::Proven(Value::Loss { plies: 2 });

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    Inaccuracy,
    Mistake,
}

/// Every eval in it is from the mover's side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveReview {
    /// How many moves came before this one.
    pub ply: usize,
    pub cell: Cell,
    pub best_eval: Eval,
    pub played_eval: Eval,
    pub best: Hint,
    /// If the best move's result is proven, every move that is proven to have the same result.
    equally_good: Vec<Cell>,
    /// The opponent's best reply, unless the game is over.
    reply: Option<Hint>,
    /// The eval of the position before the move. It can be an estimate where `best_eval` is a
    /// proof: a move that is proven to draw does not rule out another that wins.
    position_eval: Eval,
}

/// A move that may be the best in its position.
#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    eval: Eval,
}

/// What the position after a move shows about that move.
struct MoveResult {
    eval: Eval,
    reply: Option<Hint>,
}

impl MoveReview {
    /// Reviews `cell` in `position`, after `ply` moves. `next` is the review of the move that followed it.
    pub(super) fn of(
        position: &Position,
        ply: usize,
        cell: Cell,
        next: Option<&Self>,
        engine: &mut Engine,
        limit: &Limit,
    ) -> Option<Self> {
        let analysis = engine.analyze(position, limit).with_repetitions(position);
        let result = match next {
            Some(next) => MoveResult {
                eval: next.position_eval.for_previous_mover(),
                reply: Some(next.best.clone()),
            },
            None => search_after(position, cell, engine, limit)?,
        };
        let played_eval = analysis.value_of(cell).map_or(result.eval, Eval::Proven);
        let played = Candidate { cell, eval: played_eval };

        let hint = Hint::from_analysis(position, &analysis, &mut Planner { engine, limit })?;
        let suggested = suggestion(hint.cell, played, &analysis)?;
        let best = better_of(played, suggested, position, engine, limit)?;

        let position_eval = position_eval(best.eval, cell, &analysis);
        // The best that can be done is a proven loss only if every move is proven to lose.
        let best_eval = if best.eval.is_loss() { position_eval } else { best.eval };
        let best_hint = if best.cell == hint.cell {
            hint.with_eval(best_eval)
        } else {
            Hint::for_move(position, best.cell, best_eval)
        };
        Some(Self {
            ply,
            cell,
            best_eval,
            played_eval,
            best: best_hint,
            equally_good: equally_good(&analysis, best_eval),
            reply: result.reply,
            position_eval,
        })
    }

    /// Reviews another move in the same `position`, against the same best move.
    pub fn retry(&self, position: &Position, cell: Cell, limit: &Limit) -> Option<Self> {
        if cell == self.cell {
            return Some(self.clone());
        }
        let MoveResult { eval, reply } =
            search_after(position, cell, &mut Engine::default(), limit)?;
        let is_best = cell == self.best.cell || self.equally_good.contains(&cell);
        let is_estimate = matches!(eval, Eval::Estimate(_));
        // A second estimate may differ from the first, and must not fault the coach's own answer.
        let played_eval = if is_best && is_estimate { self.best_eval } else { eval };
        Some(Self { cell, played_eval, reply, ..self.clone() })
    }

    pub fn mover(&self) -> Mark {
        Mark::at_ply(self.ply)
    }

    /// How many percentage points of the mover's chances the move gave away.
    pub fn eval_loss(&self) -> u8 {
        self.best_eval.percent().saturating_sub(self.played_eval.percent())
    }

    pub fn missed_win_in_one(&self) -> bool {
        self.best_eval == WIN_IN_ONE && self.played_eval != WIN_IN_ONE
    }

    pub fn fault(&self) -> Option<Fault> {
        if self.missed_win_in_one() || self.eval_loss() >= MISTAKE {
            Some(Fault::Mistake)
        } else if self.eval_loss() >= INACCURACY {
            Some(Fault::Inaccuracy)
        } else {
            None
        }
    }

    /// The reply that punishes the move. A move that only lets a win go has no such reply.
    pub fn refutation(&self) -> Option<&Hint> {
        let only_misses_win = self.best_eval.is_win() && self.played_eval.percent() >= Eval::EVEN;
        let misses_block =
            self.played_eval == LOSS_TO_THE_REPLY && self.best_eval != LOSS_TO_THE_REPLY;
        let is_punished = misses_block || (self.fault().is_some() && !only_misses_win);
        if is_punished { self.reply.as_ref() } else { None }
    }

    /// The refutation, to draw on the board after the move.
    pub fn annotations(&self) -> Annotations {
        self.refutation().map(Hint::annotations_as_reply).unwrap_or_default()
    }

    /// The best moves, to draw on the board before the move.
    pub fn answer_annotations(&self) -> Annotations {
        let better = self.better_moves();
        if self.fault().is_some() && better.len() > 1 {
            Annotations { starred: better, ..self.best.reason_annotations() }
        } else {
            self.best.annotations()
        }
    }

    /// The moves to offer in place of this one, the best first.
    pub fn better_moves(&self) -> Vec<Cell> {
        let others = self.equally_good.iter().copied().filter(|&cell| cell != self.best.cell);
        iter::once(self.best.cell).chain(others).take(MAX_BETTER_MOVES).collect()
    }
}

/// Plays `cell`, and searches the position that it leads to.
fn search_after(
    position: &Position,
    cell: Cell,
    engine: &mut Engine,
    limit: &Limit,
) -> Option<MoveResult> {
    let after = position.after(cell)?;
    if let Some(outcome) = after.outcome() {
        let value = match outcome {
            Outcome::Win(winner) if winner == position.to_move() => Value::Win { plies: 1 },
            Outcome::Win(_) => Value::Loss { plies: 1 },
            Outcome::Draw(_) => Value::Draw,
        };
        return Some(MoveResult { eval: Eval::Proven(value), reply: None });
    }
    let analysis = engine.analyze(&after, limit).with_repetitions(&after);
    let reply_eval = Eval::of(&analysis, analysis.best()?)?;
    let reply = Hint::from_analysis(&after, &analysis, &mut Planner { engine, limit });
    Some(MoveResult { eval: reply_eval.for_previous_mover(), reply })
}

/// The move to compare `played` with. That is the `hinted` one, unless it was played and proved to
/// lose: then the best move that is not proven to lose takes its place.
fn suggestion(hinted: Cell, played: Candidate, analysis: &Analysis) -> Option<Candidate> {
    if hinted == played.cell && played.eval.is_loss() {
        for (cell, eval) in Eval::of_each_move(analysis) {
            if cell != played.cell && !eval.is_loss() {
                return Some(Candidate { cell, eval });
            }
        }
    }
    Some(Candidate { cell: hinted, eval: Eval::of(analysis, hinted)? })
}

fn better_of(
    played: Candidate,
    mut suggested: Candidate,
    position: &Position,
    engine: &mut Engine,
    limit: &Limit,
) -> Option<Candidate> {
    if suggested.cell == played.cell {
        return Some(played);
    }
    let was_estimate = matches!(suggested.eval, Eval::Estimate(_));
    if was_estimate && suggested.eval.percent() >= played.eval.percent() + INACCURACY {
        // The played move has had a whole search to itself. Before it is called a fault, the
        // suggested move gets one too.
        suggested.eval = search_after(position, suggested.cell, engine, limit)?.eval;
    }
    // The played move's eval draws on the rest of the game, so it outranks an estimate made here.
    let can_overrule = was_estimate || played.eval.is_win();
    let scores_higher = played.eval.percent() > suggested.eval.percent();
    Some(if can_overrule && scores_higher { played } else { suggested })
}

/// The best move's eval, weakened to an estimate if some unproven move might be better still.
fn position_eval(best_eval: Eval, played: Cell, analysis: &Analysis) -> Eval {
    let others_lose = analysis.playable().all(|cell| cell == played);
    if best_eval.is_win() || analysis.value().is_some() || others_lose {
        best_eval
    } else {
        Eval::Estimate(best_eval.percent().max(1))
    }
}

/// The moves that are proven to have the best move's result, in reading order. A slower win counts,
/// unless the best move wins at once.
fn equally_good(analysis: &Analysis, best_eval: Eval) -> Vec<Cell> {
    let Eval::Proven(best) = best_eval else { return Vec::new() };
    let is_as_good = |value: Value| {
        if best_eval == WIN_IN_ONE { value == best } else { value.sign() == best.sign() }
    };
    let moves = analysis.moves().filter(|(_, value)| value.is_some_and(is_as_good));
    let mut cells: Vec<Cell> = moves.map(|(cell, _)| cell).collect();
    cells.sort();
    cells
}
