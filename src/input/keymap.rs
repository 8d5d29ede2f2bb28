//! The one table of keys. Dispatch reads it, and so do the names of keys in the footer and Help.

use std::mem;

use tui_input::InputRequest;

use super::direction::Direction;
use crate::text::{Label, Words, to_half_width};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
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
    /// Puts a proven win into the study board's side line.
    ShowWin,
    /// From the position on the study board.
    PlayOn,
    NewGame,
    Copy,
    /// By the height of the view.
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

/// A command that works now, and its word for the footer or Help.
pub type KeyHint = (Command, Label);

/// A command's main key comes before its others. The footer and Help keep this order.
pub const KEYMAP: &[(Key, Command)] = {
    use {Command::*, Direction::*, Key::*};
    &[
        (Arrow(Left), Move(Left)),
        (Arrow(Down), Move(Down)),
        (Arrow(Up), Move(Up)),
        (Arrow(Right), Move(Right)),
        (Char('h'), Move(Left)),
        (Char('j'), Move(Down)),
        (Char('k'), Move(Up)),
        (Char('l'), Move(Right)),
        (Enter, Confirm),
        (Char(' '), Confirm),
        (Char('1'), Digit(1)),
        (Char('2'), Digit(2)),
        (Char('3'), Digit(3)),
        (Char('4'), Digit(4)),
        (Char('5'), Digit(5)),
        (Char('6'), Digit(6)),
        (Char('7'), Digit(7)),
        (Char('8'), Digit(8)),
        (Char('9'), Digit(9)),
        (Char(':'), Prompt),
        (Char(';'), Prompt),
        (Home, Jump(Left)),
        (End, Jump(Right)),
        (Char('d'), Level),
        (Char('u'), Undo),
        (Char('r'), Redo),
        (Char('t'), Hint),
        (Char('a'), Analysis),
        (Char('v'), Review),
        (Tab, Browse(Right)),
        (BackTab, Browse(Left)),
        (Char('w'), ShowWin),
        (Char('p'), PlayOn),
        (Char('n'), NewGame),
        (Char('y'), Copy),
        (PageUp, Scroll(Up)),
        (PageDown, Scroll(Down)),
        (Wheel(Up), Nudge(Up)),
        (Wheel(Down), Nudge(Down)),
        (Esc, Back),
        (Char('?'), Help),
        (Char('q'), Quit),
        (Ctrl('c'), Quit),
        #[cfg(unix)]
        (Ctrl('z'), Suspend),
        (Ctrl('l'), Repaint),
    ]
};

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
    KEYMAP.iter().find(|&&(bound, _)| bound == key).map(|&(_, command)| command)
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
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::BackTab => "Shift-Tab".into(),
            Self::Char(' ') => words.label(Label::KeySpace).into(),
            Self::Char('1'..='9') => "1-9".into(),
            Self::Char(c) => c.into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            _ => self.to_string(),
        }
    }
}

impl Command {
    /// Whether the two differ at most in their direction or their digit.
    pub fn is_like(self, other: Self) -> bool {
        mem::discriminant(&self) == mem::discriminant(&other)
    }

    pub fn place_in_keymap(self) -> Option<usize> {
        KEYMAP.iter().position(|&(_, command)| command == self)
    }

    /// The name of this command's main key.
    pub fn key_name(self, words: Words) -> String {
        let main_key = KEYMAP.iter().find(|&&(_, command)| command == self);
        main_key.map(|(key, _)| key.name(words)).unwrap_or_default()
    }

    /// The names of every key for this command and those like it.
    pub fn key_names(self, words: Words) -> String {
        let keys = KEYMAP.iter().filter(|(_, command)| command.is_like(self));
        let mut names: Vec<String> = keys.map(|(key, _)| key.name(words)).collect();
        names.dedup();
        names.join(" ")
    }
}
