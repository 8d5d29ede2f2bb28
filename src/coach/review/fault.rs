//! How much worse than the best a move must be to count as a fault.

use super::flaw::Flaw;
use crate::{
    coach::{
        facts::pattern::PatternKind,
        hint::{
            eval::Eval,
            short_win::{NEARLY_SHORT_TURNS, SHORT_TURNS},
        },
    },
    engine::Value,
};

/// The least eval loss for each fault, in percentage points. Both are above lichess's, because
/// chances swing more in these games, and under 5% of Expert's own moves should be flagged.
const INACCURACY: u8 = 12;
pub(super) const MISTAKE: u8 = 25;
/// A smaller eval loss could be the search's own error.
const LEAST_FAULT: u8 = 5;

pub(super) const WIN_IN_ONE: Eval = Eval::Proven(Value::Win { plies: 1 });

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    Inaccuracy,
    Mistake,
}

/// Whether `best` is a short win, and `played` is not nearly one. A win in one must be taken.
pub(super) fn lets_win_go(best: Eval, played: Eval) -> bool {
    if best == WIN_IN_ONE {
        return played != WIN_IN_ONE;
    }
    best.wins_within(SHORT_TURNS) && !played.wins_within(NEARLY_SHORT_TURNS)
}

pub(super) fn loses_much_sooner(best: Eval, played: Eval) -> bool {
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

/// Whether `played` is a fault if `best` is right.
pub(super) fn is_in_doubt(best: Eval, played: Eval, flaw: Option<Flaw>) -> bool {
    best.percent() >= played.percent() + least_inaccuracy(best, flaw)
        || loses_much_sooner(best, played)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_is_far_behind_is_at_fault_for_losing_most_of_what_is_left() {
        let is_fault =
            |best, played| is_in_doubt(Eval::Estimate(best), Eval::Estimate(played), None);
        assert!(is_fault(10, 1));
        assert!(!is_fault(10, 5));
        assert!(!is_fault(5, 1));
        assert!(is_fault(50, 38));
        assert!(!is_fault(50, 39));
    }
}
