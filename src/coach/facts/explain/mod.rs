//! Finds the plainest true reason for a move. It reads the board, and searches nothing.

mod five;
mod in_a_row;
mod misere;
mod ultimate;

use super::{Reason, window};
use crate::engine::{Cell, Kind, Mark, Outcome, Position};

/// The move that is being explained.
struct Move<'a> {
    before: &'a Position,
    cell: Cell,
    after: &'a Position,
    mover: Mark,
    opponent: Mark,
}

impl<'a> Move<'a> {
    fn new(before: &'a Position, cell: Cell, after: &'a Position) -> Self {
        Self { before, cell, after, mover: before.to_move(), opponent: after.to_move() }
    }
}

/// Returns `None` if the move is illegal, or does nothing that has a name.
pub(crate) fn explain(before: &Position, cell: Cell) -> Option<Reason> {
    let after = before.after(cell)?;
    let mover = before.to_move();
    let kind = before.rules().kind();
    if after.outcome() == Some(Outcome::Win(mover)) {
        let line = window::completion(before, cell, mover)?.line;
        return match kind {
            Kind::Ultimate => Some(Reason::WinsLastBoard(line)),
            _ => Some(Reason::Wins(line)),
        };
    }
    if before.repeats(cell) {
        return Some(Reason::Repeats);
    }
    let played = Move::new(before, cell, &after);
    let is_only_move = before.legal_moves().len() == 1;
    let reason = match kind {
        Kind::Misere if is_only_move => Some(Reason::OnlyMove),
        Kind::Misere => misere::explain(&played),
        Kind::Ultimate => ultimate::explain(&played),
        Kind::InARow(_) if window::is_five_in_a_row(before) => five::explain(&played),
        Kind::InARow(_) | Kind::Vanishing => in_a_row::explain(&played),
    };
    match reason {
        None | Some(Reason::NoLinesLeft) if is_only_move => Some(Reason::OnlyMove),
        reason => reason,
    }
}

/// At ultimate, what follows from the board that the move sends the opponent to.
pub(crate) fn explain_sending(before: &Position, cell: Cell) -> Option<Reason> {
    ultimate::sending(&Move::new(before, cell, &before.after(cell)?))
}
