//! What to draw on the board while a sentence of the coach's is showing.

use crate::engine::{Cell, Line, Position, Threat};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotations {
    /// Moves to play.
    pub starred: Vec<Cell>,
    pub lines: Vec<Line>,
    /// Free cells where a threat would be carried out.
    pub targets: Vec<Cell>,
    /// The centres of small boards.
    pub regions: Vec<Cell>,
    /// The first few moves of a line, to be numbered. Its first move is by the side to move.
    pub ghosts: Vec<Cell>,
}

impl Annotations {
    pub(super) fn of_threats(threats: &[Threat]) -> Self {
        let (targets, lines) = threats.iter().map(|threat| (threat.cell, threat.line)).unzip();
        Self { targets, lines, ..Self::default() }
    }

    pub(super) fn marking(lines: &[Line], targets: &[Cell]) -> Self {
        Self { lines: lines.to_vec(), targets: targets.to_vec(), ..Self::default() }
    }

    /// Adds the lines, targets and small boards of `other`.
    pub fn add_marks(&mut self, other: Self) {
        self.lines.extend(other.lines);
        self.targets.extend(other.targets);
        self.regions.extend(other.regions);
    }
}

/// As much of `line` as one board can show: in vanishing, cells are played more than once.
pub(crate) fn drawable(position: &Position, line: &[Cell]) -> Vec<Cell> {
    let mut shown = Vec::new();
    for &cell in line {
        if position.mark_at(cell).is_some() || shown.contains(&cell) {
            break;
        }
        shown.push(cell);
    }
    shown
}
