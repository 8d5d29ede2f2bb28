//! The commands of plain mode.

use crate::{
    engine::Level,
    language::Language,
    text::{self, Label, Words},
};

/// A word typed in place of a move.
pub enum Keyword {
    Undo,
    Redo,
    Hint,
    Analysis,
    Review,
    /// To the level that is named, or else to the next.
    Level(Option<Level>),
    New,
    Menu,
    Help,
    NoBoard,
    Ask(Question),
}

/// About the board. Some name a part of it, in text that is still to be read.
pub enum Question {
    Board,
    Moves,
    Marks,
    Row(String),
    Column(String),
    Around(String),
}

impl Keyword {
    /// The English words always work, and so do those of the current language.
    pub fn named(line: &str, words: Words) -> Option<Self> {
        let line = line.to_lowercase();
        let (word, rest) = line.split_at(
            line.find(|c: char| c.is_whitespace() || c.is_ascii_digit()).unwrap_or(line.len()),
        );
        let word = if word == "col" { "column" } else { word };
        let (english, rest) = (text::words(Language::English), rest.trim_start());
        let is = |label| [english, words].iter().any(|it| it.label(label) == word);
        let with_argument = [
            (Label::WordRow, Question::Row as fn(String) -> Question),
            (Label::WordColumn, Question::Column),
            (Label::WordAround, Question::Around),
        ];
        if let Some((_, question)) = with_argument.into_iter().find(|&(label, _)| is(label)) {
            return Some(Self::Ask(question(rest.into())));
        }
        let alone = [
            (Label::DoUndo, Self::Undo),
            (Label::DoRedo, Self::Redo),
            (Label::DoHint, Self::Hint),
            (Label::DoAnalysis, Self::Analysis),
            (Label::DoReview, Self::Review),
            (Label::DoLevel, Self::Level(None)),
            (Label::DoNewGame, Self::New),
            (Label::DoMenu, Self::Menu),
            (Label::DoHelp, Self::Help),
            (Label::WordNoBoard, Self::NoBoard),
            (Label::WordBoard, Self::Ask(Question::Board)),
            (Label::WordMoves, Self::Ask(Question::Moves)),
            (Label::WordMarks, Self::Ask(Question::Marks)),
        ];
        match (word, rest) {
            ("?", "") => Some(Self::Help),
            ("no-board", "") | ("no", "board") => Some(Self::NoBoard),
            (_, "") => alone.into_iter().find(|&(label, _)| is(label)).map(|(_, keyword)| keyword),
            _ => rest
                .parse()
                .ok()
                .filter(|_| is(Label::DoLevel))
                .map(|level| Self::Level(Some(level))),
        }
    }
}
