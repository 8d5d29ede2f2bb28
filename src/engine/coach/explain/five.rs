//! Reasons in the words of gomoku.

use super::{in_a_row, played::Move};
use crate::engine::{
    Cell, Mark, Position,
    coach::{
        pattern::{Pattern, PatternKind},
        reason::Reason,
        window,
    },
};

/// Tries the reasons from the most urgent to the least.
pub(super) fn explain(played: &Move, threat: &[Cell]) -> Option<Reason> {
    let Move { before, cell, mover, opponent, .. } = *played;
    let made = Pattern::at(before, cell, mover);
    match in_a_row::block(played) {
        Some(Reason::Blocks(four)) => {
            return Some(Reason::BlocksFour(four, at_least(PatternKind::OpenThree, &made)));
        }
        Some(reason) => return Some(reason),
        None => {}
    }
    // A double three ranks above a four, but has no cell that completes five.
    if let Some(four) = at_least(PatternKind::Four, &made)
        && !four.completions.is_empty()
    {
        return Some(Reason::Makes(four));
    }
    let prevented = prevented_double_threat(played);
    if let Some(prevented) = at_least(PatternKind::FourThree, &prevented) {
        return Some(Reason::Prevents(prevented));
    }
    if let Some(made) = at_least(PatternKind::OpenThree, &made) {
        return Some(Reason::Makes(made));
    }
    if let Some(prevented) = prevented {
        return Some(Reason::Prevents(prevented));
    }
    if let Some(set_up) = new_double_threat(played) {
        return Some(Reason::SetsUp(set_up));
    }
    if threat.contains(&cell) {
        return threat.first().copied().map(Reason::Interrupts);
    }
    if let Some(prevented) = at_least(PatternKind::OpenThree, &Pattern::at(before, cell, opponent))
    {
        return match made {
            Some(made) => Some(Reason::MakesAndPrevents(made, prevented)),
            None => Some(Reason::Prevents(prevented)),
        };
    }
    made.map(Reason::Makes).or_else(|| in_a_row::quiet(played))
}

fn at_least(weakest: PatternKind, pattern: &Option<Pattern>) -> Option<Pattern> {
    pattern.clone().filter(|pattern| pattern.kind >= weakest)
}

/// The opponent's strongest double threat that the move has taken away.
fn prevented_double_threat(&Move { before, cell, after, opponent, .. }: &Move) -> Option<Pattern> {
    let remaining = double_threats(after, opponent);
    // An open three that is blocked at a distance can still grow at its other end.
    let remains = |old: &Pattern| {
        remaining
            .iter()
            .any(|new| new.cell == old.cell || (new.kind == old.kind && new.overlaps(old)))
    };
    let gone = double_threats(before, opponent).into_iter().filter(|old| !remains(old));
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
        .filter(|pattern| pattern.kind >= PatternKind::DoubleThree)
        .collect()
}
