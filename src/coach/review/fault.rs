//! How much worse than the best a move must be to count as a fault.

use super::flaw::Flaw;
use crate::{
    coach::{
        facts::{Reason, pattern::PatternKind},
        hint::{
            Hint,
            eval::Eval,
            short_win::{NEARLY_SHORT_TURNS, SHORT_TURNS},
        },
    },
    engine::Value,
};

/// The least eval loss for each fault, in percentage points. Both are above lichess's, because
/// chances swing more in these games, and under 5% of Expert's own moves should be flagged.
const INACCURACY: u8 = 12;
const MISTAKE: u8 = 25;
/// A smaller eval loss could be the search's own error.
const LEAST_FAULT: u8 = 5;
/// Moves that are closer than this are taken to be as good as each other.
pub(super) const LEAST_LOSS: u8 = 3;

pub(super) const WIN_IN_ONE: Eval = Eval::Proven(Value::Win { plies: 1 });

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    /// No error in itself, but among the costliest moves of a loser who made none.
    Costly,
    Inaccuracy,
    Mistake,
}

impl Fault {
    /// The flag for a move whose eval is `played`.
    pub(super) fn of(best: &Hint, played: Eval, flaw: Option<Flaw>) -> Option<Self> {
        let loss = best.eval.percent().saturating_sub(played.percent());
        // In a lost game only a defence counts, and not a threat that merely puts the end off.
        let holds_out =
            !best.eval.is_loss() || best.reasons.first().is_some_and(Reason::is_defence);
        let is_mistake = loss >= MISTAKE
            || (played.is_loss() && loss >= least_inaccuracy(best.eval, None))
            || lets_win_go(best.eval, played)
            || (holds_out && loses_much_sooner(best.eval, played));
        if is_mistake {
            return Some(Self::Mistake);
        }
        (loss >= least_inaccuracy(best.eval, flaw)).then_some(Self::Inaccuracy)
    }
}

/// Whether `best` is a short win, and `played` is not nearly one. A win in one must be taken.
pub(super) fn lets_win_go(best: Eval, played: Eval) -> bool {
    if best == WIN_IN_ONE {
        return played != WIN_IN_ONE;
    }
    best.wins_within(SHORT_TURNS) && !played.wins_within(NEARLY_SHORT_TURNS)
}

/// Whether a move could have left a proven win with these chances for either side, and no flag.
pub(super) fn is_near_proof(eval: Eval) -> bool {
    !(INACCURACY..=100 - INACCURACY).contains(&eval.percent())
}

fn loses_much_sooner(best: Eval, played: Eval) -> bool {
    played.loses_within(SHORT_TURNS) && !best.loses_within(NEARLY_SHORT_TURNS)
}

pub(super) fn least_inaccuracy(best: Eval, flaw: Option<Flaw>) -> u8 {
    match flaw {
        // A four is spent for good, which a search sees only in part.
        Some(Flaw::WastesThreat { threat: Some(PatternKind::Four), .. }) => LEAST_FAULT,
        // A player who is far behind has few points to lose, as White often is at gomoku.
        _ => (best.percent() * 2 / 3).clamp(LEAST_FAULT, INACCURACY),
    }
}

/// Whether `rival` is enough better than `other` to be worth a search.
pub(super) fn looks_better(rival: Eval, other: Eval) -> bool {
    rival.percent() >= other.percent() + LEAST_LOSS || loses_much_sooner(rival, other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_is_far_behind_is_at_fault_for_losing_most_of_what_is_left() {
        let is_fault =
            |best: u8, played| best - played >= least_inaccuracy(Eval::Estimate(best), None);
        assert!(is_fault(10, 1));
        assert!(!is_fault(10, 5));
        assert!(!is_fault(5, 1));
        assert!(is_fault(50, 38));
        assert!(!is_fault(50, 39));
    }
}
