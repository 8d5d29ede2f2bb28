//! The keywords of plain mode.

use crate::{
    language::Language,
    session::LevelChoice,
    text::{self, Label, Words},
};

/// A word typed in place of a move.
pub enum Keyword {
    Command(Command),
    /// Turns the drawing of the board off or on.
    NoBoard,
    Ask(Question),
}

/// A keyword whose effect depends on where it is typed: in a game, in practice or at the menu.
pub enum Command {
    Undo,
    Redo,
    Hint,
    /// In a lesson or a puzzle, a clue that stops short of the move.
    Nudge,
    /// Opens the daily puzzle of the day before.
    Earlier,
    /// Opens the lesson that was offered after a loss.
    Lesson,
    Analysis,
    Review,
    /// Changes to the level that is named, or else to the next one.
    Level(Option<LevelChoice>),
    New,
    Menu,
    Help,
}

/// A question about the board.
pub enum Question {
    Board,
    Moves,
    Marks,
    /// The string is what was typed after the keyword, such as the `2` of `row 2`.
    About(Part, String),
}

#[derive(Clone, Copy)]
pub enum Part {
    Row,
    Column,
    /// A cell and the cells near it.
    Around,
}

const PARTS: [(Label, Part); 3] = [
    (Label::WordRow, Part::Row),
    (Label::WordColumn, Part::Column),
    (Label::WordAround, Part::Around),
];

const WITHOUT_ARGUMENT: [(Label, Keyword); 16] = [
    (Label::WordNudge, Keyword::Command(Command::Nudge)),
    (Label::WordEarlier, Keyword::Command(Command::Earlier)),
    (Label::DoLesson, Keyword::Command(Command::Lesson)),
    (Label::DoUndo, Keyword::Command(Command::Undo)),
    (Label::DoRedo, Keyword::Command(Command::Redo)),
    (Label::DoHint, Keyword::Command(Command::Hint)),
    (Label::DoAnalysis, Keyword::Command(Command::Analysis)),
    (Label::DoReview, Keyword::Command(Command::Review)),
    (Label::DoLevel, Keyword::Command(Command::Level(None))),
    (Label::DoNewGame, Keyword::Command(Command::New)),
    (Label::DoMenu, Keyword::Command(Command::Menu)),
    (Label::DoHelp, Keyword::Command(Command::Help)),
    (Label::WordNoBoard, Keyword::NoBoard),
    (Label::WordBoard, Keyword::Ask(Question::Board)),
    (Label::WordMoves, Keyword::Ask(Question::Moves)),
    (Label::WordMarks, Keyword::Ask(Question::Marks)),
];

impl Keyword {
    /// The English words always work, and so do those of the current language.
    pub fn named(line: &str, words: Words) -> Option<Self> {
        let line = line.to_lowercase();
        let (word, argument) = split_word(&line);
        let english = text::words(Language::English);
        let is_word = |label| word == english.label(label) || word == words.label(label);

        if let Some((_, part)) = PARTS.into_iter().find(|&(label, _)| is_word(label)) {
            return Some(Self::Ask(Question::About(part, argument.into())));
        }
        if argument.is_empty() {
            let (_, keyword) = WITHOUT_ARGUMENT.into_iter().find(|&(label, _)| is_word(label))?;
            return Some(keyword);
        }
        if is_word(Label::DoLevel) {
            let level = LevelChoice::named(argument)?;
            return Some(Self::Command(Command::Level(Some(level))));
        }
        None
    }
}

/// Splits `line` into its first word and the argument after it, and expands aliases. A digit ends
/// the word as a space does, so `row2` is `row 2`.
fn split_word(line: &str) -> (&str, &str) {
    let end = line.find(|c: char| c.is_whitespace() || c.is_ascii_digit()).unwrap_or(line.len());
    let (word, rest) = line.split_at(end);
    match (word, rest.trim_start()) {
        ("?", "") => ("help", ""),
        ("no-board", "") | ("no", "board") => ("noboard", ""),
        ("col", argument) => ("column", argument),
        (word, argument) => (word, argument),
    }
}
