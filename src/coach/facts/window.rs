//! Windows: the stretches of the board in which a player could still complete a line.

use crate::engine::{Cell, DIRECTIONS, Kind, Line, Mark, Offset, Position, Region, Threat};

#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub line: Line,
    pub direction: Offset,
    /// Its free cells, other than the one that is about to be played.
    pub gaps: Vec<Cell>,
}

/// How many in a row make a line.
pub(crate) fn goal(position: &Position) -> u8 {
    if let Kind::InARow(shape) = position.rules().kind() { shape.goal() } else { 3 }
}

/// Whether gomoku's terms, such as "open three", apply.
pub(crate) fn is_five_in_a_row(position: &Position) -> bool {
    goal(position) == 5
}

/// `mark`'s windows through the free `cell`. A window stays within one small board in ultimate,
/// and in vanishing it avoids the mark that `mark`'s next move removes.
pub(crate) fn windows(position: &Position, cell: Cell, mark: Mark) -> Vec<Window> {
    let fading = position.oldest(mark);
    let is_ultimate = position.rules().kind() == Kind::Ultimate;
    let is_usable = |other: Cell| {
        position.mark_at(other) != Some(mark.other())
            && Some(other) != fading
            && (!is_ultimate || Region::number(other) == Region::number(cell))
    };
    let is_gap = |&other: &Cell| other != cell && position.mark_at(other).is_none();
    let span = goal(position) as i8 - 1;
    let mut windows = Vec::new();
    for direction in DIRECTIONS {
        let (right, down) = direction;
        let cell_at = |steps: i8| position.size().shift(cell, (right * steps, down * steps));
        for steps_back in 0..=span {
            let Some(from) = cell_at(-steps_back) else { continue };
            let Some(to) = cell_at(span - steps_back) else { continue };
            let line = Line { from, to };
            if line.cells().all(is_usable) {
                let gaps = line.cells().filter(is_gap).collect();
                windows.push(Window { line, direction, gaps });
            }
        }
    }
    windows
}

/// The threats that `mark` would make by playing `cell`, one for each cell that completes a line.
pub(crate) fn threats_from(position: &Position, cell: Cell, mark: Mark) -> Vec<Threat> {
    let mut threats = Vec::new();
    for window in windows(position, cell, mark) {
        if let [gap] = window.gaps[..] {
            threats.push(Threat { cell: gap, line: window.line });
        }
    }
    threats.sort_by_key(|threat| threat.cell);
    threats.dedup_by_key(|threat| threat.cell);
    threats
}

/// The threats that `mark` already has, and whose lines pass through `cell`.
pub(super) fn threats_through(position: &Position, cell: Cell, mark: Mark) -> Vec<Threat> {
    let mut threats = position.threats(mark);
    threats.retain(|threat| threat.line.contains(cell));
    threats
}

/// The line that `mark` would complete by playing `cell`. In ultimate it takes a small board.
pub(crate) fn completion(position: &Position, cell: Cell, mark: Mark) -> Option<Threat> {
    let full = windows(position, cell, mark).into_iter().find(|window| window.gaps.is_empty())?;
    Some(Threat { cell, line: full.line })
}

/// The first move, in reading order, with which `mark` would take the small board around `centre`.
pub(super) fn board_threat(position: &Position, centre: Cell, mark: Mark) -> Option<Threat> {
    let mut inside = free_cells(position).filter(|cell| cell.distance(centre) <= 1);
    inside.find_map(|cell| completion(position, cell, mark))
}

/// The moves with which the player to move would take a small board.
pub(crate) fn board_takers(position: &Position) -> Vec<Cell> {
    let mut moves = position.legal_moves();
    moves.retain(|&cell| completion(position, cell, position.to_move()).is_some());
    moves
}

pub(crate) fn free_cells(position: &Position) -> impl Iterator<Item = Cell> {
    position.cells().filter(|&cell| position.mark_at(cell).is_none())
}
