//! Cuts a move list into tokens, and drops what cannot change the game.

use std::ops::Range;

use logos::Logos;

use super::{kind::Kind, lines::normalise, tags};
use crate::engine::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub fn is_move(&self) -> bool {
        self.kind == Kind::Cell
    }

    pub fn is_faulty(&self) -> bool {
        matches!(self.kind, Kind::Unreadable | Kind::Pair | Kind::Ellipsis)
    }

    pub fn is_digits(&self) -> bool {
        matches!(self.kind, Kind::Digits | Kind::BracketedDigits)
    }

    pub fn is_number(&self) -> bool {
        self.is_digits() || matches!(self.kind, Kind::MoveNumber | Kind::ReplyNumber)
    }
}

/// Where two patterns match, the longer match wins.
#[derive(Logos)]
// Separators, and flags such as `??`.
#[logos(skip r"[\s\u{200b},;:./|_=?!+#*→-]")]
// What a chat puts round quoted text or code.
#[logos(skip r#"["'`“”‘’«»「」『』>]|```(text|txt|plain|plaintext|sh|bash|shell|console|pgn)"#)]
// What is copied along with a game from the screen or the shell.
#[logos(skip r"[@›│┃]|not saved:|未能保存:|sanziqi open|--?game")]
// Thinking times, without a unit as in `(0:12)`, and with one as in `[1.5 s]` or `(1m30s)`.
#[logos(skip r"[(\[【] ?[0-9]+([:.][0-9]+)+ ?[)\]】]")]
#[logos(subpattern unit = r#"h|m|mins?|minutes?|s|secs?|seconds?|ms|分钟?|毫?秒|["']"#)]
#[logos(skip r"[(\[【] ?([0-9]+([:.,][0-9]+)* ?(?&unit) ?)+[)\]】]")]
#[logos(subpattern dots = r"(\.[\s,]*[.…]|…)([\s,]*[.…])*")]
#[logos(subpattern player = r"x|o|black|white|you|computer|[黑白][棋方子]?|你|电脑")]
#[logos(subpattern ends_game = r"wins?|won|resigns|resigned|获?胜利?|赢了?|认输")]
enum Lexeme {
    #[regex("[a-z][0-9]+", |_| Kind::Cell)]
    #[regex(r"(\s-)?[0-9]+", |_| Kind::Digits)]
    #[regex(r"\([0-9]+\)|\[[0-9]+\]", |_| Kind::BracketedDigits)]
    #[regex(r"[0-9]+(\.|:\s)|#[0-9]+", |_| Kind::MoveNumber)]
    #[regex(r"[0-9]+ ?(?&dots)", |_| Kind::ReplyNumber)]
    #[regex("(x|b|black|黑[棋方子]?):?", |_| Kind::Side(Mark::X), priority = 9)]
    #[regex("(o|w|white|白[棋方子]?|○):?", |_| Kind::Side(Mark::O), priority = 9)]
    #[regex("swap[12]?", |_| Kind::Swap)]
    #[token("--", |_| Kind::Pass)]
    #[regex(r"(?&dots)|\{[\s(\[]*(?&dots)[^}]*\}", |_| Kind::Ellipsis, priority = 9)]
    #[regex(r"\s(1:0|0:1|1/2)\s|1-0|0-1|1/2-1/2|½-½|0\.5-0\.5", |_| Kind::Result, priority = 9)]
    #[regex(r"(?&player)\s*(?&ends_game)", |_| Kind::Result, priority = 9)]
    #[regex("(it['’]s a )?drawn?|和棋|和局|平局", |_| Kind::Result, priority = 9)]
    #[regex(r"\( ?[0-9]+[ ,]+[0-9]+ ?\)|\s[0-9]+:[0-9]+[\s,;]", |_| Kind::Pair)]
    // `b 2` may be the cell b2, so it is not taken for Black and a digit.
    #[regex("b[^a-z0-9:]{1,3}[0-9]+", |_| Kind::Unreadable)]
    Token(Kind),
    #[regex("●:?")]
    FilledStone,
    #[regex(r"[(\[【]")]
    Open,
    #[regex(r"[)\]】]")]
    Close,
    #[regex(r"[a-z]{2,}[0-9]*|\p{Han}+|[0-9]+x[0-9]+(x[0-9]+)?")]
    Word,
    #[regex(r"\{[^}]*\}")]
    Comment,
    /// `[Date "2026.01.02"]`, with or without the quotes.
    #[regex(r#"\[ ?%?[a-z\p{Han}]{2}[a-z\p{Han}0-9_-]*[ :=]+("[^"]*"|[^"\[\]]*) ?\]"#)]
    Tag,
}

/// In lower case, with one kind of dash, and with misère spelled as its name is. A space at each
/// end lets a pattern ask for one there.
pub(super) fn clean(text: &str) -> String {
    let lower_case = normalise(text).to_lowercase();
    let plain = lower_case.replace(['–', '—', '−'], "-").replace('×', "x");
    format!(" {} ", plain.replace('è', "e").replace("e\u{300}", "e"))
}

/// The tokens of clean text, up to the first that is unreadable.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    // In colour, the game's own move list draws both sides as ●.
    let has_two_stones = text.contains('○');
    let mut tokens: Vec<Token> = Vec::new();
    let mut depth = 0;
    for (lexeme, span) in Lexeme::lexer(text).spanned() {
        let token_text = text[span.clone()].trim();
        let kind = match lexeme {
            // Dots that trail off the last move leave nothing out.
            Ok(Lexeme::Token(Kind::Ellipsis))
                if text[..span.start].ends_with(char::is_numeric) && &text[span.end..] == " " =>
            {
                None
            }
            Ok(Lexeme::Token(kind)) => Some(kind),
            Ok(Lexeme::FilledStone) => has_two_stones.then_some(Kind::Side(Mark::X)),
            Ok(Lexeme::Open) => {
                depth += 1;
                None
            }
            Ok(Lexeme::Close) if depth > 0 => {
                depth -= 1;
                None
            }
            // A bracket that closes nothing is that of `3)`.
            Ok(Lexeme::Close) => {
                if let Some(digits @ Token { kind: Kind::Digits, .. }) = tokens.last_mut() {
                    digits.kind = Kind::MoveNumber;
                }
                None
            }
            Ok(Lexeme::Word) => {
                Some(tags::game_called(token_text).map_or(Kind::Unreadable, Kind::Game))
            }
            Ok(Lexeme::Comment) => tags::meaning_of_comment(token_text),
            Ok(Lexeme::Tag) => tags::meaning_of_tag(token_text),
            Err(()) => Some(Kind::Unreadable),
        };
        match kind {
            None => {}
            Some(kind @ Kind::Unreadable) => {
                tokens.push(Token { kind, text: whole_word(text, span), depth });
                break;
            }
            Some(kind) => {
                let own_brackets = usize::from(kind == Kind::BracketedDigits);
                tokens.push(Token { kind, text: token_text, depth: depth + own_brackets });
            }
        }
    }
    tokens
}

/// What to quote for the unreadable `span`: the rest of its word too. Inside brackets that are
/// joined to a name, as in `b(g,7)`, that is the name and all that they hold.
fn whole_word(text: &str, span: Range<usize>) -> &str {
    let before_bracket = text[..span.start].strip_suffix('(');
    if let Some(before) = before_bracket.filter(|before| before.ends_with(char::is_alphabetic))
        && let Some(length) = text[span.start..].find(')')
    {
        let start = before.trim_end_matches(char::is_alphabetic).len();
        return &text[start..=span.start + length];
    }
    let is_end = |c: char| c.is_whitespace() || ",)]".contains(c);
    let rest = text[span.end..].find(is_end).unwrap_or(0);
    text[span.start..span.end + rest].trim()
}
