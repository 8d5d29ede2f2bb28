//! The judge: who has won, is it a draw, or does play go on? It also finds the lines that are
//! about to end a game.

use super::{
    Cell, Line, Mark,
    cell::{DIRECTIONS, Offset},
    grid::Grid,
};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Win(Mark),
    /// Nobody won.
    Draw(DrawCause),
}

/// Why nobody won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawCause {
    /// There is nowhere left to play.
    NoMoves,
    /// The same position came up for the third time.
    Repetition,
}

/// A free cell that would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub cell: Cell,
    pub line: Line,
}

/// The outcome after the move on `last`, where a line of `length` wins. None if play goes on.
pub(super) fn judge(grid: &Grid, last: Cell, length: u8) -> Option<Outcome> {
    let has_line = runs_through(grid, last, length).next().is_some();
    if has_line {
        grid.get(last).map(Outcome::Win)
    } else if grid.is_full() {
        Some(Outcome::Draw(DrawCause::NoMoves))
    } else {
        None
    }
}

/// The unbroken runs of at least `length` equal marks that pass through `cell`.
pub(super) fn runs_through(grid: &Grid, cell: Cell, length: u8) -> impl Iterator<Item = Line> {
    let mark = grid.get(cell);
    DIRECTIONS.into_iter().filter_map(move |(right, down)| {
        let (from, before) = end_of_run(grid, mark?, cell, (-right, -down));
        let (to, after) = end_of_run(grid, mark?, cell, (right, down));
        (before + 1 + after >= length).then_some(Line { from, to })
    })
}

/// The last cell of the run of `mark` beyond `start`, and the run's length. This is a plain loop
/// because [`crate::engine::Size::ray`] slows the replay of a long history.
fn end_of_run(grid: &Grid, mark: Mark, start: Cell, step: Offset) -> (Cell, u8) {
    let mut end = start;
    let mut count = 0;
    while let Some(next) = grid.size().shift(end, step)
        && grid.holds(mark, next)
    {
        end = next;
        count += 1;
    }
    (end, count)
}

/// The stretches of `length` cells that hold only `mark` and `GAPS` free cells, with those cells.
pub(super) fn unfinished_lines<const GAPS: usize>(
    grid: &Grid,
    mark: Mark,
    length: u8,
) -> impl Iterator<Item = (Line, [Cell; GAPS])> {
    let is_open = move |line: &Line| line.cells().all(|cell| !grid.holds(mark.other(), cell));
    grid.size().lines(length).filter(is_open).filter_map(|line| {
        let gaps: Vec<Cell> = line.cells().filter(|&cell| grid.get(cell).is_none()).collect();
        let gaps: [Cell; GAPS] = gaps.try_into().ok()?;
        Some((line, gaps))
    })
}

/// Where `mark` could complete a line of `length`, with each cell listed once.
pub(super) fn threats(grid: &Grid, mark: Mark, length: u8) -> Vec<Threat> {
    let mut threats: Vec<Threat> =
        unfinished_lines(grid, mark, length).map(|(line, [cell])| Threat { cell, line }).collect();
    threats.sort_by_key(|threat| threat.cell);
    threats.dedup_by_key(|threat| threat.cell);
    threats
}
