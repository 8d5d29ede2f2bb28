//! What the coach says, in the parts that its box sets apart.

use super::{Label, Sentence, Words};
use crate::engine::Cell;

#[derive(Clone, Default)]
pub struct Comment {
    /// The conclusion, short enough for a line of its own.
    pub verdict: Option<Sentence>,
    pub reasons: Vec<Sentence>,
    /// Each with its eval in words.
    pub best_moves: Vec<(Cell, String)>,
    pub notes: Vec<Sentence>,
    /// What the player can do next.
    pub invitation: Option<Label>,
    pub lead: Lead,
    pub tone: Tone,
}

/// A child should see that a move was right before reading why.
#[derive(Clone, Copy, Default)]
pub enum Tone {
    #[default]
    Plain,
    Praise,
}

/// What comes first in prose, where a small window may cut the rest.
#[derive(Clone, Copy, Default)]
pub enum Lead {
    #[default]
    Verdict,
    Reasons,
}

impl Comment {
    pub fn new(verdict: impl Into<Sentence>, reasons: Vec<Sentence>) -> Self {
        Self { verdict: Some(verdict.into()), reasons, ..Self::default() }
    }

    pub fn praise(verdict: impl Into<Sentence>, reasons: Vec<Sentence>) -> Self {
        Self { tone: Tone::Praise, ..Self::new(verdict, reasons) }
    }

    pub fn without_verdict(reasons: Vec<Sentence>) -> Self {
        Self { reasons, ..Self::default() }
    }
}

impl Words {
    /// All of `comment` as sentences, the most important first.
    pub fn prose(&self, comment: &Comment) -> Vec<Sentence> {
        let verdict = comment.verdict.as_slice();
        let mut sentences = match comment.lead {
            Lead::Verdict => [verdict, &comment.reasons].concat(),
            Lead::Reasons => [&comment.reasons, verdict].concat(),
        };
        if !comment.best_moves.is_empty() {
            let moves = self.rated_moves(&comment.best_moves);
            sentences.push(self.value_sentence(self.label(Label::BestMoves), &moves));
        }
        sentences.extend_from_slice(&comment.notes);
        sentences.extend(comment.invitation.map(|label| self.label(label).into()));
        sentences
    }

    /// All of `comment` as one paragraph.
    pub fn comment_text(&self, comment: &Comment) -> String {
        self.join(&self.prose(comment))
    }
}
