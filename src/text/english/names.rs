//! The names of patterns, lines and threats.

use super::cell_list;
use crate::engine::{Heading, Line, PatternKind, Threat};

pub(super) fn pattern_name(kind: PatternKind) -> &'static str {
    match kind {
        PatternKind::OpenThree => "an open three",
        PatternKind::Four => "a four",
        PatternKind::DoubleThree => "a double three",
        PatternKind::FourThree => "a four-three",
        PatternKind::DoubleFour => "a double four",
        PatternKind::OpenFour => "an open four",
    }
}

pub(super) fn line_name(line: Line) -> String {
    match line.heading() {
        Heading::Row => format!("row {}", line.from.row() + 1),
        Heading::Column => format!("column {}", line.from.letter()),
        Heading::Diagonal => format!("the diagonal from {} to {}", line.from, line.to),
    }
}

pub(super) fn threat_cells(threats: &[Threat]) -> String {
    let cells: Vec<_> = threats.iter().map(|threat| threat.cell).collect();
    cell_list(&cells, "and")
}

/// `line` is on a 3×3 grid with one cell for each small board.
pub(super) fn line_of_boards(line: Line) -> String {
    let name = match (line.heading(), line.from.column(), line.from.row()) {
        (Heading::Row, _, 0) => "top row",
        (Heading::Row, _, 1) => "middle row",
        (Heading::Row, ..) => "bottom row",
        (Heading::Column, 0, _) => "left column",
        (Heading::Column, 1, _) => "middle column",
        (Heading::Column, ..) => "right column",
        (Heading::Diagonal, 0, _) => return "the diagonal from the top left".into(),
        (Heading::Diagonal, ..) => return "the diagonal from the top right".into(),
    };
    format!("the {name} of boards")
}
