//! Reasons at ultimate: what a move does in its small board, and where it sends the opponent.

use super::played::Move;
use crate::engine::{
    Cell,
    coach::{
        reason::{Gain, Reason, Sends},
        window,
    },
};

pub(super) fn explain(played: &Move) -> Option<Reason> {
    let to = match played.after.playable_centres()[..] {
        [] => return None,
        [centre] => sends_to(centre, played),
        _ => Sends::Anywhere,
    };
    Some(Reason::Sends { gain: gain(played), to })
}

/// What it means for the opponent to be sent to the small board around `centre`.
fn sends_to(centre: Cell, &Move { before, after, opponent, .. }: &Move) -> Sends {
    let gives_free_move =
        |cell| before.after(cell).is_some_and(|next| next.playable_centres().len() > 1);
    let mut board = after.cells().filter(|cell| cell.distance(centre) <= 1);
    if let Some(threat) = window::board_threat(after, centre, opponent) {
        Sends::ToTake { centre, cell: threat.cell }
    } else if before.legal_moves().into_iter().any(gives_free_move) {
        Sends::DenyingFreeMove(centre)
    } else if board.any(|cell| after.mark_at(cell) == Some(opponent)) {
        Sends::Safely(centre)
    } else {
        Sends::ToUnmarked(centre)
    }
}

fn gain(&Move { before, cell, after, mover, opponent }: &Move) -> Option<Gain> {
    let board = before.regions().into_iter().find(|region| region.contains(cell))?;
    if let Some(completed) = window::completion(before, cell, mover) {
        return Some(Gain::Takes(completed.line));
    }
    if let Some(blocked) = window::completion(before, cell, opponent)
        && window::board_threat(after, board.centre, opponent).is_none()
    {
        return Some(Gain::Saves(blocked.line));
    }
    window::threats_from(before, cell, mover).first().copied().map(Gain::Threatens)
}
