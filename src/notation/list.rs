//! The one reader of move lists, and the form in which a game is written out.

use super::{
    cell,
    tokens::{Token, clean, tokens},
};
use crate::{
    engine::{IllegalMove, Kind, Position, Rules, Shape, Size},
    language::Language,
    text::{self, Charset, InputError, Message},
};

/// The most that a file or a paste may hold, in bytes.
pub const LONGEST_LIST: usize = 1 << 20;

/// The game that a list is taken for, unless it begins with a game's name.
#[derive(Clone, Copy)]
pub enum Assumed {
    Selected(Rules),
    /// By `--game`, so a list that names another is refused.
    Demanded(Rules),
}

impl Assumed {
    pub fn from_flag_or(flag: Option<Rules>, selected: Rules) -> Self {
        flag.map_or(Self::Selected(selected), Self::Demanded)
    }
}

/// Like `gomoku: h8 i9`. It needs no quotes in a shell.
pub fn write(game: &Position) -> String {
    let moves: String = game.moves().iter().map(|cell| format!(" {cell}")).collect();
    format!("{}:{moves}", game.rules())
}

pub fn read(text: &str, assumed: Assumed, charset: Charset) -> Result<Position, Message> {
    let text = clean(text);
    if let Some(format) = foreign_format(&text) {
        return Err(Message::Refused(format));
    }
    let (named, moves) = split_name(&text);
    let rules = match (named, assumed) {
        (Some(named), Assumed::Demanded(flag)) if named != flag => {
            return Err(Message::Refused(InputError::OtherGame { named, flag }));
        }
        (_, Assumed::Selected(rules) | Assumed::Demanded(rules)) => named.unwrap_or(rules),
    };
    let tokens = tokens(moves);
    replay(rules, &tokens, charset).map_err(|(number, cause)| {
        let is_ambiguous = rules.size() == Size::CLASSIC && has_bare_numbers(&tokens);
        match cause {
            InputError::Illegal(..) | InputError::WrongMark(_) if is_ambiguous => {
                Message::Refused(InputError::BareNumbers)
            }
            _ => Message::BadMove {
                number,
                fits: if named.is_none() { other_game(&tokens, &cause) } else { None },
                cause,
            },
        }
    })
}

/// Whether `text` is more than one move with some stray character.
pub fn is_list(text: &str) -> bool {
    let text = clean(text);
    let moves = tokens(&text)
        .into_iter()
        .filter(|token| matches!(token, Token::Cell(_) | Token::Number(_)));
    moves.count() > 1 || split_name(&text).0.is_some() || foreign_format(&text).is_some()
}

fn foreign_format(text: &str) -> Option<InputError> {
    if text.starts_with("(;") || text.contains(";b[") {
        Some(InputError::Sgf)
    } else if text.starts_with("piskvork") {
        Some(InputError::Piskvork)
    } else {
        None
    }
}

/// Reads a game to be opened, which must have a move or a name.
pub fn read_game(text: &str, assumed: Assumed, charset: Charset) -> Result<Position, Message> {
    let game = read(text, assumed, charset)?;
    if game.moves().is_empty() && split_name(&clean(text)).0.is_none() {
        return Err(Message::Refused(InputError::NoMoves));
    }
    Ok(game)
}

/// The game's name that a list may begin with, also as `--game gomoku`, and the rest.
fn split_name(text: &str) -> (Option<Rules>, &str) {
    let start = text.trim_start_matches("--game").trim_start_matches([' ', '=', '"', '\'']);
    let (name, rest) =
        start.split_once(|c: char| c.is_whitespace() || c == ':').unwrap_or((start, ""));
    let is_called = |&rules: &Rules| {
        Language::ALL.into_iter().any(|language| text::words(language).game_name(rules) == name)
    };
    let named = name
        .parse()
        .ok()
        .or_else(|| Rules::NAMED.map(|(_, rules)| rules).into_iter().find(is_called));
    if named.is_some() { (named, rest) } else { (None, text) }
}

/// Fails with the number of the move, counted from 1, and the cause.
fn replay(
    rules: Rules,
    tokens: &[Token],
    charset: Charset,
) -> Result<Position, (usize, InputError)> {
    let mut position = Position::new(rules);
    let mut has_ended = false;
    let skips_numbers = rules.size() != Size::CLASSIC && has_bare_numbers(tokens);
    // A colour before the first move can only name its mover, so later colours name movers too.
    let names_movers = matches!(
        tokens.iter().find(|token| !matches!(token, Token::Number(_))),
        Some(Token::Colour(_))
    );
    for token in tokens {
        let played = match token {
            Token::Result => {
                has_ended = true;
                Ok(())
            }
            _ if has_ended => Err(InputError::AfterResult),
            Token::Colour(_) if !names_movers => Ok(()),
            Token::Variation(text) => Err(InputError::Variation(charset.excerpt(text))),
            Token::Mark(mark) | Token::Colour(mark) if *mark == position.to_move() => Ok(()),
            Token::Mark(mark) | Token::Colour(mark) => Err(InputError::WrongMark(*mark)),
            Token::Number(_) if skips_numbers => Ok(()),
            Token::Number(number) if rules.size() != Size::CLASSIC => {
                Err(InputError::NoColumn(charset.excerpt(number)))
            }
            Token::Cell(name) | Token::Number(name) => {
                cell(name, rules.size(), charset).and_then(|cell| {
                    position.play(cell).map_err(|cause| InputError::Illegal(cell, cause))
                })
            }
            Token::Pair(pair) => Err(InputError::Pair(charset.excerpt(pair))),
            Token::Unreadable(text) => Err(InputError::NotACell(charset.excerpt(text))),
        };
        played.map_err(|cause| (position.moves().len() + 1, cause))?;
    }
    Ok(position)
}

/// Whether the list begins with a 1, and its numbers count up with a cell after each.
fn has_bare_numbers(tokens: &[Token]) -> bool {
    let is_side = |token: &Token| matches!(token, Token::Mark(_) | Token::Colour(_));
    let moves: Vec<&Token> = tokens.iter().filter(|token| !is_side(token)).collect();
    let numbers = moves.iter().enumerate().filter_map(|(index, token)| match token {
        Token::Number(number) => Some((number, moves.get(index + 1))),
        _ => None,
    });
    matches!(moves.first(), Some(Token::Number(_)))
        && numbers.zip(1..).all(|((number, next), count)| {
            number.parse() == Ok(count) && matches!(next, Some(Token::Cell(_)))
        })
}

/// A game that a refused list is more likely to be.
fn other_game(tokens: &[Token], cause: &InputError) -> Option<Rules> {
    let named = Rules::NAMED.map(|(_, rules)| rules);
    let mut games =
        named.into_iter().filter_map(|rules| replay(rules, tokens, Charset::Ascii).ok());
    let is_misplaced = matches!(
        cause,
        InputError::OffBoard(..)
            | InputError::Illegal(_, IllegalMove::WrongBoard { .. } | IllegalMove::ClosedBoard)
    );
    // Few lists end exactly, reuse a cell or keep to ultimate's boards by chance.
    let is_telling = |game: &Position| match game.rules().kind() {
        Kind::Vanishing => matches!(cause, InputError::Illegal(_, IllegalMove::Taken)),
        Kind::Ultimate => game.moves().len() > 3,
        _ => game.outcome().is_some(),
    };
    if let Some(game) = games.find(is_telling) {
        return Some(game.rules());
    }
    if !is_misplaced {
        return None;
    }
    let largest = Shape::new(Size::LARGEST.columns, Size::LARGEST.rows, 5).map(Rules::from);
    let mut boards = [Some(Shape::GOMOKU.into()), largest].into_iter().flatten();
    boards.find(|&rules| replay(rules, tokens, Charset::Ascii).is_ok())
}
