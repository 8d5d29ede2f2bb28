//! The one reader of move lists, and the form in which a game is written out.

use super::{
    grammar,
    kind::Kind as TokenKind,
    refusal::Refusal,
    tokens::{Token, clean, tokens},
};
use crate::{
    engine::{IllegalMove, Kind, Position, Rules, Shape, Size, moves_text},
    text::{Charset, InputError, Message},
};

/// The most that a file or a paste may hold, in bytes.
pub const LONGEST_LIST: usize = 1 << 20;

/// The game that a list is taken for, unless it names a game.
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
    format!("{}: {}", game.rules(), moves_text(game.moves())).trim_end().into()
}

pub fn read(text: &str, assumed: Assumed, charset: Charset) -> Result<Position, Message> {
    let text = clean(text);
    if let Some(format) = foreign_format(&text) {
        return Err(Message::Refused(format));
    }
    let tokens = tokens(&text);
    let named = named_game(&tokens).map_err(Message::Refused)?;
    if has_only_braces(&text, &tokens) {
        return Err(Message::Refused(InputError::InBraces));
    }
    if let Some(named) = named
        && let Assumed::Demanded(flag) = assumed
        && named != flag
    {
        return Err(Message::Refused(InputError::OtherGame { named, flag }));
    }
    let (Assumed::Selected(assumed) | Assumed::Demanded(assumed)) = assumed;
    let rules = named.unwrap_or(assumed);
    match grammar::read(&tokens, rules, charset) {
        Ok(game) if game.moves().is_empty() && !means_empty_board(&text, &tokens) => {
            Err(Message::Refused(InputError::NoMoves))
        }
        Ok(game) => Ok(game),
        Err(Refusal { ply: None, cause }) => Err(Message::Refused(cause)),
        Err(Refusal { ply: Some(ply), cause }) => {
            let fits = if named.is_none() { other_game(&tokens, &cause) } else { None };
            Err(Message::BadMove { number: ply + 1, cause, fits })
        }
    }
}

/// Reads a game to be opened, which must have a move or a name.
pub fn read_game(text: &str, assumed: Assumed, charset: Charset) -> Result<Position, Message> {
    let game = read(text, assumed, charset)?;
    if game.moves().is_empty() && named_game(&tokens(&clean(text))) == Ok(None) {
        return Err(Message::Refused(InputError::NoMoves));
    }
    Ok(game)
}

/// Whether `text` is a list, and not one mistyped cell.
pub fn is_list(text: &str) -> bool {
    const LONGEST_CELL: usize = "(19, 19)".len();
    let text = text.trim();
    if text.len() > LONGEST_CELL || text.contains(' ') {
        return true;
    }
    let text = clean(text);
    let tokens = tokens(&text);
    let is_move = |token: &&Token| matches!(token.kind, TokenKind::Cell | TokenKind::Digits);
    tokens.iter().filter(is_move).count() > 1 || named_game(&tokens) != Ok(None)
}

/// Whether the text is blank, an empty list, or only says which game it is.
fn means_empty_board(text: &str, tokens: &[Token]) -> bool {
    if tokens.is_empty() {
        return text.chars().all(|c| c.is_whitespace() || "[]\"',".contains(c));
    }
    tokens.iter().all(|token| matches!(token.kind, TokenKind::Game(_) | TokenKind::Columns(_)))
}

/// Whether any moves that the text has are in braces, and so were skipped as a comment.
fn has_only_braces(text: &str, tokens: &[Token]) -> bool {
    let is_name_in_braces =
        |token: &&Token| matches!(token.kind, TokenKind::Game(_)) && token.text.starts_with('{');
    let has_comment = text.matches('{').count() > tokens.iter().filter(is_name_in_braces).count();
    let may_be_move = |token: &Token| token.is_move() || token.is_digits() || token.is_faulty();
    has_comment && !tokens.iter().any(may_be_move)
}

fn foreign_format(text: &str) -> Option<InputError> {
    let text = text.trim_start();
    if text.starts_with("(;") || text.contains(";b[") {
        Some(InputError::Sgf)
    } else if text.starts_with("piskvork") {
        Some(InputError::Piskvork)
    } else {
        None
    }
}

fn named_game(tokens: &[Token]) -> Result<Option<Rules>, InputError> {
    let mut named = None;
    for token in tokens {
        let TokenKind::Game(rules) = token.kind else { continue };
        if let Some(first) = named
            && first != rules
        {
            return Err(InputError::TwoGames(first, rules));
        }
        named = Some(rules);
    }
    Ok(named)
}

/// A game that a refused list is more likely to be.
fn other_game(tokens: &[Token], cause: &InputError) -> Option<Rules> {
    let read_as = |rules| grammar::read(tokens, rules, Charset::Ascii).ok();
    let named = Rules::NAMED.map(|(_, rules)| rules);
    let mut games = named.into_iter().filter_map(read_as);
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
    boards.find(|&rules| read_as(rules).is_some())
}
