//! What the best move does that the move played does not.

use std::mem::discriminant;

use crate::{
    coach::{
        facts::{
            Reason,
            pattern::{Pattern, PatternKind},
            window,
        },
        hint::{
            Hint,
            planner::{Judged, Planner, makes_threat},
        },
    },
    engine::{Kind, Position},
};

/// The reasons for `best` that set it apart from `played`, which has this `effect` on the board
/// and whose best answer is `reply`.
pub(super) fn advantage(
    best: &Hint,
    played: Judged,
    effect: Option<&Reason>,
    reply: Option<&Hint>,
    planner: &mut Planner,
) -> Vec<Reason> {
    let Some(after) = played.position.after(played.cell) else { return Vec::new() };
    if best.cell == played.cell || best.eval.is_win() {
        return best.reasons.clone();
    }
    let mut of_played = planner.reasons(played);
    of_played.extend(effect.cloned());
    let is_new = |reason: &&Reason| !is_shared(reason, played, &after, &of_played);
    let stopped = reply.and_then(|reply| stop_of_reply(best, played, &after, reply, planner));

    // The move's own first reason will do, unless it says less than that the reply is stopped.
    if let Some(first) = best.reasons.first().filter(is_new) {
        return match stopped {
            Some(stopped) if !is_pointed(first) => vec![stopped],
            _ => best.reasons.clone(),
        };
    }
    // Both moves do the first thing, so the difference is in something else.
    let second = best.reasons.get(1).filter(is_new).filter(|reason| stands_alone(reason));
    let Some(difference) = stopped.or(second.cloned()) else { return Vec::new() };
    if best.reasons.first().is_some_and(is_block) {
        return vec![Reason::BlocksToo, difference];
    }
    vec![difference]
}

/// Whether a second reason makes sense without the first.
fn stands_alone(reason: &Reason) -> bool {
    matches!(reason, Reason::Makes(_) | Reason::Prepares(_) | Reason::SendsAway(_))
}

/// Whether it says more than that the reply is stopped.
fn is_pointed(reason: &Reason) -> bool {
    reason.is_defence() || matches!(reason, Reason::Follows(_) | Reason::DeflectsFork(_))
}

fn is_block(reason: &Reason) -> bool {
    matches!(reason, Reason::Stops(pattern) if pattern.kind == PatternKind::OpenFour)
}

/// That `best` stops the win which `reply` begins, if it does. The reply to a threat, and any reply
/// outside K in a row, is one that only `played` makes possible.
fn stop_of_reply(
    best: &Hint,
    played: Judged,
    after: &Position,
    reply: &Hint,
    planner: &mut Planner,
) -> Option<Reason> {
    let position = played.position;
    let is_in_a_row = matches!(position.rules().kind(), Kind::InARow(_));
    if !reply.eval.is_win() || !is_in_a_row || makes_threat(position, played.cell) {
        return None;
    }
    let attack = Pattern::attack(after, reply.cell, reply.mover);
    let Hint { cell, eval, ref line, .. } = *best;
    planner
        .stops(Judged { position, cell, eval, line, attack: Some(&attack) }, &position.after(cell)?)
}

/// Whether `reason` could be given for `played` too, which leads to `after`.
fn is_shared(reason: &Reason, played: Judged, after: &Position, of_played: &[Reason]) -> bool {
    let is_like = |other: &Reason| match (reason, other) {
        (Reason::Makes(wanted), Reason::Makes(made))
        | (Reason::Prepares(wanted), Reason::Prepares(made)) => {
            made.kind >= wanted.kind || made.kind.is_double()
        }
        (Reason::Gains(wanted, _), Reason::Gains(gain, _)) => {
            discriminant(wanted) == discriminant(gain)
        }
        _ => discriminant(reason) == discriminant(other),
    };
    match reason {
        Reason::Stops(Pattern { kind: PatternKind::ForcedWin, .. }) | Reason::Resists(_) => {
            !played.eval.is_loss()
        }
        Reason::Stops(pattern) if window::is_five_in_a_row(after) => {
            !pattern.is_open_in(after, after.to_move())
        }
        Reason::SendsAway(_) => window::board_takers(after).is_empty(),
        _ => of_played.iter().any(is_like),
    }
}
