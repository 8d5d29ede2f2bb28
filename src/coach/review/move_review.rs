//! The review of one move: how it compares with the best move, and the reply to it.

use std::iter;

use super::{
    fault::{Fault, WIN_IN_ONE, least_inaccuracy, lets_win_go},
    flaw::Flaw,
    position_review::{Played, PositionReview},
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
    played: &'a Played,
    before: &'a PositionReview,
    after: &'a PositionReview,
}

impl<'a> MoveReview<'a> {
    pub(super) fn new(
        ply: usize,
        before: &'a PositionReview,
        after: &'a PositionReview,
    ) -> Option<Self> {
        let best = before.hint()?;
        let played = before.played.as_ref()?;
        let Played { cell, eval: played_eval, .. } = *played;
        Some(Self { ply, cell, best_eval: best.eval, played_eval, best, played, before, after })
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

    pub fn fault(&self) -> Option<Fault> {
        self.played.fault
    }

    /// What was wrong with a fault, if more than its numbers can be said.
    pub fn flaw(&self) -> Option<Flaw> {
        self.fault()?;
        let flaw = self.played.flaw?;
        let is_quiet = self.best_eval.value().is_none() && self.played_eval.value().is_none();
        // Beside a proof, only a threat that was spent for nothing is worth a word.
        let is_wasted = matches!(flaw, Flaw::WastesThreat { .. })
            && self.is_costly()
            && !self.played_eval.is_loss();
        (is_quiet || is_wasted).then_some(flaw)
    }

    /// The reply that punishes the move. A move that only lets a win go, or whose flaw is
    /// plain, needs none. A reply that gains nothing teaches nothing.
    pub fn refutation(&self) -> Option<&'a Hint> {
        let reply = self.after.hint()?;
        let only_misses_win = self.best_eval.is_win() && self.played_eval.percent() >= Eval::EVEN;
        let misses_block =
            self.played_eval == LOSS_TO_THE_REPLY && self.best_eval != LOSS_TO_THE_REPLY;
        let is_punished = misses_block || (self.fault().is_some() && !only_misses_win);
        let is_gain = |reason: &Reason| {
            !reason.is_defence() && !matches!(reason, Reason::Resists(_) | Reason::GivesBoard(..))
        };
        let is_telling = self.played_eval.is_loss() || reply.reasons.first().is_some_and(is_gain);
        (is_punished && is_telling && self.flaw().is_none()).then_some(reply)
    }

    /// What a move that is no fault does: the best move's reasons, unless they only repeat its eval.
    pub fn purpose(&self) -> &'a [Reason] {
        let reasons = &self.best.reasons;
        let repeats_eval = |reason: &Reason| {
            matches!(reason, Reason::StartsWin | Reason::StartsFours | Reason::Resists(_))
        };
        if self.fault().is_some() {
            &[]
        } else if self.cell != self.best.cell
            || reasons.is_empty()
            || reasons.iter().any(repeats_eval)
        {
            self.played.effect.as_slice()
        } else {
            reasons
        }
    }

    /// The best move. In place of a fault, it has only the reasons that set it apart.
    pub fn answer(&self) -> Hint {
        let mut answer = self.best.clone();
        if self.fault().is_some() {
            answer.reasons.clone_from(&self.played.advantage);
        }
        answer
    }

    /// The refutation, to draw on the board after the move.
    pub fn annotations(&self) -> Annotations {
        self.refutation().map(Hint::annotations_as_reply).unwrap_or_default()
    }

    /// The best moves, to draw on the board before the move.
    pub fn answer_annotations(&self) -> Annotations {
        let annotations = self.answer().annotations();
        let better = self.better_moves();
        if self.fault().is_some() && better.len() > 1 {
            Annotations { starred: better, ghosts: Vec::new(), ..annotations }
        } else {
            annotations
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
