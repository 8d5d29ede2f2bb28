//! Reasons at ultimate: what a move does in its small board, and where it sends the opponent.

use super::Move;
use crate::{
    coach::facts::{
        Excuse, Gain, Reason,
        stake::Stake,
        window::{self, board_takers},
    },
    engine::{Cell, Mark, Position, Region},
};

pub(crate) fn explain(played: &Move) -> Option<Reason> {
    // To give a board away is no reason by itself.
    let is_excused = |reason: &Reason| !matches!(reason, Reason::GivesBoard(_, None));
    gain(played).or_else(|| sending(played).filter(is_excused))
}

/// What the move does in its own small board, and for which line of boards.
fn gain(&Move { before, cell, after, mover, opponent }: &Move) -> Option<Reason> {
    let own = Stake::begun(before, cell, mover);
    let opposing = Stake::begun(before, cell, opponent);
    if let Some(completed) = window::completion(before, cell, mover) {
        let fullest = [opposing, own].into_iter().flatten().max_by_key(|stake| stake.taken);
        return Some(Reason::Gains(Gain::Takes(completed.line), fullest));
    }
    if let Some(blocked) = window::completion(before, cell, opponent)
        && window::board_threat(after, Region::centre_of(cell), opponent).is_none()
    {
        return Some(Reason::Gains(Gain::Saves(blocked.line), opposing.or(own)));
    }
    let &threat = window::threats_from(before, cell, mover).first()?;
    Some(Reason::Gains(Gain::Threatens(threat), own))
}

/// The board that the move gives away, or else one that other moves would have given.
pub(super) fn sending(played: &Move) -> Option<Reason> {
    let Move { before, after, opponent, .. } = *played;
    let given = board_takers(after);
    let Some(taker) = most_valuable(after, &given, opponent) else { return sent_away(played) };
    let excuse = if given.iter().all(|&cell| Stake::through(after, cell, opponent).is_none()) {
        Some(Excuse::InNoLine)
    } else if let Some(next) = board_in_return(after, &given) {
        Some(Excuse::Trade(next))
    } else if moves_that_give_boards(before).len() == before.legal_moves().len() {
        Some(Excuse::Unavoidable)
    } else {
        None
    };
    Some(Reason::GivesBoard(taker, excuse))
}

/// Nearly every move sends the opponent away from some board. That is a reason only if the board is
/// in a line that they have begun, or if a third of the moves fail to.
fn sent_away(&Move { before, after, opponent, .. }: &Move) -> Option<Reason> {
    let failing = moves_that_give_boards(before);
    let mut takers: Vec<Cell> = failing.iter().flat_map(board_takers).collect();
    takers.retain(|&cell| {
        after.mark_at(cell).is_none() && Stake::through(after, cell, opponent).is_some()
    });
    let taker = most_valuable(after, &takers, opponent)?;
    let is_at_stake = Stake::begun(after, taker, opponent).is_some();
    let is_hard = 3 * failing.len() >= before.legal_moves().len();
    (is_at_stake || is_hard).then_some(Reason::SendsAway(taker))
}

/// A move with which the mover takes a board next, if there is one whichever of `takers` is played.
fn board_in_return(after: &Position, takers: &[Cell]) -> Option<Cell> {
    let mover = after.to_move().other();
    let returned_for = |taker| {
        let taken = after.after(taker)?;
        most_valuable(&taken, &board_takers(&taken), mover)
    };
    let returns: Option<Vec<Cell>> = takers.iter().map(|&taker| returned_for(taker)).collect();
    // One board is named, so it must be the same in every case.
    let (&first, rest) = returns.as_deref()?.split_first()?;
    rest.iter().all(|&other| Region::number(other) == Region::number(first)).then_some(first)
}

/// The positions after each move that lets the opponent take a board.
fn moves_that_give_boards(position: &Position) -> Vec<Position> {
    position.children().filter(|child| !board_takers(child).is_empty()).collect()
}

/// The one of `cells` whose board is in `mark`'s fullest line.
fn most_valuable(position: &Position, cells: &[Cell], mark: Mark) -> Option<Cell> {
    let taken = |&cell: &Cell| Stake::through(position, cell, mark).map(|stake| stake.taken);
    cells.iter().copied().max_by_key(taken)
}
