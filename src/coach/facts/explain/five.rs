//! Reasons in the words of gomoku.

use super::{Move, in_a_row};
use crate::{
    coach::facts::{
        Reason,
        pattern::{Pattern, PatternKind},
        window,
    },
    engine::{Mark, Position},
};

/// Tries the reasons from the most urgent to the least. A quiet move has none on the board alone.
pub(crate) fn explain(played: &Move) -> Option<Reason> {
    let Move { before, cell, mover, .. } = *played;
    let made = Pattern::at(before, cell, mover);
    if let Some(block) = in_a_row::block(played) {
        return Some(block);
    }
    // A double three ranks above a four, but has no cell that completes five.
    if made.as_ref().is_some_and(|made| !made.completions.is_empty()) {
        return made.map(Reason::Makes);
    }
    match (prevented_double_threat(played), made) {
        (Some(prevented), Some(made)) if prevented.kind < PatternKind::FourThree => {
            Some(Reason::Makes(made))
        }
        (Some(prevented), _) => Some(Reason::Stops(prevented)),
        (None, Some(made)) => Some(Reason::Makes(made)),
        (None, None) => new_double_threat(played).map(Reason::Prepares),
    }
}

/// The opponent's strongest double threat that the move has taken away.
fn prevented_double_threat(&Move { before, cell, after, opponent, .. }: &Move) -> Option<Pattern> {
    let earlier = double_threats(before, opponent);
    let gone = earlier.into_iter().filter(|pattern| !pattern.is_open_in(after, opponent));
    // A tie goes to the pattern on the very cell that was played.
    gone.max_by_key(|pattern| (pattern.kind, pattern.cell == cell))
}

/// The mover's strongest double threat that the move has made possible.
fn new_double_threat(&Move { before, after, mover, .. }: &Move) -> Option<Pattern> {
    let earlier = double_threats(before, mover);
    let is_new = |pattern: &Pattern| earlier.iter().all(|old| old.cell != pattern.cell);
    double_threats(after, mover).into_iter().filter(is_new).max_by_key(|pattern| pattern.kind)
}

/// The patterns with which `mark` would make two threats with one stone.
fn double_threats(position: &Position, mark: Mark) -> Vec<Pattern> {
    window::free_cells(position)
        .filter_map(|cell| Pattern::at(position, cell, mark))
        .filter(|pattern| pattern.kind.is_double())
        .collect()
}
