//! The one table of keys. Dispatch, the footer and the help screen all read it.

use tui_input::InputRequest;

use super::Direction;
use crate::text::{Label, Words, to_half_width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Enter,
    Esc,
    PageUp,
    PageDown,
    Wheel(Direction),
    Home,
    End,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Char(char),
    Ctrl(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Confirm,
    Digit(u8),
    /// To the end of the row, of a review or of the list of games.
    Jump(Direction),
    /// Opens the line for typing a cell or a move list.
    Prompt,
    Level,
    Undo,
    Redo,
    Hint,
    Analysis,
    Review,
    /// To the next or the previous mistake in a review, or day of the daily puzzle.
    Browse(Direction),
    /// From the position on the study board.
    PlayOn,
    NewGame,
    Copy,
    /// By a page, or in a list of moves by a few lines.
    Scroll(Direction),
    /// By a few lines.
    Nudge(Direction),
    Back,
    Help,
    Quit,
    #[cfg(unix)]
    Suspend,
    Repaint,
}

/// One line of the help screen.
pub struct Binding {
    pub keys: &'static [(Key, Command)],
    pub meaning: Label,
}

pub const KEYMAP: &[Binding] = {
    use {Command::*, Direction::*, Key::*};
    const fn bind(meaning: Label, keys: &'static [(Key, Command)]) -> Binding {
        Binding { keys, meaning }
    }
    const fn digit(number: u8) -> (Key, Command) {
        (Char((b'0' + number) as char), Digit(number))
    }
    &[
        bind(
            Label::MoveHelp,
            &[
                (Arrow(Left), Move(Left)),
                (Arrow(Down), Move(Down)),
                (Arrow(Up), Move(Up)),
                (Arrow(Right), Move(Right)),
                (Char('h'), Move(Left)),
                (Char('j'), Move(Down)),
                (Char('k'), Move(Up)),
                (Char('l'), Move(Right)),
            ],
        ),
        bind(Label::ConfirmHelp, &[(Enter, Confirm), (Char(' '), Confirm)]),
        bind(
            Label::DigitHelp,
            &[
                digit(1),
                digit(2),
                digit(3),
                digit(4),
                digit(5),
                digit(6),
                digit(7),
                digit(8),
                digit(9),
            ],
        ),
        bind(Label::PromptHelp, &[(Char(':'), Prompt)]),
        bind(Label::JumpHelp, &[(Home, Jump(Left)), (End, Jump(Right))]),
        bind(Label::LevelHelp, &[(Char('d'), Level)]),
        bind(Label::UndoHelp, &[(Char('u'), Undo)]),
        bind(Label::RedoHelp, &[(Char('r'), Redo)]),
        bind(Label::HintHelp, &[(Char('t'), Hint)]),
        bind(Label::AnalysisHelp, &[(Char('a'), Analysis)]),
        bind(Label::ReviewHelp, &[(Char('v'), Review)]),
        bind(Label::BrowseHelp, &[(Tab, Browse(Right)), (BackTab, Browse(Left))]),
        bind(Label::PlayOnHelp, &[(Char('p'), PlayOn)]),
        bind(Label::NewGameHelp, &[(Char('n'), NewGame)]),
        bind(Label::CopyHelp, &[(Char('y'), Copy)]),
        bind(
            Label::ScrollHelp,
            &[
                (PageUp, Scroll(Up)),
                (PageDown, Scroll(Down)),
                (Wheel(Up), Nudge(Up)),
                (Wheel(Down), Nudge(Down)),
            ],
        ),
        bind(Label::BackHelp, &[(Esc, Back)]),
        bind(Label::HelpHelp, &[(Char('?'), Help)]),
        bind(Label::QuitHelp, &[(Char('q'), Quit), (Ctrl('c'), Quit)]),
        #[cfg(unix)]
        bind(Label::SuspendHelp, &[(Ctrl('z'), Suspend)]),
        bind(Label::RepaintHelp, &[(Ctrl('l'), Repaint)]),
    ]
};

fn every_key() -> impl Iterator<Item = (Key, Command)> {
    KEYMAP.iter().flat_map(|binding| binding.keys).copied()
}

/// The character that was meant, whatever Caps Lock or a Chinese input method made of it.
pub fn plain_char(c: char) -> char {
    to_half_width(c).to_ascii_lowercase()
}

pub fn command_for(key: Key) -> Option<Command> {
    let key = match key {
        Key::Char(c) => Key::Char(plain_char(c)),
        Key::Ctrl(c) => Key::Ctrl(plain_char(c)),
        other => other,
    };
    every_key().find(|&(bound, _)| bound == key).map(|(_, command)| command)
}

/// What `key` does to the text, while the prompt is open.
pub fn edit_for(key: Key) -> Option<InputRequest> {
    let request = match key {
        Key::Arrow(Direction::Left) => InputRequest::GoToPrevChar,
        Key::Arrow(Direction::Right) => InputRequest::GoToNextChar,
        Key::Home => InputRequest::GoToStart,
        Key::End => InputRequest::GoToEnd,
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Ctrl('u' | 'U') => InputRequest::DeleteFromStart,
        Key::Ctrl('w' | 'W') => InputRequest::DeletePrevWord,
        _ => return None,
    };
    Some(request)
}

impl Key {
    /// The four arrows share one name, and so do the digits.
    fn name(self, words: Words) -> String {
        match self {
            Self::Arrow(_) => words.label(Label::KeyArrows).into(),
            Self::Enter => "Enter".into(),
            Self::Esc => "Esc".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::Wheel(_) => words.label(Label::KeyWheel).into(),
            Self::Home => "Home".into(),
            Self::End => "End".into(),
            Self::Backspace => "Backspace".into(),
            Self::Delete => "Delete".into(),
            Self::Tab => "Tab".into(),
            Self::BackTab => "Shift-Tab".into(),
            Self::Char(' ') => words.label(Label::KeySpace).into(),
            Self::Char('1'..='9') => "1-9".into(),
            Self::Char(c) => c.into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
        }
    }
}

impl Binding {
    pub fn key_names(&self, words: Words) -> String {
        let mut names: Vec<String> = self.keys.iter().map(|(key, _)| key.name(words)).collect();
        names.dedup();
        names.join(" ")
    }
}

impl Command {
    pub fn place_in_keymap(self) -> Option<usize> {
        every_key().position(|(_, command)| command == self)
    }

    /// The name of this command's main key.
    pub fn key_name(self, words: Words) -> String {
        let main_key = every_key().find(|&(_, command)| command == self);
        main_key.map(|(key, _)| key.name(words)).unwrap_or_default()
    }
}
