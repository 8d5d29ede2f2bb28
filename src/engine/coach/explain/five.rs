//! Reasons in the words of gomoku.

use super::{in_a_row, played::Move};
use crate::engine::{
    Cell, Mark, Position,
    coach::{
        pattern::{Pattern, Term},
        reason::Reason,
        window,
    },
};

pub(super) fn explain(played: &Move, threat: &[Cell]) -> Option<Reason> {
    let Move { before, cell, after } = *played;
    let own = Pattern::at(before, cell, before.to_move());
    match in_a_row::block(played) {
        Some(Reason::Blocks(four)) => {
            return Some(Reason::BlocksFour(four, own.filter(|it| it.term >= Term::OpenThree)));
        }
        Some(reason) => return Some(reason),
        None => {}
    }
    let opposing = Pattern::at(before, cell, after.to_move());
    let makes = |least| own.clone().filter(|it| it.term >= least).map(Reason::Makes);
    let prevented = prevented(played);
    let prevents = |least| prevented.clone().filter(|it| it.term >= least).map(Reason::Prevents);
    let is_four = own.as_ref().is_some_and(|it| !it.completions.is_empty());
    (makes(Term::Four).filter(|_| is_four))
        .or_else(|| prevents(Term::FourThree))
        .or_else(|| makes(Term::OpenThree))
        .or_else(|| prevents(Term::DoubleThree))
        .or_else(|| set_up(played).map(Reason::SetsUp))
        .or_else(|| {
            threat.first().filter(|_| threat.contains(&cell)).copied().map(Reason::Interrupts)
        })
        .or_else(|| {
            let prevented = opposing.clone().filter(|it| it.term >= Term::OpenThree)?;
            Some(match own.clone() {
                Some(made) => Reason::MakesAndPrevents(made, prevented),
                None => Reason::Prevents(prevented),
            })
        })
        .or_else(|| makes(Term::OpenTwo))
        .or_else(|| in_a_row::quiet(played))
}

/// The opponent's strongest double threat that the move has taken away.
fn prevented(&Move { before, cell, after }: &Move) -> Option<Pattern> {
    let [had, left] = [before, after].map(|position| doubles(position, after.to_move()));
    // An open three that is blocked at a distance can still grow the other way.
    let is_left = |old: &Pattern| {
        left.iter().any(|it| it.cell == old.cell || (it.term == old.term && it.overlaps(old)))
    };
    let gone = had.into_iter().filter(|old| !is_left(old));
    gone.max_by_key(|it| (it.term, it.cell == cell))
}

fn set_up(&Move { before, after, .. }: &Move) -> Option<Pattern> {
    let [had, has] = [before, after].map(|position| doubles(position, before.to_move()));
    has.into_iter().filter(|new| had.iter().all(|it| it.cell != new.cell)).max_by_key(|it| it.term)
}

/// Where `mark` would make two threats with one stone.
fn doubles(position: &Position, mark: Mark) -> Vec<Pattern> {
    let patterns =
        window::free_cells(position).filter_map(|cell| Pattern::at(position, cell, mark));
    patterns.filter(|it| it.term >= Term::DoubleThree).collect()
}
