//! Vanishing: a player's fourth mark removes their oldest.

use super::Variant;
use crate::engine::{
    Cell, DrawCause, IllegalMove, Mark, Outcome, Position, Size,
    judge::{self, Threat},
    strategy::{Solved, Strategy},
};

/// The marks on the board are the last six moves, so those say all there is about a position.
const LIFETIME: usize = 6;

pub(super) struct Vanishing;

fn on_board(position: &Position) -> &[Cell] {
    let moves = position.moves();
    &moves[moves.len().saturating_sub(LIFETIME)..]
}

/// The mark that `mark` loses with its next move.
fn oldest(position: &Position, mark: Mark) -> Option<Cell> {
    let next_ply = position.moves().len() + usize::from(mark != position.to_move());
    Some(position.moves()[next_ply.checked_sub(LIFETIME)?])
}

fn occurrences(position: &Position) -> usize {
    let with_same_mover = position.moves().windows(LIFETIME).rev().step_by(2);
    with_same_mover.filter(|&marks| marks == on_board(position)).count()
}

/// Leaves out whose turn it is: X and O in the same shoes have the same prospects.
fn key_by_ages(position: &Position) -> u32 {
    let digits = on_board(position).iter().map(|&cell| Size::CLASSIC.index(cell) as u32 + 1);
    digits.fold(0, |key, digit| key * 10 + digit)
}

impl Variant for Vanishing {
    fn size(&self) -> Size {
        Size::CLASSIC
    }

    fn judge(&self, position: &Position, last: Cell) -> Option<Outcome> {
        if judge::runs_through(position.grid(), last, 3).next().is_some() {
            return Some(Outcome::Win(position.to_move().other()));
        }
        (occurrences(position) >= 3).then_some(Outcome::Draw(DrawCause::Repetition))
    }

    fn strategy(&self) -> &dyn Strategy {
        static SOLVED: Solved = Solved::new(key_by_ages);
        &SOLVED
    }

    fn restrict(&self, position: &Position, cell: Cell) -> Result<(), IllegalMove> {
        if self.fading(position) == Some(cell) { Err(IllegalMove::StillTaken) } else { Ok(()) }
    }

    fn fading(&self, position: &Position) -> Option<Cell> {
        oldest(position, position.to_move())
    }

    fn threats(&self, position: &Position, mark: Mark) -> Vec<Threat> {
        let gone = oldest(position, mark);
        let mut threats = judge::threats(position.grid(), mark, 3);
        threats.retain(|threat| threat.line.cells().all(|cell| Some(cell) != gone));
        threats
    }
}
