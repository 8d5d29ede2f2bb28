//! A sentence that can be shortened for a small window.

use std::fmt;

use super::{Label, Words};

/// The marks that a language puts between clauses, and after the last one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Punctuation {
    comma: &'static str,
    full_stop: &'static str,
}

/// Most sentences are made from a finished string, and are never shortened. A long one is made
/// of clauses, the most important first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    clauses: Vec<String>,
    punctuation: Punctuation,
}

impl Words {
    pub(super) fn sentence_of(&self, clauses: Vec<String>) -> Sentence {
        let comma = self.pick(", ", "，");
        let full_stop = self.label(Label::FullStop);
        Sentence { clauses, punctuation: Punctuation { comma, full_stop } }
    }
}

impl Sentence {
    pub fn can_be_shortened(&self) -> bool {
        self.clauses.len() > 1
    }

    pub fn drop_last_clause(&mut self) {
        self.clauses.pop();
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self { clauses: vec![text], punctuation: Punctuation::default() }
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        text.to_string().into()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Punctuation { comma, full_stop } = self.punctuation;
        write!(f, "{}{full_stop}", self.clauses.join(comma))
    }
}
