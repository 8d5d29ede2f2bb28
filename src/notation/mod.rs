//! Cells and move lists, as people type them.

pub mod lines;
pub mod list;
#[cfg(test)]
mod tests;
mod tokens;

use crate::{
    engine::{Cell, ParseCellError, Position, Region, Size},
    text::{Charset, InputError},
};

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|part| !part.is_empty())
}

/// Saturates, so that a huge number is off the board and not unreadable.
fn number(text: &str) -> Option<u8> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u8::MAX))
}

/// Reads `c2`, `2 3` (row, then column), `2,3`, `(2,3)` or, on a 3×3 board, `6`.
pub fn cell(text: &str, size: Size, charset: Charset) -> Result<Cell, InputError> {
    let bare = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let parts: Vec<&str> = parts(bare).collect();
    let numbers: Vec<Option<u8>> = parts.iter().map(|part| number(part)).collect();
    let unreadable = || InputError::NotACell(charset.excerpt(text));
    let cell = match numbers[..] {
        [Some(digit)] if size == Size::CLASSIC => size.numbered(digit),
        [Some(row), Some(column)] => column
            .checked_sub(1)
            .zip(row.checked_sub(1))
            .map(|(column, row)| Cell::new(column, row)),
        [None] | [None, Some(_)] if numbers.len() == 1 || parts[0].len() == 1 => {
            match parts.concat().parse() {
                Ok(cell) => Some(cell),
                Err(ParseCellError::OutOfRange) => None,
                Err(ParseCellError::Malformed) => return Err(unreadable()),
            }
        }
        _ => return Err(unreadable()),
    };
    cell.filter(|&cell| size.contains(cell))
        .ok_or_else(|| InputError::OffBoard(charset.excerpt(text), size))
}

/// A cell that may be played in `position`.
pub fn legal_cell(text: &str, position: &Position, charset: Charset) -> Result<Cell, InputError> {
    legal(cell(text, position.size(), charset)?, position)
}

pub fn legal(cell: Cell, position: &Position) -> Result<Cell, InputError> {
    position.check(cell).map(|()| cell).map_err(|cause| InputError::Illegal(cell, cause))
}

/// A cell typed at the full screen's prompt. In ultimate, a lone digit names a place in the small
/// board that must be played.
pub fn typed_move(text: &str, position: &Position, charset: Charset) -> Result<Cell, InputError> {
    let (text, size) = (text.trim(), position.size());
    let Some(number) = number(text).filter(|_| size != Size::CLASSIC) else {
        return cell(text, size, charset);
    };
    match (&position.playable_regions()[..], Size::CLASSIC.numbered(number)) {
        (&[centre], Some(place)) => {
            let (corner, _) = Region::corners(centre);
            Ok(Cell::new(corner.column() + place.column(), corner.row() + place.row()))
        }
        _ => Err(InputError::NoColumn(charset.excerpt(text))),
    }
}
