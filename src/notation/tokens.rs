//! Cuts a move list into tokens, and drops what cannot change the game.

use logos::Logos;

use super::lines::normalise;
use crate::{
    engine::{Mark, Rules},
    language::Language,
    text,
};

/// Where two patterns match, the longer match wins.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
// Separators, and flags such as `??`.
#[logos(skip r"[\s\u{200b},;:.…/|_=~?!+#*→-]")]
// What a chat puts round quoted text or code.
#[logos(skip r#"["'`“”‘’«»「」『』>]|```(text|txt|plain|plaintext|sh|bash|shell|console|pgn)"#)]
// What is copied along with a game from the screen or the shell. In colour, `●` is either side.
#[logos(skip r"[@●›│┃]|not saved:|未能保存:|sanziqi open|--?game")]
// Thinking times: `(0:12)`, `[1.5]`, `(3 s)` and `(1m30s)`.
#[logos(skip r"[(\[] *[0-9]+([:.][0-9]+)+ *[)\]]")]
#[logos(skip r"[(\[] *([0-9]+([:.][0-9]+)* *(ms|s|secs?|seconds?|m|mins?|秒|毫秒|分) *)+[)\]]")]
pub(super) enum Kind {
    #[regex("[a-z][0-9]+")]
    Cell,
    /// A cell on 3×3, or the number of a move. It keeps a minus sign, to be refused with it.
    #[regex(r"(\s-)?[0-9]+")]
    Digits,
    /// The same, or a thinking time.
    #[regex(r"\([0-9]+\)|\[[0-9]+\]")]
    BracketedDigits,
    /// `1.` or `1:`. [`tokens`] adds `1)`.
    #[regex(r"[0-9]+(\.|:\s)")]
    MoveNumber,
    /// `1...`, which stands before the second move of a pair.
    #[regex(r"[0-9]+(\. )?(\.\.\.|…)")]
    ReplyNumber,
    #[regex("x|b|black|黑[棋方子]?", |_| Mark::X, priority = 9)]
    #[regex("o|w|white|○|白[棋方子]?", |_| Mark::O, priority = 9)]
    Side(Mark),
    /// A game site's record that the players changed colours.
    #[regex("swap[12]?")]
    Swap,
    /// A game site's record of a turn without a move.
    #[token("--")]
    Pass,
    #[regex(r"1[-:]0|0[-:]1|1/2-1/2|½-½|0\.5-0\.5")]
    Result,
    /// `(2,3)`, which could be one move or two.
    #[regex(r"\( *[0-9]+[ ,]+[0-9]+ *\)")]
    Pair,
    /// `b 2` may be the cell b2, so it is not taken for a side and a digit.
    #[regex("b +[0-9]+")]
    Unreadable,

    // `tokens` turns each of these into another kind, or drops it.
    #[regex(r"[(\[【]")]
    Open,
    #[regex(r"[)\]】]")]
    Close,
    #[regex(r"[a-z]{2,}[0-9]*|\p{Han}+|[0-9]+x[0-9]+(x[0-9]+)?")]
    Word,
    #[regex(r"\{[^}]*\}")]
    Comment,
    /// `[Date "2026.01.02"]`, with or without the quotes.
    #[regex(r#"\[ *%?[a-z][a-z_]+[ :=]+("[^"]*"|[^"\[\]]*) *\]"#)]
    Tag,

    // `tokens` makes these.
    Game(Rules),
    /// A tag that gives the length of the board's side.
    BoardSide(u8),
    /// A tag that may put stones on the board.
    SetupTag,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// How many brackets are open around it.
    pub depth: usize,
}

impl<'a> Token<'a> {
    /// Without the brackets or the dots of a number.
    pub fn digits(&self) -> &'a str {
        self.text.trim_matches(|c: char| !c.is_ascii_digit() && c != '-')
    }
}

/// In lower case, with one kind of dash, and with misère spelled as its name is. The space in front
/// lets a minus sign at the very start be told from a dash between two moves.
pub(super) fn clean(text: &str) -> String {
    let lower_case = normalise(text).to_lowercase();
    let plain = lower_case.replace(['–', '—', '−'], "-").replace('×', "x");
    format!(" {}", plain.replace('è', "e").replace("e\u{300}", "e"))
}

/// The tokens of clean text, up to the first that is unreadable.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut depth = 0;
    for (kind, span) in Kind::lexer(text).spanned() {
        let mut token_text = text[span.clone()].trim();
        let kind = match kind.unwrap_or(Kind::Unreadable) {
            Kind::Open => {
                depth += 1;
                None
            }
            Kind::Close if depth > 0 => {
                depth -= 1;
                None
            }
            Kind::Close => {
                if let Some(digits @ Token { kind: Kind::Digits, .. }) = tokens.last_mut() {
                    digits.kind = Kind::MoveNumber;
                }
                None
            }
            Kind::Word => Some(game_called(token_text).map_or(Kind::Unreadable, Kind::Game)),
            Kind::Comment => game_called(token_text.trim_matches(['{', '}', ' '])).map(Kind::Game),
            Kind::Tag => meaning_of_tag(token_text),
            kind => Some(kind),
        };
        let Some(kind) = kind else { continue };

        if kind == Kind::Unreadable && !token_text.contains(' ') {
            token_text = first_word(&text[span.start..]);
        }
        let own_brackets = usize::from(kind == Kind::BracketedDigits);
        tokens.push(Token { kind, text: token_text, depth: depth + own_brackets });
        if kind == Kind::Unreadable {
            break;
        }
    }
    tokens
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| c.is_whitespace() || c == ',').next().unwrap_or(text)
}

/// The game of this name, as `--game` takes it or as any language shows it.
fn game_called(name: &str) -> Option<Rules> {
    let is_shown_as_name = |&rules: &Rules| {
        Language::ALL.into_iter().any(|language| text::words(language).game_name(rules) == name)
    };
    let games = Rules::NAMED.map(|(_, rules)| rules);
    name.parse().ok().or_else(|| games.into_iter().find(is_shown_as_name))
}

/// None for a tag that says nothing about the rules or the board.
fn meaning_of_tag(tag: &str) -> Option<Kind> {
    let inside = tag.trim_matches(['[', ']', ' ']);
    let (name, rest) = inside.split_once([' ', ':', '=']).unwrap_or((inside, ""));
    let value = rest.trim_matches([' ', ':', '=', '"']);
    let has_unquoted_cell =
        !rest.contains('"') && Kind::lexer(value).any(|kind| kind == Ok(Kind::Cell));
    if has_unquoted_cell {
        return Some(Kind::SetupTag);
    }
    match name {
        "fen" | "setup" | "position" | "moves" => Some(Kind::SetupTag),
        "size" | "boardsize" => Some(value.parse().map_or(Kind::SetupTag, Kind::BoardSide)),
        "game" | "variant" | "rule" | "rules" | "mode" => game_called(value).map(Kind::Game),
        _ => game_called(name).map(Kind::Game),
    }
}
