//! The idea of a puzzle, and the nudge towards an answer.

use crate::{
    coach::{
        facts::{Explained, Reason, explain::explain, pattern::PatternKind},
        hint::planner::{is_win_by_fours, makes_threat},
    },
    engine::{Cell, Kind, Line, Position, Region},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    /// A win in one.
    Completion,
    /// Two threats at once.
    Pattern(PatternKind),
    /// Every move but the last is a four.
    Fours,
    /// The first move is a threat that prepares others.
    Threats,
    /// The first move is no threat.
    QuietMove,
    /// In vanishing, a threat on a cell that the opponent cannot hold.
    Fading,
    /// In misère, the opponent is left with only losing cells.
    NoSafeCell,
    /// In ultimate. The line is on a 3×3 grid with one cell for each small board.
    Boards(Line),
}

/// Help that stops short of the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nudge {
    Idea(Idea),
    /// The move is somewhere on this line.
    Line(Line),
}

impl Idea {
    /// `moves` are both sides', from `start` to the win. None if they stop short of it, or
    /// begin with a forced block, which is no idea of the winner's.
    pub fn of(start: &Position, moves: &[Cell]) -> Option<Self> {
        let end = start.after_all(moves)?;
        let &deciding = end.deciding_lines().first()?;
        let &first = moves.first()?;
        let kind = start.rules().kind();
        Some(match explain(start, first) {
            _ if kind == Kind::Misere => Self::NoSafeCell,
            _ if kind == Kind::Ultimate => Self::Boards(line_of_boards(deciding)),
            Some(Reason::Wins(_)) => Self::Completion,
            Some(Reason::Unblockable(_)) => Self::Fading,
            Some(Reason::Makes(made)) if made.kind.is_double() => Self::Pattern(made.kind),
            Some(reason) if is_forced_block(&reason) && !makes_threat(start, first) => return None,
            _ if !makes_threat(start, first) => Self::QuietMove,
            _ if is_win_by_fours(start, moves) => Self::Fours,
            _ => Self::Threats,
        })
    }
}

fn is_forced_block(reason: &Reason) -> bool {
    match reason {
        Reason::Blocks(_) => true,
        Reason::Stops(pattern) => pattern.kind == PatternKind::OpenFour,
        _ => false,
    }
}

/// Shrinks a line between the centres of small boards to one on a 3×3 grid.
fn line_of_boards(line: Line) -> Line {
    Line { from: Region::on_grid(line.from), to: Region::on_grid(line.to) }
}

impl Nudge {
    /// The line that the `answer` is played for, or else the stretch of its row around it.
    pub(super) fn line_through(position: &Position, answer: &Explained) -> Self {
        let cell = answer.cell;
        let through = answer.annotations().lines.into_iter().find(|line| line.contains(cell));
        Self::Line(through.unwrap_or_else(|| row_around(position, cell)))
    }
}

fn row_around(position: &Position, cell: Cell) -> Line {
    // In ultimate that is the row of its small board.
    let middle = if position.regions().is_empty() { cell } else { Region::centre_of(cell) };
    let reach = if position.regions().is_empty() { 2 } else { 1 };
    let first = middle.column().saturating_sub(reach);
    let last = position.size().last().column().min(middle.column() + reach);
    Line { from: Cell::new(first, cell.row()), to: Cell::new(last, cell.row()) }
}
