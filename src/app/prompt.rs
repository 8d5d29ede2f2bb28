//! The line in which a cell is typed.

use super::keymap::{Command, Key, command_for, plain_char};
use crate::{
    engine::{Cell, Size},
    text::InputError,
};

/// More than any way of naming a cell takes.
const LONGEST: usize = 16;

#[derive(Default)]
pub struct Prompt {
    pub text: String,
    /// Why the last line was no cell.
    pub error: Option<InputError>,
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
        for c in text.trim_start_matches('\u{feff}').chars().map(plain_char) {
            let is_leading = self.text.is_empty() && (c == ':' || c.is_whitespace());
            if !is_leading && self.text.chars().count() < LONGEST {
                self.text.push(if c.is_whitespace() { ' ' } else { c });
            }
        }
    }
}
