//! Cells and move lists, as people type them.

mod diagram;
mod grammar;
mod kind;
pub mod lines;
pub mod list;
mod numbering;
mod refusal;
mod steps;
mod tags;
#[cfg(test)]
mod tests;
mod tokens;

use crate::{
    engine::{Cell, ParseCellError, Position, Region, Size},
    text::{Charset, InputError},
};

/// Reads a whole number. One that is negative or huge becomes `u8::MAX`, so that it is reported as
/// off the board and not as unreadable.
fn number(text: &str) -> Option<u8> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u8::MAX))
}

/// Reads `c2`, `c 2`, `2 3` (row, then column), `2,3`, `(2,3)` or, on a 3×3 board, `6`.
pub fn cell(text: &str, size: Size, charset: Charset) -> Result<Cell, InputError> {
    match parse_cell(text, size) {
        Ok(cell) if size.contains(cell) => Ok(cell),
        Ok(_) | Err(ParseCellError::OutOfRange) => {
            Err(InputError::OffBoard(charset.excerpt(text), size))
        }
        Err(ParseCellError::Malformed) => Err(InputError::NotACell(charset.excerpt(text))),
    }
}

/// The cell that `text` names, which may lie outside `size`.
fn parse_cell(text: &str, size: Size) -> Result<Cell, ParseCellError> {
    use ParseCellError::{Malformed, OutOfRange};
    let bare = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let is_separator = |c: char| c == ',' || c.is_whitespace();
    let parts: Vec<&str> = bare.split(is_separator).filter(|part| !part.is_empty()).collect();
    let numbers: Vec<Option<u8>> = parts.iter().map(|part| number(part)).collect();
    match numbers[..] {
        [Some(digit)] if size == Size::CLASSIC => size.numbered(digit).ok_or(OutOfRange),
        // People count rows and columns from 1.
        [Some(row @ 1..), Some(column @ 1..)] => Ok(Cell::new(column - 1, row - 1)),
        [Some(_), Some(_)] => Err(OutOfRange),
        // A name such as `c2`, and then one typed with a gap, as `c 2`.
        [None] => parts[0].parse(),
        [None, Some(_)] if parts[0].len() == 1 => parts.concat().parse(),
        _ => Err(Malformed),
    }
}

/// Reads a cell, and checks that it may be played in `position`.
pub fn legal_cell(text: &str, position: &Position, charset: Charset) -> Result<Cell, InputError> {
    legal(cell(text, position.size(), charset)?, position)
}

pub fn legal(cell: Cell, position: &Position) -> Result<Cell, InputError> {
    position.check(cell).map_err(|cause| InputError::Illegal(cell, cause))?;
    Ok(cell)
}

/// A cell typed at the full screen's prompt. In ultimate, a lone digit names a place in the small
/// board that must be played.
pub fn typed_move(text: &str, position: &Position, charset: Charset) -> Result<Cell, InputError> {
    let text = text.trim();
    let size = position.size();
    match number(text) {
        Some(digit) if size != Size::CLASSIC => in_small_board(digit, position)
            .ok_or_else(|| InputError::NoColumn(charset.excerpt(text))),
        _ => cell(text, size, charset),
    }
}

/// The cell that `digit` names, if the next move must be in one small board.
fn in_small_board(digit: u8, position: &Position) -> Option<Cell> {
    let [centre] = position.playable_centres()[..] else { return None };
    let place = Size::CLASSIC.numbered(digit)?;
    let (top_left, _) = Region::corners(centre);
    Some(Cell::new(top_left.column() + place.column(), top_left.row() + place.row()))
}
