//! Reasons at misère, where nothing blocks or forks.

use super::Move;
use crate::engine::{
    Cell, Size,
    coach::{
        reason::{Reason, Rule},
        window,
    },
};

pub(super) fn explain(&Move { before, cell, after }: &Move) -> Option<Reason> {
    let (mover, opponent) = (before.to_move(), after.to_move());
    let (centre, last) = (Size::CLASSIC.centre(), Size::CLASSIC.last());
    let mirror = |it: Cell| Cell::new(last.column() - it.column(), last.row() - it.row());
    let is_mirrored = |pair: &[Cell]| matches!(*pair, [one, other] if mirror(one) == other);
    let is_safe = |&cell: &Cell| window::completion(after, cell, opponent).is_none();
    let safe = Vec::from_iter(window::free_cells(after).filter(is_safe));
    Some(match after.moves() {
        _ if after.outcome().is_some() => return None,
        [first] if *first == centre => Reason::Follows(Rule::MisereOpenInCentre),
        _ if safe.is_empty() => Reason::LeavesSafe(safe),
        [first, rest @ ..] if *first == centre && rest.chunks(2).all(is_mirrored) => {
            Reason::Follows(Rule::MisereMirror)
        }
        _ if window::threats_from(before, cell, mover).is_empty() => Reason::KeepsApart,
        _ => Reason::LeavesSafe(safe),
    })
}
