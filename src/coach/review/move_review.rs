//! The review of one move: how it compares with the best move, and the reply to it.

use std::iter;

use super::{
    fault::{Fault, MISTAKE, WIN_IN_ONE, least_inaccuracy, lets_win_go, loses_much_sooner},
    flaw::Flaw,
    position_review::{Candidate, PositionReview},
};
use crate::{
    coach::{
        facts::{Reason, annotations::Annotations},
        hint::{Hint, eval::Eval},
    },
    engine::{Cell, Mark, Value},
};

/// More better moves than this would only clutter the board.
const MAX_BETTER_MOVES: usize = 6;

const LOSS_TO_THE_REPLY: Eval = Eval::Proven(Value::Loss { plies: 2 });

/// What a fault did to the mover's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    MissesWin {
        turns: u16,
    },
    LosesAtOnce,
    /// The game was lost already.
    LosesSooner,
    /// From the best move's eval to its own.
    Changes(Eval, Eval),
}

/// Read from the reviews of the positions before and after the move. Every eval in it is from the
/// mover's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveReview<'a> {
    /// How many moves came before this one.
    pub ply: usize,
    pub cell: Cell,
    pub best_eval: Eval,
    pub played_eval: Eval,
    pub best: &'a Hint,
    flaw: Option<Flaw>,
    before: &'a PositionReview,
    after: &'a PositionReview,
}

impl<'a> MoveReview<'a> {
    pub(super) fn new(
        ply: usize,
        cell: Cell,
        before: &'a PositionReview,
        after: &'a PositionReview,
    ) -> Option<Self> {
        let best_eval = before.best()?.eval;
        let &Candidate { eval: played_eval, flaw, .. } = before.candidate(cell)?;
        let best = before.hint.as_ref()?;
        Some(Self { ply, cell, best_eval, played_eval, best, flaw, before, after })
    }

    pub fn mover(&self) -> Mark {
        Mark::at_ply(self.ply)
    }

    /// How many percentage points of the mover's chances the move gave away.
    pub fn eval_loss(&self) -> u8 {
        self.best_eval.percent().saturating_sub(self.played_eval.percent())
    }

    /// Whether the move gave away enough to have changed the course of the game.
    pub(super) fn is_costly(&self) -> bool {
        self.eval_loss() >= least_inaccuracy(self.best_eval, None)
    }

    /// Whether this move puts right the fault of `other`, in the same position.
    pub fn improves_on(&self, other: &Self) -> bool {
        let is_better = self.played_eval.percent() > other.played_eval.percent()
            || self.cell == self.best.cell
            || self.played_eval.is_win();
        other.fault().is_some() && self.fault().is_none() && is_better
    }

    pub fn cost(&self) -> Cost {
        let Self { best_eval, played_eval, .. } = *self;
        let may_still_win = played_eval.value().is_none_or(|value| value > Value::Draw);
        match (best_eval, played_eval) {
            (WIN_IN_ONE, _) => Cost::MissesWin { turns: 1 },
            (Eval::Proven(win), _) if may_still_win && lets_win_go(best_eval, played_eval) => {
                Cost::MissesWin { turns: win.turns() }
            }
            (_, Eval::Proven(Value::Loss { plies: 1 })) => Cost::LosesAtOnce,
            (Eval::Proven(Value::Loss { .. }), _) => Cost::LosesSooner,
            _ => Cost::Changes(best_eval, played_eval),
        }
    }

    /// Whether the move loses quickly, and another is known to hold out.
    fn allows_short_loss(&self) -> bool {
        // In a lost game only a defence counts, and not a threat that merely puts the end off.
        let is_defence = self.best.reasons.first().is_some_and(Reason::is_defence);
        let holds_out = is_defence || !self.best_eval.is_loss();
        holds_out && loses_much_sooner(self.best_eval, self.played_eval)
    }

    pub fn fault(&self) -> Option<Fault> {
        // The search for a better move has given up, and its last hope is only a guess.
        if !self.before.best()?.is_verified() {
            return None;
        }
        let is_mistake = self.eval_loss() >= MISTAKE
            || (self.is_costly() && self.played_eval.is_loss())
            || lets_win_go(self.best_eval, self.played_eval)
            || self.allows_short_loss();
        if is_mistake {
            return Some(Fault::Mistake);
        }
        (self.eval_loss() >= least_inaccuracy(self.best_eval, self.flaw))
            .then_some(Fault::Inaccuracy)
    }

    /// What was wrong with a fault, if more than its numbers can be said.
    pub fn flaw(&self) -> Option<Flaw> {
        self.fault()?;
        let flaw = self.flaw?;
        // Where a move stands matters little beside a win or a loss that was missed.
        let is_quiet = self.best_eval.value().is_none() && self.played_eval.value().is_none();
        (is_quiet || matches!(flaw, Flaw::WastesThreat { .. })).then_some(flaw)
    }

    /// The reply that punishes the move. A move that only lets a win go, or is out of play, has no
    /// such reply. A reply that nothing can be said for teaches nothing.
    pub fn refutation(&self) -> Option<&'a Hint> {
        let reply = self.after.hint.as_ref()?;
        let only_misses_win = self.best_eval.is_win() && self.played_eval.percent() >= Eval::EVEN;
        let misses_block =
            self.played_eval == LOSS_TO_THE_REPLY && self.best_eval != LOSS_TO_THE_REPLY;
        let is_punished = misses_block || (self.fault().is_some() && !only_misses_win);
        let is_telling = self.played_eval.is_loss() || !reply.reasons.is_empty();
        let is_out_of_play = matches!(self.flaw(), Some(Flaw::FarFromPlay | Flaw::NearEdge));
        (is_punished && is_telling && !is_out_of_play).then_some(reply)
    }

    /// Whether the move stands in the way of the very attack that the best move is praised for
    /// stopping.
    pub fn defends_too(&self) -> bool {
        let Some(reason @ (Reason::Stops(_) | Reason::Prevents(_))) = self.best.reasons.first()
        else {
            return false;
        };
        let Annotations { targets, lines, .. } = reason.annotations();
        targets.contains(&self.cell) || lines.iter().any(|line| line.contains(self.cell))
    }

    /// The refutation, to draw on the board after the move.
    pub fn annotations(&self) -> Annotations {
        self.refutation().map(Hint::annotations_as_reply).unwrap_or_default()
    }

    /// The best moves, to draw on the board before the move.
    pub fn answer_annotations(&self) -> Annotations {
        let better = self.better_moves();
        if self.fault().is_some() && better.len() > 1 {
            Annotations { starred: better, ..self.best.in_brief().annotations() }
        } else {
            self.best.annotations()
        }
    }

    /// The moves to offer in place of this one: the best, and then in reading order those that are
    /// proven to win or to draw as well as it does.
    pub fn better_moves(&self) -> Vec<Cell> {
        let is_as_good = |value: Value| {
            let has_same_result =
                self.best_eval.value().is_some_and(|best| best.sign() == value.sign());
            has_same_result
                && value >= Value::Draw
                && !lets_win_go(self.best_eval, Eval::Proven(value))
        };
        let mut others = Vec::new();
        for (cell, value) in self.before.proven_moves() {
            if cell != self.best.cell && is_as_good(value) {
                others.push(cell);
            }
        }
        others.sort();
        iter::once(self.best.cell).chain(others).take(MAX_BETTER_MOVES).collect()
    }
}
