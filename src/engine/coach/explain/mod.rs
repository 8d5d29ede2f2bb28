//! Finds the plainest true reason for a move. It reads the board, and searches nothing.

mod five;
mod in_a_row;
mod misere;
mod played;
mod ultimate;

use played::Move;

use super::{reason::Reason, window};
use crate::engine::{Cell, Kind, Outcome, Position};

/// `threat` is how the opponent would win if it were their move. None if the move is illegal, or
/// does nothing that has a name.
pub(super) fn explain(before: &Position, cell: Cell, threat: &[Cell]) -> Option<Reason> {
    let (mover, after) = (before.to_move(), &before.after(cell)?);
    let (played, kind) = (&Move { before, cell, after }, before.rules().kind());
    if after.outcome() == Some(Outcome::Win(mover)) {
        let line = window::completion(before, cell, mover)?.line;
        return Some(if kind == Kind::Ultimate {
            Reason::WinsLastBoard(line)
        } else {
            Reason::Wins(line)
        });
    }
    let is_only_move = before.legal_moves().len() == 1;
    let reason = match kind {
        _ if before.repeats(cell) => Some(Reason::Repeats),
        Kind::Misere if is_only_move => None,
        Kind::Misere => misere::explain(played),
        Kind::Ultimate => ultimate::explain(played),
        Kind::InARow(shape) if shape.goal() == 5 => five::explain(played, threat),
        Kind::InARow(_) | Kind::Vanishing => in_a_row::explain(played),
    };
    match reason {
        None | Some(Reason::NoLinesLeft) if is_only_move => Some(Reason::OnlyMove),
        reason => reason,
    }
}
