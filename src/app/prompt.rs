//! The line in which a cell or a move list is typed.

use super::keymap::{Command, Key, command_for, plain_char};
use crate::{
    engine::{Cell, Position, Rules, Size},
    notation::{
        self,
        list::{self, Assumed, LONGEST_LIST},
    },
    text::{Charset, InputError, Label, Message, Words},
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
        let column = |key| {
            let Key::Char(c) = key else { return None };
            (0..size.columns).map(|n| Cell::new(n, 0).letter()).find(|&it| it == plain_char(c))
        };
        let text = match key {
            Key::Char(c) if plain_char(c).is_ascii_digit() && size != Size::CLASSIC => {
                // The letter of `h8` has acted as a command, and belongs to the name all the same.
                // After a new game or a redo, though, this is another position.
                let is_harmless = |&key: &Key| {
                    !matches!(command_for(key), Some(Command::NewGame | Command::Redo))
                };
                let letter = previous.filter(is_harmless).and_then(column);
                letter.into_iter().chain([plain_char(c)]).collect()
            }
            _ => column(key).filter(|_| command_for(key).is_none())?.into(),
        };
        Some(Self { text, error: None })
    }

    /// A leading colon is dropped: it is typed from habit when the prompt is already open.
    pub(super) fn insert(&mut self, text: &str) {
        if self.text.len() + text.len() > LONGEST_LIST {
            self.error = Some(Message::Refused(InputError::ListTooLong));
            return;
        }
        for c in text.trim_start_matches('\u{feff}').chars().map(plain_char) {
            let is_leading = self.text.is_empty() && (c == ':' || c.is_whitespace());
            self.text.extend((!is_leading).then_some(if c.is_whitespace() { ' ' } else { c }));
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
        let game = read(selected)
            .or_else(|error| self.suggestion().and_then(|it| read(it).ok()).ok_or(error));
        game.map_err(|error| self.error = Some(error)).ok()
    }

    fn suggestion(&self) -> Option<Rules> {
        if let Some(Message::BadMove { fits, .. }) = self.error { fits } else { None }
    }

    pub fn error_text(&self, words: Words) -> Option<String> {
        let offer = self.suggestion().map(|_| words.label(Label::OpenAsFits).into());
        Some(
            words.join(&Vec::from_iter(
                [words.message(self.error.as_ref()?)].into_iter().chain(offer),
            )),
        )
    }

    /// Whether the text is more than an attempt at one cell.
    pub(super) fn is_list(&self, position: &Position, charset: Charset) -> bool {
        let cell = notation::typed_move(&self.text, position, charset);
        matches!(cell, Err(InputError::NotACell(_))) && list::is_list(&self.text)
    }
}
