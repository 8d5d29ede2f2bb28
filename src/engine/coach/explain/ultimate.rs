//! Reasons at ultimate: what a move does in its small board, and where it sends the opponent.

use super::played::Move;
use crate::engine::{
    Position,
    coach::{
        reason::{Gain, Reason, Sends},
        window,
    },
};

pub(super) fn explain(played: &Move) -> Option<Reason> {
    let Move { before, after, .. } = *played;
    let frees = |next: Position| next.playable_regions().len() > 1;
    let to = match after.playable_regions()[..] {
        [] => return None,
        [centre] => match window::takers(after, centre, after.to_move()).first() {
            Some(threat) => Sends::ToTake { centre, cell: threat.cell },
            None if before
                .legal_moves()
                .into_iter()
                .filter_map(|it| before.after(it))
                .any(frees) =>
            {
                Sends::DenyingFreeMove(centre)
            }
            None if after.cells().any(|it| {
                it.distance(centre) <= 1 && after.mark_at(it) == Some(after.to_move())
            }) =>
            {
                Sends::Safely(centre)
            }
            None => Sends::ToUnmarked(centre),
        },
        _ => Sends::Anywhere,
    };
    Some(Reason::Sends { gain: gain(played), to })
}

fn gain(&Move { before, cell, after }: &Move) -> Option<Gain> {
    let (mover, opponent) = (before.to_move(), after.to_move());
    let centre = before.regions().into_iter().find(|region| region.contains(cell))?.centre;
    let saved = window::completion(before, cell, opponent)
        .filter(|_| window::takers(after, centre, opponent).is_empty());
    (window::completion(before, cell, mover).map(|it| Gain::Takes(it.line)))
        .or(saved.map(|it| Gain::Saves(it.line)))
        .or_else(|| window::threats_from(before, cell, mover).first().copied().map(Gain::Threatens))
}
