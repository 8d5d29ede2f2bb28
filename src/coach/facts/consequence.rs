//! What a move has done that a glance at the board would show, for players with a screen reader.

use super::{pattern::Pattern, window};
use crate::engine::{Cell, Kind, Line, Position, Threat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Consequence {
    Completes(Line),
    Threatens(Threat),
    /// The mover threatens to win on any of these cells.
    Forks(Vec<Cell>),
    OpenThree(Line),
    /// The mover took the small board that holds this cell.
    TakesBoard(Cell),
    /// The mover threatens to take a small board on any of these cells.
    ThreatensBoard(Vec<Cell>),
    /// A line between the centres of small boards.
    CompletesBoards(Line),
}

impl Consequence {
    pub fn of_last_move(after: &Position) -> Vec<Self> {
        let mut before = after.clone();
        let Some(cell) = before.undo() else { return Vec::new() };
        if before.rules().kind() == Kind::Ultimate {
            return in_ultimate(&before, cell, after);
        }
        if after.outcome().is_some() {
            return after.deciding_lines().into_iter().map(Self::Completes).collect();
        }
        let threats = window::threats_through(after, cell, before.to_move());
        let mut consequences = match threats[..] {
            [] => Vec::new(),
            [only] => vec![Self::Threatens(only)],
            _ => vec![Self::Forks(threats.iter().map(|threat| threat.cell).collect())],
        };
        if let Some(pattern) = Pattern::at(&before, cell, before.to_move()) {
            consequences.extend(pattern.open_threes().iter().copied().map(Self::OpenThree));
        }
        consequences
    }
}

fn in_ultimate(before: &Position, cell: Cell, after: &Position) -> Vec<Consequence> {
    let mover = before.to_move();
    if window::completion(before, cell, mover).is_some() {
        let mut consequences = vec![Consequence::TakesBoard(cell)];
        consequences.extend(after.deciding_lines().into_iter().map(Consequence::CompletesBoards));
        return consequences;
    }
    let threats = window::threats_from(before, cell, mover);
    if threats.is_empty() {
        return Vec::new();
    }
    vec![Consequence::ThreatensBoard(threats.iter().map(|threat| threat.cell).collect())]
}
