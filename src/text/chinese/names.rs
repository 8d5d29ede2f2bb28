//! The names of patterns, lines and threats.

use super::cell_list;
use crate::engine::{Heading, Line, PatternKind, Threat};

pub(super) fn pattern_name(kind: PatternKind) -> &'static str {
    match kind {
        PatternKind::OpenThree => "活三",
        PatternKind::Four => "冲四",
        PatternKind::DoubleThree => "双活三",
        PatternKind::FourThree => "四三",
        PatternKind::DoubleFour => "双四",
        PatternKind::OpenFour => "活四",
    }
}

pub(super) fn line_name(line: Line) -> String {
    match line.heading() {
        Heading::Row => format!("第{}行", line.from.row() + 1),
        Heading::Column => format!("{}列", line.from.letter()),
        Heading::Diagonal => format!("{}到{}的斜线", line.from, line.to),
    }
}

pub(super) fn threat_cells(threats: &[Threat]) -> String {
    let cells: Vec<_> = threats.iter().map(|threat| threat.cell).collect();
    cell_list(&cells)
}

/// `line` is on a 3×3 grid with one cell for each small board.
pub(super) fn line_of_boards(line: Line) -> &'static str {
    match (line.heading(), line.from.column(), line.from.row()) {
        (Heading::Row, _, 0) => "上面一排棋盘",
        (Heading::Row, _, 1) => "中间一排棋盘",
        (Heading::Row, ..) => "下面一排棋盘",
        (Heading::Column, 0, _) => "左边一列棋盘",
        (Heading::Column, 1, _) => "中间一列棋盘",
        (Heading::Column, ..) => "右边一列棋盘",
        (Heading::Diagonal, 0, _) => "左上到右下的斜线",
        (Heading::Diagonal, ..) => "右上到左下的斜线",
    }
}
