//! What a move has done that a glance at the board would show, for those who play by ear.

use super::{
    pattern::{Pattern, Term},
    window,
};
use crate::engine::{Cell, Kind, Line, Position, Threat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Consequence {
    Completes(Line),
    Threatens(Threat),
    OpenThree(Line),
    /// The small board that holds this cell.
    TakesBoard(Cell),
    ThreatensBoard(Cell),
}

impl Consequence {
    pub fn of_last_move(after: &Position) -> Vec<Self> {
        let mut before = after.clone();
        let Some(cell) = before.undo() else { return Vec::new() };
        let mover = before.to_move();
        if before.rules().kind() == Kind::Ultimate {
            let threats = window::threats_from(&before, cell, mover).into_iter();
            return match window::completion(&before, cell, mover) {
                Some(_) => vec![Self::TakesBoard(cell)],
                None => threats.map(|threat| Self::ThreatensBoard(threat.cell)).collect(),
            };
        } else if after.outcome().is_some() {
            return after.deciding_lines().into_iter().map(Self::Completes).collect();
        }
        let threats =
            after.threats(mover).into_iter().filter(|it| it.line.cells().any(|it| it == cell));
        let pattern = Pattern::at(&before, cell, mover).filter(|_| window::goal(after) == 5);
        let threes = pattern.iter().flat_map(|pattern| match pattern.term {
            Term::OpenThree | Term::DoubleThree => &pattern.lines[..],
            Term::FourThree => &pattern.lines[1..],
            _ => &[],
        });
        threats.map(Self::Threatens).chain(threes.copied().map(Self::OpenThree)).collect()
    }
}
