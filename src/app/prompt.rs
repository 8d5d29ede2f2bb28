//! The line in which a cell or a move list is typed.

use super::keymap::{Command, Key, command_for, plain_char};
use crate::{
    engine::{Cell, Position, Rules, Size},
    notation::{
        self,
        list::{self, Assumed, LONGEST_LIST},
    },
    text::{Charset, InputError, Label, Message, Sentence, Words},
};

#[derive(Default)]
pub struct Prompt {
    pub text: String,
    /// Why the last line was of no use.
    pub error: Option<Message>,
}

impl Prompt {
    /// The prompt that `key` opens unasked, because it can only be part of a cell's name.
    pub(super) fn opened_by(key: Key, previous: Option<Key>, size: Size) -> Option<Self> {
        let Key::Char(c) = key else { return None };
        let mut text = String::new();
        if plain_char(c).is_ascii_digit() && size != Size::CLASSIC {
            // The letter of `h8` has acted as a command, and belongs to the name all the same.
            // After a new game or a redo, though, this is another position.
            if let Some(previous @ Key::Char(letter)) = previous
                && is_column(letter, size)
                && !matches!(command_for(previous), Some(Command::NewGame | Command::Redo))
            {
                text.push(plain_char(letter));
            }
        } else if !is_column(c, size) || command_for(key).is_some() {
            return None;
        }
        text.push(plain_char(c));
        Some(Self { text, error: None })
    }

    pub(super) fn backspace(&mut self) {
        self.text.pop();
    }

    /// A leading colon is dropped: it is typed from habit when the prompt is already open.
    pub(super) fn insert(&mut self, text: &str) {
        if self.text.len() + text.len() > LONGEST_LIST {
            self.error = Some(Message::Refused(InputError::ListTooLong));
            return;
        }
        for c in text.trim_start_matches('\u{feff}').chars().map(plain_char) {
            let is_leading = self.text.is_empty() && (c == ':' || c.is_whitespace());
            if !is_leading {
                self.text.push(if c.is_whitespace() { ' ' } else { c });
            }
        }
    }

    /// A list that was refused stays, to be corrected, until another is pasted in its place.
    pub(super) fn paste(&mut self, text: &str) {
        if self.error.take().is_some() {
            self.text.clear();
        }
        self.insert(text);
    }

    /// The game that the text lists. If it lists none, the prompt says why. A second Enter takes up
    /// the game that the refusal suggested.
    pub(super) fn read_game(&mut self, selected: Rules, charset: Charset) -> Option<Position> {
        let read = |rules| list::read_game(&self.text, Assumed::Selected(rules), charset);
        let error = match read(selected) {
            Ok(game) => return Some(game),
            Err(error) => error,
        };
        if let Some(Ok(game)) = self.suggestion().map(read) {
            return Some(game);
        }
        self.error = Some(error);
        None
    }

    fn suggestion(&self) -> Option<Rules> {
        match self.error {
            Some(Message::BadMove { fits, .. }) => fits,
            _ => None,
        }
    }

    pub fn error_text(&self, words: Words) -> Option<Vec<Sentence>> {
        let mut sentences = vec![words.message(self.error.as_ref()?).into()];
        if self.suggestion().is_some() {
            sentences.push(words.label(Label::OpenAsOtherGame).into());
        }
        Some(sentences)
    }

    /// Whether the text is more than an attempt at one cell.
    pub(super) fn is_list(&self, position: &Position, charset: Charset) -> bool {
        let cell = notation::typed_move(&self.text, position, charset);
        matches!(cell, Err(InputError::NotACell(_))) && list::is_list(&self.text)
    }
}

fn is_column(letter: char, size: Size) -> bool {
    (0..size.columns).any(|column| Cell::new(column, 0).letter() == plain_char(letter))
}
