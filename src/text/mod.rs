//! Every word that a player reads. Fixed words are a table in `label.rs`, and each other sentence is
//! built once, with its languages side by side. A sentence that lacks one does not compile.
//!
//! A new sentence is a method of [`Words`], in the file for its subject. If it must be kept as data
//! until it is shown, it is a [`Message`].
//!
//! English is pure ASCII. Chinese quotes are corner brackets, because some terminals draw curly
//! ones twice as wide as others do.

/// A sentence or a part of one, in English and then in Chinese, each as `format!` takes it.
macro_rules! say {
    ($words:expr, $english:literal, $chinese:literal) => {
        match $words.language {
            $crate::language::Language::English => format!($english),
            $crate::language::Language::Chinese => {
                $crate::text::typography::spaced(&format!($chinese))
            }
        }
    };
}

/// The same for a sentence that holds a path or what was typed, whose spaces must stay as they are.
macro_rules! cite {
    ($words:expr, $english:literal, $chinese:literal) => {
        match $words.language {
            $crate::language::Language::English => format!($english),
            $crate::language::Language::Chinese => format!($chinese),
        }
    };
}

mod coach;
mod comment;
mod feedback;
mod game;
mod input_error;
mod judgements;
mod label;
mod learn;
mod lessons;
mod locale;
mod message;
mod names;
mod progress;
mod reasons;
mod sentence;
mod speech;
pub mod statistics;
mod store_warning;
mod tasks;
mod tips;
mod typography;

pub use comment::{Comment, Tone};
pub use input_error::InputError;
pub use label::Label;
pub use locale::Locale;
pub use message::Message;
pub use sentence::Sentence;
pub use speech::BoardPart;
pub use typography::{Charset, pad, to_half_width, width, wrap};

use std::fmt::Display;

use crate::{
    engine::{Cell, Mark, Rules},
    language::Language,
};

/// A language, and what it calls the two sides.
#[derive(Clone, Copy)]
pub struct Words {
    language: Language,
    has_stones: bool,
}

pub fn words(language: Language) -> Words {
    Words { language, has_stones: false }
}

impl Words {
    /// This language with the sides named as the full screen draws them: Black and White in a game
    /// with stones, and otherwise X and O.
    pub fn for_board(&self, rules: Rules) -> Self {
        Self { has_stones: rules.has_stones(), ..*self }
    }

    pub fn side(&self, mark: Mark) -> &'static str {
        let names = if self.has_stones {
            self.pick(["Black", "White"], ["黑棋", "白棋"])
        } else {
            ["X", "O"]
        };
        names[mark.index()]
    }

    pub fn label(&self, label: Label) -> &'static str {
        label.text(self.language)
    }

    /// Joins sentences into a paragraph.
    pub fn join(&self, sentences: &[impl Display]) -> String {
        let texts: Vec<String> = sentences.iter().map(ToString::to_string).collect();
        texts.join(self.pick(" ", ""))
    }

    /// A name and its value, with a colon between.
    pub fn name_and_value(&self, name: &str, value: &str) -> String {
        cite!(self, "{name}: {value}", "{name}：{value}")
    }

    fn pick<T>(&self, english: T, chinese: T) -> T {
        match self.language {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }
}

pub fn cell_names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

/// "1 move" or "2 moves", where `noun` is "move".
fn pluralize(count: u64, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
