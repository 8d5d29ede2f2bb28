//! The grammar of a move list.
//!
//! ```text
//! sequence = (number? side? (move | colour choice))*      1. X h8 2. O i9
//! diagram  = (side move+)+                                Black: h8 j10 White: i9
//! ```
//!
//! `tokens` drops the punctuation, this file decides what each digit stands for, and `steps` reduces
//! the tokens to the four words above. Numbers must count up, and a side must be the one to move.

use std::collections::BTreeSet;

use super::{
    cell, diagram,
    kind::Kind,
    numbering,
    refusal::Refusal,
    steps::{Step, steps},
    tokens::Token,
};
use crate::{
    engine::{Position, Rules, Size, moves_text},
    text::{Charset, InputError},
};

/// On 3×3 a digit may be a move or a number, so the list is read in both ways.
pub(super) fn read(tokens: &[Token], rules: Rules, charset: Charset) -> Result<Position, Refusal> {
    if rules.size() != Size::CLASSIC {
        return read_one_way(&without_times(tokens), rules, charset);
    }
    let retagged = with_digits_as_moves(tokens);
    let as_moves = read_one_way(&retagged, rules, charset);
    if retagged == tokens {
        return as_moves;
    }
    let as_numbers = read_one_way(tokens, rules, charset);
    match (as_moves, as_numbers) {
        (Ok(one), Ok(other)) if one != other && !other.moves().is_empty() => {
            let [one, other] = [one, other].map(|game| charset.excerpt(&moves_text(game.moves())));
            Err(Refusal::of_list(InputError::TwoReadings(one, other)))
        }
        (_, Ok(game)) => Ok(game),
        // A slip in a numbered list must not turn its numbers into moves.
        (_, Err(refusal)) if looks_numbered(tokens) => Err(refusal),
        (as_moves, Err(_)) => as_moves,
    }
}

/// Whether the digits rise from 1, and each stands before the name of a cell.
fn looks_numbered(tokens: &[Token]) -> bool {
    let mut numbers = Vec::new();
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_digits()) {
        if !tokens.get(index + 1).is_some_and(Token::is_move) {
            return false;
        }
        numbers.push(token.digits());
    }
    let first = tokens.iter().find(|token| token.is_number() || token.is_move());
    first.is_some_and(Token::is_digits) && numbers.first() == Some(&"1") && numbers.is_sorted()
}

/// Beyond 3×3, `(12)` before a move is its number. After a move it is a thinking time, unless all
/// of them together look like the moves' numbers.
fn without_times<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_bracketed = |token: &Token| token.kind == Kind::BracketedDigits;
    let mut tokens = tokens.to_vec();
    let Some(first) = tokens.iter().position(is_bracketed) else { return tokens };
    if !tokens[..first].iter().any(Token::is_move) {
        return tokens;
    }
    let bracketed: Vec<&str> =
        tokens.iter().filter(|token| is_bracketed(token)).map(Token::digits).collect();
    let has_other_numbers = tokens.iter().any(|token| token.is_number() && !is_bracketed(token));
    if has_other_numbers || !could_number_moves(&bracketed) {
        tokens.retain(|token| !is_bracketed(token));
        return tokens;
    }
    // Each number is put before its move, to be checked like any other.
    for index in first..tokens.len() {
        if is_bracketed(&tokens[index]) {
            tokens.swap(index - 1, index);
        }
    }
    tokens
}

/// Whether these are 1, 2, 3 and so on, in any order and with at most one missing.
fn could_number_moves(digits: &[&str]) -> bool {
    let numbers: BTreeSet<usize> = digits.iter().filter_map(|digits| digits.parse().ok()).collect();
    numbers.len() == digits.len()
        && numbers.first() == Some(&1)
        && numbers.last().is_some_and(|&last| last <= digits.len() + 1)
}

fn with_digits_as_moves<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = tokens.to_vec();
    // The dot in `1 5 9.` is a full stop. That in `1. a1 b2 2.` is not.
    if let [earlier @ .., last] = &mut tokens[..]
        && matches!(last.kind, Kind::MoveNumber | Kind::ReplyNumber)
    {
        let is_numbered = earlier.iter().any(|token| token.kind == Kind::MoveNumber);
        let follows_name = earlier.last().is_some_and(Token::is_move);
        if !(is_numbered && follows_name) {
            last.kind = Kind::Digits;
        }
    }
    for token in tokens.iter_mut().filter(|token| token.is_digits()) {
        *token = Token { kind: Kind::Cell, text: token.digits(), ..*token };
    }
    tokens
}

fn read_one_way(tokens: &[Token], rules: Rules, charset: Charset) -> Result<Position, Refusal> {
    let steps = steps(tokens, rules, charset)?;
    if is_diagram(&steps, tokens) {
        return diagram::read(&steps, rules, charset);
    }
    numbering::check(&steps).map_err(Refusal::of_list)?;
    read_sequence(&steps, rules, charset)
}

/// A diagram has no numbers and begins with a side. It names a side once for several stones, or
/// has just two headings, as in `White: i9 Black: h8`.
fn is_diagram(steps: &[Step], tokens: &[Token]) -> bool {
    let has_run = steps.windows(2).any(|pair| matches!(pair, [Step::Move(_), Step::Move(_)]));
    let is_heading =
        |token: &&Token| matches!(token.kind, Kind::Side(_)) && token.text.ends_with(':');
    let has_two_headings = tokens.iter().filter(is_heading).count() == 2 && steps.len() == 4;
    matches!(steps.first(), Some(Step::Side(_)))
        && !tokens.iter().any(Token::is_number)
        && (has_run || has_two_headings)
}

fn read_sequence(steps: &[Step], rules: Rules, charset: Charset) -> Result<Position, Refusal> {
    let mut position = Position::new(rules);
    let mut side = None;
    for step in steps {
        let ply = position.moves().len();
        let refuse = |cause| Refusal::at(ply, cause);
        let waiting = position.to_move().other();
        match *step {
            Step::Side(mark) if mark == waiting => return Err(refuse(InputError::WrongMark(mark))),
            Step::Side(mark) => side = Some(mark),
            Step::Number(_) | Step::ColourChoice => side = None,
            Step::Move(_) if side == Some(waiting) => {
                return Err(refuse(InputError::WrongMark(waiting)));
            }
            Step::Move(name) => {
                let cell = cell(name, rules.size(), charset).map_err(refuse)?;
                position.play(cell).map_err(|cause| refuse(InputError::Illegal(cell, cause)))?;
            }
        }
    }
    Ok(position)
}
