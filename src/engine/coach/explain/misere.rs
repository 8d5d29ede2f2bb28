//! Reasons at misère, where nothing blocks or forks.

use super::played::Move;
use crate::engine::{
    Cell, Size,
    coach::{
        reason::{OpeningRule, Reason},
        window,
    },
};

pub(super) fn explain(&Move { before, cell, after }: &Move) -> Option<Reason> {
    let (mover, opponent) = (before.to_move(), after.to_move());
    let (centre, last) = (Size::CLASSIC.centre(), Size::CLASSIC.last());
    let mirror = |it: Cell| Cell::new(last.column() - it.column(), last.row() - it.row());
    let is_mirrored = |pair: &[Cell]| matches!(*pair, [one, other] if mirror(one) == other);
    let [own, opposing] = [mover, opponent].map(|mark| after.losing_cells(mark));
    Some(match after.moves() {
        _ if after.outcome().is_some() => return None,
        [first] if *first == centre => Reason::Follows(OpeningRule::MisereOpenInCentre),
        _ if opposing.len() == after.legal_moves().len() => Reason::LeavesNothing(opposing),
        [first, rest @ ..] if *first == centre && rest.chunks(2).all(is_mirrored) => {
            Reason::Follows(OpeningRule::MisereMirror)
        }
        // A first mark has nothing to keep apart from.
        [_] | [_, _] => return None,
        _ if window::threats_from(before, cell, mover).is_empty() => Reason::KeepsApart,
        _ if !opposing.is_empty() => Reason::Restricts(opposing),
        _ => Reason::MustAvoid(own),
    })
}
