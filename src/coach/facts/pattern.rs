//! The threats that have names. A move makes, prepares or stops one.

use std::cmp::Reverse;

use super::{
    annotations::Annotations,
    window::{self, Window},
};
use crate::engine::{Cell, DIRECTIONS, Line, Mark, Position, Threat};

/// From the weakest to the strongest. A four can become five at one cell, and an open four at two.
/// One more stone makes an open three an open four. The doubles and the four-three are two such
/// lines that cross at the stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PatternKind {
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    /// Two threats at once, in a game that is not five in a row.
    Fork,
    /// A win by several threats, which only a search finds.
    ForcedWin,
}

impl PatternKind {
    /// Whether it is two threats, made with one move.
    pub fn is_double(self) -> bool {
        (Self::DoubleThree..=Self::Fork).contains(&self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    /// The move that makes it, or begins it.
    pub cell: Cell,
    pub kind: PatternKind,
    /// The one or two lines that make the pattern, the stronger first, each from stone to stone.
    pub lines: Vec<Line>,
    /// Where the next move would complete a line.
    pub completions: Vec<Cell>,
}

impl Pattern {
    /// What `mark` would make by playing the free `cell`, if the game is five in a row.
    pub fn at(position: &Position, cell: Cell, mark: Mark) -> Option<Self> {
        if !window::is_five_in_a_row(position) {
            return None;
        }
        let windows = window::windows(position, cell, mark);
        let mut rows = Vec::new();
        for direction in DIRECTIONS {
            let along: Vec<&Window> =
                windows.iter().filter(|window| window.direction == direction).collect();
            if let Some(kind) = kind(&along, &[]) {
                rows.push((kind, extent_of_stones(&along)?));
            }
        }
        rows.sort_by_key(|&(kind, _)| Reverse(kind));
        let (kinds, mut lines): (Vec<PatternKind>, Vec<Line>) = rows.into_iter().unzip();
        let (kind, line_count) = match kinds[..] {
            [PatternKind::Four, PatternKind::Four, ..] => (PatternKind::DoubleFour, 2),
            [PatternKind::Four, PatternKind::OpenThree, ..] => (PatternKind::FourThree, 2),
            [PatternKind::OpenThree, PatternKind::OpenThree, ..] => (PatternKind::DoubleThree, 2),
            [strongest, ..] => (strongest, 1),
            [] => return None,
        };
        lines.truncate(line_count);
        let fours = window::threats_from(position, cell, mark);
        let completions = fours.iter().map(|four| four.cell).collect();
        Some(Self { cell, kind, lines, completions })
    }

    /// The fork of a move on `cell` that makes `threats`, if they are two or more.
    pub fn fork(cell: Cell, threats: &[Threat]) -> Option<Self> {
        let [one, other, ..] = *threats else { return None };
        let lines = vec![one.line, other.line];
        Some(Self { cell, kind: PatternKind::Fork, lines, completions: vec![one.cell, other.cell] })
    }

    /// The forced win that `attacker` begins on `cell`. A double threat keeps its own name.
    pub fn attack(position: &Position, cell: Cell, attacker: Mark) -> Self {
        let kind = PatternKind::ForcedWin;
        match Self::at(position, cell, attacker) {
            Some(first) if first.kind.is_double() => first,
            Some(first) => Self { kind, ..first },
            None => Self { cell, kind, lines: Vec::new(), completions: Vec::new() },
        }
    }

    /// Whether `mark` can still make this at five in a row, or the same along the same line. An open
    /// three that is blocked at a distance can still grow at its other end.
    pub fn is_open_in(&self, position: &Position, mark: Mark) -> bool {
        let is_the_same = |now: Self| {
            let is_as_strong = now.kind >= self.kind || now.kind.is_double();
            (now.cell == self.cell && is_as_strong) || (now.kind == self.kind && now.overlaps(self))
        };
        window::free_cells(position)
            .filter_map(|cell| Self::at(position, cell, mark))
            .any(is_the_same)
    }

    /// Shows it as a move that is still to be made.
    pub fn annotations(&self) -> Annotations {
        Annotations::marking(&self.lines, &[self.cell])
    }

    /// Whether `stone` is on one of its lines.
    pub fn uses(&self, stone: Cell) -> bool {
        self.lines.iter().any(|line| line.contains(stone))
    }

    pub(super) fn open_threes(&self) -> &[Line] {
        match self.kind {
            PatternKind::OpenThree | PatternKind::DoubleThree => &self.lines,
            PatternKind::FourThree => &self.lines[1..],
            _ => &[],
        }
    }

    /// Whether the strongest lines of the two patterns run along each other, and do not just cross.
    fn overlaps(&self, other: &Self) -> bool {
        self.lines[0].cells().filter(|&cell| other.lines[0].contains(cell)).count() >= 2
    }
}

/// The line from the first stone to the last, in the fullest of `windows`.
fn extent_of_stones(windows: &[&Window]) -> Option<Line> {
    let fewest_gaps = windows.iter().map(|window| window.gaps.len()).min()?;
    let mut stones = Vec::new();
    for window in windows.iter().filter(|window| window.gaps.len() == fewest_gaps) {
        stones.extend(window.line.cells().filter(|cell| !window.gaps.contains(cell)));
    }
    Some(Line { from: *stones.iter().min()?, to: *stones.iter().max()? })
}

/// The pattern in `windows`, which all run in one direction, if stones were `added` to them.
fn kind(windows: &[&Window], added: &[Cell]) -> Option<PatternKind> {
    let gaps_left = |window: &&Window| -> Vec<Cell> {
        window.gaps.iter().copied().filter(|gap| !added.contains(gap)).collect()
    };
    let gaps_by_window = windows.iter().map(gaps_left);
    let stones_needed = gaps_by_window.clone().map(|gaps| gaps.len()).min()?;
    let next_moves: Vec<Cell> =
        gaps_by_window.filter(|gaps| gaps.len() == stones_needed).flatten().collect();
    let kind_after = |cell: Cell| kind(windows, &[added, &[cell]].concat());
    let can_become = |wanted| next_moves.iter().any(|&cell| kind_after(cell) == Some(wanted));
    let has_two_next_moves = next_moves.iter().any(|&cell| cell != next_moves[0]);
    match stones_needed {
        1 if has_two_next_moves => Some(PatternKind::OpenFour),
        1 => Some(PatternKind::Four),
        2 if can_become(PatternKind::OpenFour) => Some(PatternKind::OpenThree),
        _ => None,
    }
}
