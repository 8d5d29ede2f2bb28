//! The grammar of a move list.
//!
//! ```text
//! list     = (sequence | diagram) result?
//! sequence = (number? side? move)*          1. X h8 2. O i9
//! diagram  = (side move*)*                  Black: h8 j10 White: i9
//! ```
//!
//! Numbers must count up, and a side must be the one to move. On 3×3 a digit may be a move or a
//! number, so the list is read in both ways and refused if both are legal.

use super::{
    cell, diagram,
    numbering::{Count, Numbering},
    tokens::{Kind, Token},
};
use crate::{
    engine::{Mark, Position, Rules, Size},
    text::{Charset, InputError},
};

/// Why a list is no game.
pub(super) struct Refusal {
    /// How many moves were read before the trouble, if it lies at one place in the list.
    pub ply: Option<usize>,
    pub cause: InputError,
}

impl Refusal {
    pub fn of_list(cause: InputError) -> Self {
        Self { ply: None, cause }
    }

    pub fn at(ply: usize, cause: InputError) -> Self {
        Self { ply: Some(ply), cause }
    }
}

pub(super) fn read(tokens: &[Token], rules: Rules, charset: Charset) -> Result<Position, Refusal> {
    let read = |tokens: &[Token]| read_one_way(tokens, rules, charset);
    if rules.size() != Size::CLASSIC {
        return read(&without_times(tokens));
    }
    let as_moves = read(&with_digits_as_moves(tokens));
    if !tokens.iter().any(is_digits) {
        return as_moves;
    }
    match (as_moves, read(tokens)) {
        (Ok(one), Ok(other)) => {
            let [one, other] = [one, other].map(|game| charset.excerpt(&super::moves_text(&game)));
            Err(Refusal::of_list(InputError::TwoReadings(one, other)))
        }
        (Ok(game), Err(_)) | (Err(_), Ok(game)) => Ok(game),
        // The reading that gets further is more likely to be the one that was meant.
        (Err(one), Err(other)) => Err(if other.ply > one.ply { other } else { one }),
    }
}

fn is_digits(token: &Token) -> bool {
    matches!(token.kind, Kind::Digits | Kind::BracketedDigits)
}

fn is_number(token: &Token) -> bool {
    is_digits(token) || matches!(token.kind, Kind::MoveNumber | Kind::ReplyNumber)
}

fn is_move(token: &Token) -> bool {
    token.kind == Kind::Cell
}

/// Beyond 3×3, `(12)` is a thinking time, unless the list is numbered in that way.
fn without_times<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let first = tokens.iter().find(|token| is_number(token) || is_move(token));
    let mut tokens = tokens.to_vec();
    if first.is_none_or(|first| first.kind != Kind::BracketedDigits) {
        tokens.retain(|token| token.kind != Kind::BracketedDigits);
    }
    tokens
}

fn with_digits_as_moves<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = tokens.to_vec();
    // The dot in `1 5 9.` is a full stop, as no other number in that list has one.
    if let [earlier @ .., last] = &mut tokens[..]
        && last.kind == Kind::MoveNumber
        && earlier.iter().any(is_digits)
        && !earlier.iter().any(|token| token.kind == Kind::MoveNumber)
    {
        last.kind = Kind::Digits;
    }
    for token in tokens.iter_mut().filter(|token| is_digits(token)) {
        *token = Token { kind: Kind::Cell, text: token.digits(), ..*token };
    }
    tokens
}

/// Any digits that are left in `tokens` are taken for the numbers of moves.
fn read_one_way(tokens: &[Token], rules: Rules, charset: Charset) -> Result<Position, Refusal> {
    refuse_side_lines(tokens, charset)?;
    let tokens = main_part(tokens, rules, charset)?;
    if is_diagram(&tokens) {
        diagram::read(&tokens, rules, charset)
    } else {
        read_sequence(&tokens, rules, charset)
    }
}

/// Brackets may enclose the whole list, or each move. Around only some, they may hold a side line.
fn refuse_side_lines(tokens: &[Token], charset: Charset) -> Result<(), Refusal> {
    let moves = tokens.iter().filter(|token| is_move(token));
    let main_depth = moves.clone().map(|token| token.depth).min();
    match moves.enumerate().find(|(_, token)| Some(token.depth) != main_depth) {
        Some((ply, token)) => {
            Err(Refusal::at(ply, InputError::SideLine(charset.excerpt(token.text))))
        }
        None => Ok(()),
    }
}

/// The moves, numbers and sides. What stands around them is checked here and left out.
fn main_part<'a>(
    tokens: &[Token<'a>],
    rules: Rules,
    charset: Charset,
) -> Result<Vec<Token<'a>>, Refusal> {
    let mut main = Vec::new();
    let mut ply = 0;
    let mut has_ended = false;
    for token in tokens {
        let text = || charset.excerpt(token.text);
        match token.kind {
            Kind::Result => has_ended = true,
            // A name after the moves ends the game, or begins another.
            Kind::Game(_) => has_ended |= ply > 0,
            Kind::BoardSide(side) if rules.size() == Size::square(side) => {}
            Kind::BoardSide(_) | Kind::SetupTag => {
                return Err(Refusal::of_list(InputError::UnreadTag(text())));
            }
            Kind::Unreadable => return Err(Refusal::at(ply, InputError::NotACell(text()))),
            Kind::Pair => return Err(Refusal::at(ply, InputError::AmbiguousPair(text()))),
            _ if has_ended => return Err(Refusal::at(ply, InputError::AfterResult)),
            _ => {
                ply += usize::from(is_move(token));
                main.push(*token);
            }
        }
    }
    Ok(main)
}

/// A diagram has no numbers, begins with a side, and names a side once for several stones.
fn is_diagram(tokens: &[Token]) -> bool {
    matches!(tokens.first(), Some(Token { kind: Kind::Side(_), .. }))
        && !tokens.iter().any(is_number)
        && tokens.windows(2).any(|pair| pair.iter().all(is_move))
}

fn read_sequence(tokens: &[Token], rules: Rules, charset: Charset) -> Result<Position, Refusal> {
    let mut position = Position::new(rules);
    let mut numbering = Numbering::new();
    let mut count = Count::default();
    // A side's name holds until the next name or number.
    let mut side: Option<Mark> = None;
    let is_numbered = tokens.iter().any(is_number);

    for (index, token) in tokens.iter().enumerate() {
        let ply = count.moves;
        let refuse = |cause| Refusal::at(ply, cause);
        let to_move = position.to_move();
        match token.kind {
            Kind::Cell => {
                if side == Some(to_move.other()) {
                    return Err(refuse(InputError::WrongMark(to_move.other())));
                }
                let cell = cell(token.text, rules.size(), charset).map_err(refuse)?;
                position.play(cell).map_err(|cause| refuse(InputError::Illegal(cell, cause)))?;
                count.moves += 1;
                count.turns += 1;
            }
            _ if is_turn_without_move(tokens, index) => count.turns += 1,
            Kind::Side(mark) if mark == to_move => side = Some(mark),
            Kind::Side(mark) => return Err(refuse(InputError::WrongMark(mark))),
            // A real pass would change the colour of every later stone.
            Kind::Pass if is_numbered => return Err(refuse(InputError::Pass)),
            Kind::Pass => {}
            Kind::ReplyNumber if to_move == Mark::X => {
                return Err(refuse(InputError::WrongMark(Mark::O)));
            }
            _ if is_digits(token) && !can_be_move_number(tokens, index) => {
                return Err(refuse(InputError::NoColumn(charset.excerpt(token.text))));
            }
            _ => {
                let number = token.digits().parse().unwrap_or(usize::MAX);
                numbering.check(number, count).map_err(Refusal::of_list)?;
                side = None;
            }
        }
    }
    Ok(position)
}

/// Whether the token at `index` is part of a game site's record of who chose which colour, as in
/// `2. j10 white 3. -- k9` or `2. j10 swap 3. black k9`. The stones alternate all the same.
fn is_turn_without_move(tokens: &[Token], index: usize) -> bool {
    let mut earlier = tokens[..index].iter().rev().filter(|token| !is_number(token));
    let previous = earlier.next().map(|token| token.kind);
    let names_movers = matches!(first_but_numbers(tokens), Some(Kind::Side(_)));
    let is_before_move = tokens.get(index + 1).is_some_and(is_move);
    match tokens[index].kind {
        Kind::Swap => true,
        Kind::Side(_) => previous == Some(Kind::Swap) || !(names_movers || is_before_move),
        Kind::Pass => matches!(previous, Some(Kind::Swap | Kind::Side(_))) && !names_movers,
        _ => false,
    }
}

/// Digits with no dot number a move only in a list that is numbered from its start, and only if
/// that move comes next.
fn can_be_move_number(tokens: &[Token], index: usize) -> bool {
    let first = tokens.iter().find(|token| is_number(token) || is_move(token));
    let follows_number = tokens[..index].last().is_some_and(is_number);
    let next = tokens[index + 1..].iter().find(|token| is_number(token) || is_move(token));
    first.is_some_and(is_number) && !follows_number && next.is_some_and(is_move)
}

fn first_but_numbers(tokens: &[Token]) -> Option<Kind> {
    tokens.iter().find(|token| !is_number(token)).map(|token| token.kind)
}
