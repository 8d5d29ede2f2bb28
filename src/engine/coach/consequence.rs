//! What a move has done that a quick_win at the board would show, for those who play by ear.

use super::{
    pattern::{Pattern, Term},
    window,
};
use crate::engine::{Cell, Kind, Line, Position, Threat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Consequence {
    Completes(Line),
    Threatens(Threat),
    /// To win on any of these cells.
    Forks(Vec<Cell>),
    OpenThree(Line),
    /// The small board that holds this cell.
    TakesBoard(Cell),
    ThreatensBoard(Vec<Cell>),
    /// A line between the centres of small boards.
    CompletesBoards(Line),
}

impl Consequence {
    pub fn of_last_move(after: &Position) -> Vec<Self> {
        let mut before = after.clone();
        let Some(cell) = before.undo() else { return Vec::new() };
        let mover = before.to_move();
        if before.rules().kind() == Kind::Ultimate {
            let cells =
                Vec::from_iter(window::threats_from(&before, cell, mover).iter().map(|it| it.cell));
            let lines = after.deciding_lines().into_iter().map(Self::CompletesBoards);
            return match window::completion(&before, cell, mover) {
                Some(_) => [Self::TakesBoard(cell)].into_iter().chain(lines).collect(),
                None => Vec::from_iter((!cells.is_empty()).then_some(Self::ThreatensBoard(cells))),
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
        let threat = match Vec::from_iter(threats)[..] {
            [] => None,
            [only] => Some(Self::Threatens(only)),
            ref several => Some(Self::Forks(several.iter().map(|it| it.cell).collect())),
        };
        threat.into_iter().chain(threes.copied().map(Self::OpenThree)).collect()
    }
}
