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
pub(super) const INACCURACY: u8 = 12;
pub(super) const MISTAKE: u8 = 25;
/// A four is spent for good, which a search sees only in part. So a smaller loss is an inaccuracy.
const WASTED_FOUR: u8 = 5;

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

pub(super) fn least_inaccuracy(flaw: Option<Flaw>) -> u8 {
    match flaw {
        Some(Flaw::WastesThreat { threat: Some(PatternKind::Four), .. }) => WASTED_FOUR,
        _ => INACCURACY,
    }
}

/// Whether `played` is a fault if `best` is right.
pub(super) fn is_in_doubt(best: Eval, played: Eval, flaw: Option<Flaw>) -> bool {
    best.percent() >= played.percent() + least_inaccuracy(flaw) || loses_much_sooner(best, played)
}
