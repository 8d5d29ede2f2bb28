//! What a stone makes at five in a row, in the game's own terms.

use super::window::{self, Window};
use crate::engine::{Cell, Line, Mark, Position, cell::DIRECTIONS};

/// From the weakest. "Open" means that the next stone makes the next open pattern, up to an open
/// four, which can be completed at either of two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Term {
    OpenTwo,
    Three,
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    /// The stone that makes it.
    pub cell: Cell,
    pub term: Term,
    /// From the first stone to the last, for each line that the term counts.
    pub lines: Vec<Line>,
    /// Where its fours would be completed.
    pub completions: Vec<Cell>,
}

impl Pattern {
    /// What `mark` would make by playing the free `cell`.
    pub(super) fn at(position: &Position, cell: Cell, mark: Mark) -> Option<Self> {
        let windows = window::windows(position, cell, mark);
        let along = |direction| {
            let windows = Vec::from_iter(windows.iter().filter(|it| it.direction == direction));
            let term = term(&windows, &[])?;
            let fewest = windows.iter().map(|it| it.gaps.len()).min()?;
            let fullest = windows.iter().filter(|it| it.gaps.len() == fewest);
            let stones =
                fullest.flat_map(|it| it.line.cells().filter(|cell| !it.gaps.contains(cell)));
            let stones = Vec::from_iter(stones);
            Some((term, Line { from: *stones.iter().min()?, to: *stones.iter().max()? }))
        };
        let mut found = Vec::from_iter(DIRECTIONS.into_iter().filter_map(along));
        found.sort_by_key(|&(term, _)| std::cmp::Reverse(term));
        let (term, count) = match found[..] {
            [(Term::Four, _), (Term::Four, _), ..] => (Term::DoubleFour, 2),
            [(Term::Four, _), (Term::OpenThree, _), ..] => (Term::FourThree, 2),
            [(Term::OpenThree, _), (Term::OpenThree, _), ..] => (Term::DoubleThree, 2),
            [(term, _), ..] => (term, 1),
            [] => return None,
        };
        let lines = found[..count].iter().map(|&(_, line)| line).collect();
        let completions =
            window::threats_from(position, cell, mark).iter().map(|it| it.cell).collect();
        Some(Self { cell, term, lines, completions })
    }

    /// Whether the strongest lines of the two are the same stones, or nearly.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let cells =
            |it: &Self| Vec::from_iter(it.lines.iter().take(1).flat_map(|line| line.cells()));
        let theirs = cells(other);
        cells(self).iter().filter(|cell| theirs.contains(cell)).count() >= 2
    }
}

/// The pattern in windows of one direction, with more stones on `added`.
fn term(windows: &[&Window], added: &[Cell]) -> Option<Term> {
    let gaps = |window: &&Window| {
        Vec::from_iter(window.gaps.iter().copied().filter(|it| !added.contains(it)))
    };
    let fewest = windows.iter().map(|it| gaps(it).len()).min()?;
    let next = Vec::from_iter(windows.iter().map(gaps).filter(|it| it.len() == fewest).flatten());
    let leads_to =
        |wanted| next.iter().any(|&cell| term(windows, &[added, &[cell]].concat()) == Some(wanted));
    match fewest {
        1 if next.iter().any(|&cell| cell != next[0]) => Some(Term::OpenFour),
        1 => Some(Term::Four),
        2 if leads_to(Term::OpenFour) => Some(Term::OpenThree),
        2 => Some(Term::Three),
        3 if leads_to(Term::OpenThree) => Some(Term::OpenTwo),
        _ => None,
    }
}
