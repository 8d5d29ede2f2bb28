//! The judge: finds the lines that end a game, and those that are about to.

use super::{Cell, Line, Mark, cell::DIRECTIONS, grid::Grid};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Win(Mark),
    /// Nobody won.
    Draw(DrawCause),
}

/// Why nobody won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawCause {
    /// There is nowhere left to play.
    NoMoves,
    /// The same position came up for the third time.
    Repetition,
}

/// A free cell that would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Threat {
    pub cell: Cell,
    pub line: Line,
}

/// The unbroken runs of at least `length` equal marks that pass through `cell`.
pub(super) fn runs_through(grid: &Grid, cell: Cell, length: u8) -> impl Iterator<Item = Line> {
    let mark = grid.get(cell);
    let end = move |step| {
        let run = grid.size().ray(cell, step).take_while(|&next| grid.get(next) == mark);
        run.last().unwrap_or(cell)
    };
    (DIRECTIONS.into_iter())
        .map(move |(right, down)| Line { from: end((-right, -down)), to: end((right, down)) })
        .filter(move |line| mark.is_some() && line.from.distance(line.to) + 1 >= length)
}

/// The stretches of `length` cells that hold only `mark` and `GAPS` free cells, with those cells.
pub(super) fn unfinished_lines<const GAPS: usize>(
    grid: &Grid,
    mark: Mark,
    length: u8,
) -> impl Iterator<Item = (Line, [Cell; GAPS])> {
    let is_open = move |line: &Line| line.cells().all(|cell| grid.get(cell) != Some(mark.other()));
    grid.size().lines(length).filter(is_open).filter_map(|line| {
        let gaps: Vec<Cell> = line.cells().filter(|&cell| grid.get(cell).is_none()).collect();
        Some((line, gaps.try_into().ok()?))
    })
}

/// Where `mark` could complete a line of `length`, one entry a cell.
pub(super) fn threats(grid: &Grid, mark: Mark, length: u8) -> Vec<Threat> {
    let mut threats: Vec<Threat> =
        unfinished_lines(grid, mark, length).map(|(line, [cell])| Threat { cell, line }).collect();
    threats.sort_by_key(|threat| threat.cell);
    threats.dedup_by_key(|threat| threat.cell);
    threats
}
