//! Cuts a move list into its moves, and drops what only decorates them.

use super::lines::normalise;
use crate::engine::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A letter and a number.
    Cell(String),
    /// A number with no dot after it: a move on 3×3, and elsewhere a move's number.
    Number(String),
    /// `X` or `O`, said of the next move.
    Mark(Mark),
    /// Two numbers in brackets, as plain mode takes a row and a column.
    Pair(String),
    /// Several moves in brackets, which may be a line that was not played.
    Variation(String),
    /// `black` or `white`: said of the next move, or a game site's record of who chose which.
    Colour(Mark),
    Result,
    Unreadable(String),
}

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5"];
/// What game sites record of the choice of colours. The stones alternate all the same.
const SWAP_WORDS: [&str; 3] = ["swap", "swap1", "swap2"];
/// Punctuation, annotations, and what is copied along with the move list from the screen.
const FILLERS: &str = ",;:.…/|-?!+#*\"'`“”‘’()[]>@→›●○棋│┃\u{200b}";

/// In lower case, with one kind of dash.
pub(super) fn clean(text: &str) -> String {
    normalise(text).to_lowercase().replace(['–', '—', '−'], "-")
}

pub(super) fn tokens(mut text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut previous = ' ';
    while !text.is_empty() {
        let (token, length) = next(text, previous);
        previous = text[..length].chars().next_back().unwrap_or(' ');
        tokens.extend(token);
        text = &text[length..];
    }
    tokens
}

/// The length of the longest start of `text` whose characters all pass `test`.
fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}

fn digits(text: &str) -> usize {
    run(text, |c| c.is_ascii_digit())
}

/// The token that `text` begins with, if it is one that matters, and how many bytes it takes.
fn next(text: &str, previous: char) -> (Option<Token>, usize) {
    let letters = run(text, |c| c.is_ascii_alphabetic());
    let first = text.chars().next().unwrap_or(' ');
    let sign = usize::from(first == '-' && !previous.is_alphanumeric() && previous != '-');
    let number = sign + digits(&text[sign..]);
    let is_result = |result: &&str| text.strip_prefix(result).is_some_and(|rest| digits(rest) == 0);
    let unreadable = || {
        let length = run(text, |c| !c.is_whitespace() && c != ',');
        (Some(Token::Unreadable(text[..length].into())), length)
    };
    if let Some(result) = RESULTS.into_iter().find(is_result) {
        (Some(Token::Result), result.len())
    } else if letters > 0 {
        let word = &text[..letters + digits(&text[letters..])];
        match word {
            "x" => (Some(Token::Mark(Mark::X)), 1),
            "o" => (Some(Token::Mark(Mark::O)), 1),
            "black" => (Some(Token::Colour(Mark::X)), word.len()),
            "white" => (Some(Token::Colour(Mark::O)), word.len()),
            _ if SWAP_WORDS.contains(&word) => (None, word.len()),
            _ if letters == 1 && word.len() > 1 => (Some(Token::Cell(word.into())), word.len()),
            _ => unreadable(),
        }
    } else if number > sign {
        match text[number..].chars().next() {
            Some('.') => (None, number + 1),
            Some(')') if previous != '(' => (None, number + 1),
            _ => (Some(Token::Number(text[..number].into())), number),
        }
    } else if let Some(length) = pair(text) {
        (Some(Token::Pair(text[..length].into())), length)
    } else if let Some(length) = variation(text) {
        (Some(Token::Variation(text[..length].into())), length)
    } else if let Some(side) = ['黑', '白'].iter().position(|&colour| colour == first) {
        (Some(Token::Colour(Mark::at_ply(side))), first.len_utf8())
    } else if let Some(length) = aside(text) {
        match length {
            Some(length) => (None, length),
            None => (unreadable().0, text.len()),
        }
    } else if first.is_whitespace() || FILLERS.contains(first) {
        (None, first.len_utf8())
    } else {
        unreadable()
    }
}

/// The length of `(2,3)`.
fn pair(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(')?;
    let length = run(inside, |c| c.is_ascii_digit() || c == ',' || c == ' ');
    let numbers = inside[..length].split([',', ' ']).filter(|number| !number.is_empty());
    (numbers.count() == 2 && inside[length..].starts_with(')')).then_some(length + 2)
}

/// The length of `(j10 k11)`.
fn variation(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(')?;
    let (moves, rest) = inside.split_at(inside.find(['(', ')'])?);
    (rest.starts_with(')') && moves.matches(char::is_alphabetic).count() > 1)
        .then_some(moves.len() + 2)
}

/// If `text` begins with a tag like `[Date "2026.01.02"]` or a `{comment}`: its length, if it ends.
fn aside(text: &str) -> Option<Option<usize>> {
    if text.starts_with('{') {
        return Some(text.find('}').map(|end| end + 1));
    }
    let inside = text.strip_prefix('[')?.trim_start();
    let name = run(inside, |c| c.is_alphabetic());
    let mut is_quoted = false;
    let is_end = |c| {
        is_quoted ^= c == '"';
        c == ']' && !is_quoted
    };
    (name > 1).then(|| text.find(is_end).map(|end| end + 1))
}
