//! Reasons at misère, where nothing blocks or forks.

use super::Move;
use crate::{
    coach::facts::{OpeningRule, Reason, window},
    engine::{Cell, Size},
};

pub(crate) fn explain(&Move { before, cell, after, mover, opponent }: &Move) -> Option<Reason> {
    if after.outcome().is_some() {
        return None;
    }
    let moves = after.moves();
    if moves == [Size::CLASSIC.centre()] {
        return Some(Reason::Follows(OpeningRule::MisereOpenInCentre));
    }
    let losing_replies = after.losing_cells(opponent);
    if losing_replies.len() == after.legal_moves().len() {
        return Some(Reason::LeavesNothing(losing_replies));
    }
    if is_mirror_strategy(moves) {
        return Some(Reason::Follows(OpeningRule::MisereMirror));
    }
    // A player's first mark has nothing to keep apart from.
    if moves.len() <= 2 {
        return None;
    }
    if window::threats_from(before, cell, mover).is_empty() {
        Some(Reason::SharesNoLine)
    } else if losing_replies.is_empty() {
        Some(Reason::MustAvoid(after.losing_cells(mover)))
    } else {
        Some(Reason::Restricts(losing_replies))
    }
}

/// Whether X opened in the centre, and has answered every move on the cell opposite.
fn is_mirror_strategy(moves: &[Cell]) -> bool {
    let [first, rest @ ..] = moves else { return false };
    let opposite = |cell| Size::CLASSIC.opposite(cell);
    let is_mirrored = |pair: &[Cell]| matches!(*pair, [cell, answer] if answer == opposite(cell));
    *first == Size::CLASSIC.centre() && rest.chunks(2).all(is_mirrored)
}
