//! Cells and move lists, as people type them.

pub mod lines;

use crate::{
    engine::{Cell, ParseCellError, Position, Region, Rules, Size},
    text::{Charset, InputError, Message},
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

/// Plays a list of moves, separated by spaces or commas and perhaps numbered: `1. a1 b2 2. c3`.
pub fn game(rules: Rules, text: &str, charset: Charset) -> Result<Position, Message> {
    let mut position = Position::new(rules);
    for name in parts(text).map(without_move_number).filter(|name| !name.is_empty()) {
        let number = position.moves().len() + 1;
        cell(name, rules.size(), charset)
            .and_then(|cell| position.play(cell).map_err(|cause| InputError::Illegal(cell, cause)))
            .map_err(|cause| Message::BadMove { number, cause })?;
    }
    Ok(position)
}

fn without_move_number(part: &str) -> &str {
    match part.split_once('.') {
        Some((count, rest)) if number(count).is_some() => rest.trim_start_matches('.'),
        _ => part,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{IllegalMove, testing};

    fn classic(text: &str) -> Result<Cell, InputError> {
        cell(text, Size::CLASSIC, Charset::Unicode)
    }

    #[test]
    fn every_way_to_name_a_cell_works() {
        for text in ["2 3", "2,3", "(2,3)", "( 2 , 3 )", "2\t3", "c2", "C2", "c 2", "6"] {
            assert_eq!(classic(text), Ok(testing::cell("c2")), "{text}");
        }
    }

    #[test]
    fn off_the_board_is_told_from_unreadable() {
        for text in ["0", "10", "4 1", "1 4", "0 0", "-1 2", "d1", "a0", "z99", "99999999999 1"] {
            assert_eq!(classic(text), Err(InputError::OffBoard(text.into(), Size::CLASSIC)));
        }
        for text in ["", "()", "c", "1 2 3", "2c", "a1 b2", "a1 1", "(2,3", "1.5", "+1", "棋"] {
            assert_eq!(classic(text), Err(InputError::NotACell(text.into())));
        }
        assert_eq!(
            cell("6", Size::square(4), Charset::Ascii),
            Err(InputError::NotACell("6".into()))
        );
    }

    #[test]
    fn move_lists_may_have_commas_digits_and_move_numbers() {
        for text in
            ["a1 b2 c3", "a1,b2, C3,", "1. a1 b2 2. c3", "1.a1 1...b2 2.c3", "1 5 9", "1. 1 5 2. 9"]
        {
            let read = game(Rules::CLASSIC, text, Charset::Unicode);
            assert_eq!(read, Ok(testing::position("classic", "a1 b2 c3")), "{text}");
        }
    }

    #[test]
    fn a_bad_move_comes_with_its_number_and_cause() {
        let cause = InputError::Illegal(testing::cell("a1"), IllegalMove::Taken);
        let read = game(Rules::CLASSIC, "1. a1 b2 2. a1", Charset::Unicode);
        assert_eq!(read, Err(Message::BadMove { number: 3, cause }));
    }
}
