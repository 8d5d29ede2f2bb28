//! The line in which a cell or a move list is typed.

use tui_input::{Input, InputRequest};

use super::keymap::plain_char;
use crate::{
    engine::{Cell, Position, Rules},
    notation::{
        self,
        list::{self, Assumed, LONGEST_LIST},
    },
    text::{Charset, InputError, Label, Message, Sentence, Words},
};

#[derive(Default)]
pub struct Prompt {
    input: Input,
    /// Why the last line was of no use. It goes as soon as the text changes.
    pub error: Option<Message>,
    /// Enter has been pressed once on a list that would take the place of a game in progress.
    pub awaits_second_enter: bool,
    /// The cell was entered out of turn. Enter plays it later, and typing replaces it.
    pub is_early: bool,
}

impl Prompt {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// The text before the caret, and the rest.
    pub fn split_at_caret(&self) -> (&str, &str) {
        let text = self.text();
        match text.char_indices().nth(self.input.cursor()) {
            Some((caret, _)) => text.split_at(caret),
            None => (text, ""),
        }
    }

    pub fn edit(&mut self, request: InputRequest) {
        self.is_early = false;
        if self.input.handle(request).is_some_and(|changed| changed.value) {
            self.on_new_text();
        }
    }

    /// Inserts at the caret. A leading key for the prompt is dropped: it is typed from habit.
    pub fn insert(&mut self, text: &str) {
        if self.text().len() + text.len() > LONGEST_LIST {
            self.error = Some(Message::Refused(InputError::ListTooLong));
            return;
        }
        if self.is_early {
            *self = Self::default();
        }
        self.on_new_text();
        // The text is put together here, because `InsertChar` would make a long paste quadratic.
        let (before, after) = self.split_at_caret();
        let mut start = before.to_string();
        for c in text.trim_start_matches('\u{feff}').chars().map(plain_char) {
            let is_leading = start.is_empty()
                && after.is_empty()
                && (matches!(c, ':' | ';') || c.is_whitespace());
            if !is_leading {
                start.push(if c.is_whitespace() { ' ' } else { c });
            }
        }
        let caret = start.chars().count();
        self.input = Input::new(start + after).with_cursor(caret);
    }

    fn on_new_text(&mut self) {
        self.error = None;
        self.awaits_second_enter = false;
    }

    /// A paste takes the place of a refused list, unless the caret has gone back to correct it.
    pub fn paste(&mut self, text: &str) {
        let (_, after_caret) = self.split_at_caret();
        if self.error.is_some() && after_caret.is_empty() {
            self.input.reset();
        }
        self.insert(text);
    }

    /// Whether the text is more than an attempt at one cell of `position`.
    pub fn is_list(&self, position: &Position) -> bool {
        let cell = notation::typed_move(self.text(), position, Charset::Ascii);
        matches!(cell, Err(InputError::NotACell(_))) && list::is_list(self.text())
    }

    /// The legal move that the text names. If it names none, the prompt is emptied and says why.
    pub fn read_move(&mut self, position: &Position, charset: Charset) -> Option<Cell> {
        let typed = notation::typed_move(self.text(), position, charset);
        match typed.and_then(|cell| notation::legal(cell, position)) {
            Ok(cell) => Some(cell),
            Err(error) => {
                *self = Self { error: Some(Message::Refused(error)), ..Self::default() };
                None
            }
        }
    }

    /// The game that the text lists. If it lists none, the text stays to be corrected and the
    /// prompt says why. A second Enter takes up the game that the refusal suggested.
    pub fn read_game(&mut self, selected: Rules, charset: Charset) -> Option<Position> {
        let read = |rules| list::read_game(self.text(), Assumed::Selected(rules), charset);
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

    /// Whether what the prompt says ends by asking for Enter.
    pub fn asks_for_enter(&self) -> bool {
        self.suggestion().is_some() || self.awaits_second_enter
    }

    pub fn error_text(&self, words: Words) -> Option<Vec<Sentence>> {
        let mut sentences = vec![words.message(self.error.as_ref()?).into()];
        if self.suggestion().is_some() {
            sentences.push(words.label(Label::OpenAsOtherGame).into());
        }
        Some(sentences)
    }
}
