//! Stones listed by colour, as under a book's diagram.

use super::{cell, refusal::Refusal, steps::Step};
use crate::{
    engine::{Cell, IllegalMove, Kind, Mark, Position, ReplayError, Rules},
    text::{Charset, InputError},
};

/// A game whose record starts in the listed position.
pub(super) fn read(steps: &[Step], rules: Rules, charset: Charset) -> Result<Position, Refusal> {
    let mut black = Vec::new();
    let mut white = Vec::new();
    let mut side = Mark::X;
    for step in steps {
        match *step {
            Step::Side(mark) => side = mark,
            Step::Move(name) => {
                let cell = cell(name, rules.size(), charset)
                    .map_err(|cause| Refusal::at(black.len() + white.len(), cause))?;
                if side == Mark::X { black.push(cell) } else { white.push(cell) }
            }
            Step::Number(_) | Step::ColourChoice => {}
        }
    }

    if matches!(rules.kind(), Kind::Vanishing | Kind::Ultimate) {
        return Err(Refusal::of_list(InputError::OrderMatters));
    }
    if black.len() != white.len() && black.len() != white.len() + 1 {
        let counts = InputError::StoneCounts { x: black.len(), o: white.len() };
        return Err(Refusal::of_list(counts));
    }
    play_in_some_order(black, white, rules).map_err(Refusal::of_list)
}

/// Plays the stones alternately. If a line is among them, one of its stones must come last, so
/// each stone of the side that moved last is tried in that place.
fn play_in_some_order(
    mut black: Vec<Cell>,
    mut white: Vec<Cell>,
    rules: Rules,
) -> Result<Position, InputError> {
    for _ in 0..black.len() {
        let moves = alternate(&black, &white);
        match Position::replay(rules, &moves) {
            Ok(position) => return Ok(position.set_up_by(moves.len())),
            Err(ReplayError { cause: IllegalMove::GameOver, .. }) => {}
            Err(ReplayError { ply, cause }) => return Err(InputError::Illegal(moves[ply], cause)),
        }
        let moved_last = if black.len() > white.len() { &mut black } else { &mut white };
        moved_last.rotate_left(1);
    }
    Err(InputError::PlayedOnAfterEnd)
}

fn alternate(black: &[Cell], white: &[Cell]) -> Vec<Cell> {
    let mut moves = Vec::new();
    for (index, &cell) in black.iter().enumerate() {
        moves.push(cell);
        moves.extend(white.get(index));
    }
    moves
}
