//! Windows: the stretches of the board in which a player could still complete a line.

use crate::engine::{
    Cell, Kind, Line, Mark, Position, Region, Threat,
    cell::{DIRECTIONS, Offset},
};

#[derive(Clone, Debug)]
pub(super) struct Window {
    pub line: Line,
    pub direction: Offset,
    /// Its free cells, other than the one that was asked about.
    pub gaps: Vec<Cell>,
}

/// How many in a row make a line.
pub(super) fn goal(position: &Position) -> u8 {
    if let Kind::InARow(shape) = position.rules().kind() { shape.goal() } else { 3 }
}

/// `mark`'s windows through the free `cell`. None leaves a small board, or counts on a mark that
/// `mark`'s next move removes.
pub(super) fn windows(position: &Position, cell: Cell, mark: Mark) -> Vec<Window> {
    let (size, span, fading) = (position.size(), goal(position) as i8 - 1, position.oldest(mark));
    let is_ultimate = position.rules().kind() == Kind::Ultimate;
    let is_usable = |other: Cell| {
        position.mark_at(other) != Some(mark.other())
            && Some(other) != fading
            && (!is_ultimate || Region::number(other) == Region::number(cell))
    };
    let window = |direction @ (right, down): Offset, back: i8| {
        let at = |steps: i8| size.shift(cell, (right * steps, down * steps));
        let line = Line { from: at(-back)?, to: at(span - back)? };
        let gaps = line.cells().filter(|&it| it != cell && position.mark_at(it).is_none());
        line.cells().all(is_usable).then(|| Window { line, direction, gaps: gaps.collect() })
    };
    let starts = DIRECTIONS.into_iter().flat_map(|way| (0..=span).map(move |back| (way, back)));
    starts.filter_map(|(way, back)| window(way, back)).collect()
}

/// The threats that `mark` would make by playing `cell`, one for each cell that completes a line.
pub(super) fn threats_from(position: &Position, cell: Cell, mark: Mark) -> Vec<Threat> {
    let threat = |window: Window| match window.gaps[..] {
        [cell] => Some(Threat { cell, line: window.line }),
        _ => None,
    };
    let mut threats = Vec::from_iter(windows(position, cell, mark).into_iter().filter_map(threat));
    threats.sort_by_key(|threat| threat.cell);
    threats.dedup_by_key(|threat| threat.cell);
    threats
}

/// The line that `mark` would complete by playing `cell`. In ultimate it takes a small board.
pub(super) fn completion(position: &Position, cell: Cell, mark: Mark) -> Option<Threat> {
    let window = windows(position, cell, mark).into_iter().find(|it| it.gaps.is_empty())?;
    Some(Threat { cell, line: window.line })
}

/// Where `mark` would take the small board around `centre`.
pub(super) fn takers(position: &Position, centre: Cell, mark: Mark) -> Vec<Threat> {
    let inside = free_cells(position).filter(|cell| cell.distance(centre) <= 1);
    inside.filter_map(|cell| completion(position, cell, mark)).collect()
}

pub(super) fn free_cells(position: &Position) -> impl Iterator<Item = Cell> {
    position.cells().filter(|&cell| position.mark_at(cell).is_none())
}
