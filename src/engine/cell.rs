//! Board geometry: cells, sizes and straight lines.

use std::{fmt, iter, num::IntErrorKind, str::FromStr};

/// A place on a board, named by column letter and row number: `a1` is top left.
///
/// Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    pub(crate) const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The cell in this column and row, both counted from 0; none if no board is that large.
    pub fn at(column: u8, row: u8) -> Option<Self> {
        let cell = Self::new(column, row);
        Size::LARGEST.contains(cell).then_some(cell)
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    pub(crate) const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// How many steps away `other` is, with a diagonal step as one (the Chebyshev distance).
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row + 1))
    }
}

/// Why some text does not name a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCellError {
    /// It is not a letter followed by a number.
    #[error("a cell is a column letter and a row number, like b2")]
    Malformed,
    /// It is well formed, but no board is that large.
    #[error("no board has that cell")]
    OutOfRange,
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let [letter, digits @ ..] = name.as_bytes() else {
            return Err(ParseCellError::Malformed);
        };
        if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(ParseCellError::Malformed);
        }
        let number = name[1..].parse::<u8>().map_err(|error| match error.kind() {
            IntErrorKind::Empty => ParseCellError::Malformed,
            _ => ParseCellError::OutOfRange,
        })?;
        let column = letter.to_ascii_lowercase() - b'a';
        let row = number.checked_sub(1).ok_or(ParseCellError::OutOfRange)?;
        Self::at(column, row).ok_or(ParseCellError::OutOfRange)
    }
}

/// A move of so many columns right and rows down.
pub(crate) type Offset = (i8, i8);

/// The four directions of a line, each pointing forwards in reading order.
pub(crate) const DIRECTIONS: [Offset; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The columns and rows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    /// How many cells there are across.
    pub columns: u8,
    /// How many cells there are down.
    pub rows: u8,
}

impl Size {
    pub(crate) const CLASSIC: Self = Self::square(3);
    pub(crate) const LARGEST: Self = Self::square(19);

    pub(crate) const fn square(side: u8) -> Self {
        Self { columns: side, rows: side }
    }

    pub(crate) const fn area(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.column < self.columns && cell.row < self.rows
    }

    pub(crate) const fn centre(self) -> Cell {
        Cell::new(self.columns / 2, self.rows / 2)
    }

    pub(crate) const fn last(self) -> Cell {
        Cell::new(self.columns - 1, self.rows - 1)
    }

    /// The cell straight across the centre.
    pub(crate) const fn opposite(self, cell: Cell) -> Cell {
        Cell::new(self.columns - 1 - cell.column, self.rows - 1 - cell.row)
    }

    /// The cell's index in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.columns as usize + cell.column as usize
    }

    /// The inverse of [`Size::index`].
    pub(crate) const fn cell(self, index: usize) -> Cell {
        let columns = self.columns as usize;
        Cell::new((index % columns) as u8, (index / columns) as u8)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell::new(column, row)))
    }

    /// The cell that a digit from 1 to 9 names. Only a 3×3 board has them.
    pub(crate) fn numbered(self, digit: u8) -> Option<Cell> {
        let is_named = self == Self::CLASSIC && (1..=9).contains(&digit);
        is_named.then(|| self.cell(usize::from(digit - 1)))
    }

    /// The cell at an offset from `cell`, unless that is off the board.
    pub(crate) fn shift(self, cell: Cell, (right, down): Offset) -> Option<Cell> {
        let column = cell.column.checked_add_signed(right)?;
        let row = cell.row.checked_add_signed(down)?;
        let shifted = Cell::new(column, row);
        self.contains(shifted).then_some(shifted)
    }

    /// The cells from `start`, which is left out, to the edge.
    pub(crate) fn ray(self, start: Cell, step: Offset) -> impl Iterator<Item = Cell> {
        iter::successors(self.shift(start, step), move |&cell| self.shift(cell, step))
    }

    /// Every straight stretch of `length` cells.
    pub(crate) fn lines(self, length: u8) -> impl Iterator<Item = Line> {
        let span = length.cast_signed() - 1;
        self.cells().flat_map(move |from| {
            DIRECTIONS.into_iter().filter_map(move |(right, down)| {
                let to = self.shift(from, (right * span, down * span))?;
                Some(Line { from, to })
            })
        })
    }
}

/// A straight run of cells, with both ends included and `from` first in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Row,
    Column,
    Diagonal,
}

impl Line {
    pub fn heading(self) -> Heading {
        if self.from.row == self.to.row {
            Heading::Row
        } else if self.from.column == self.to.column {
            Heading::Column
        } else {
            Heading::Diagonal
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|other| other == cell)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { from, to } = self;
        // As a number, an `Ordering` is -1, 0 or 1.
        let step = (to.column.cmp(&from.column) as i8, to.row.cmp(&from.row) as i8);
        let rest = Size::LARGEST.ray(from, step).take(from.distance(to).into());
        iter::once(from).chain(rest)
    }
}

/// The cells' names with spaces between them, as in `a1 b2`.
pub(crate) fn moves_text(moves: &[Cell]) -> String {
    let names: Vec<String> = moves.iter().map(Cell::to_string).collect();
    names.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_reads_back_from_its_name_in_either_case() {
        for cell in Size::LARGEST.cells() {
            assert_eq!(cell.to_string().parse(), Ok(cell));
            assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
        }
        assert_eq!("c1".parse(), Ok(Cell::new(2, 0)));
    }

    #[test]
    fn bad_names_tell_malformed_from_out_of_range() {
        for name in ["", "a", "1a", "a+1", "a-1", "é1", "aa1", "a1 "] {
            assert_eq!(name.parse::<Cell>(), Err(ParseCellError::Malformed), "{name:?}");
        }
        for name in ["a0", "a20", "t1", "a256", "a99999999999999999999"] {
            assert_eq!(name.parse::<Cell>(), Err(ParseCellError::OutOfRange), "{name:?}");
        }
    }

    #[test]
    fn boards_have_the_known_number_of_lines() {
        assert_eq!(Size::CLASSIC.lines(3).count(), 8);
        assert_eq!(Size::square(15).lines(5).count(), 572);
        assert_eq!(Size { columns: 7, rows: 6 }.lines(4).count(), 69);
        assert_eq!(Size { columns: 5, rows: 3 }.lines(5).count(), 3);
    }
}
