//! The text under the board, and what gives way when it does not all fit.

use ratatui::{
    layout::Size,
    style::Style,
    text::{Line, Span},
};

use crate::text::{self, Sentence, Words};

/// When the items do not all fit, the lowest priority is cut first. Among equals, the last is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Dropped whenever the coach's text is under the board.
    Routine,
    Headline,
    Advice,
    Warning,
}

#[derive(Clone)]
pub struct StatusItem {
    /// The most important first.
    pub sentences: Vec<Sentence>,
    pub style: Style,
    pub priority: Priority,
}

impl StatusItem {
    /// An item that is shown whole or not at all.
    pub fn new(text: impl Into<Sentence>, style: Style, priority: Priority) -> Self {
        Self::of_sentences(vec![text.into()], style, priority)
    }

    pub fn of_sentences(sentences: Vec<Sentence>, style: Style, priority: Priority) -> Self {
        Self { sentences, style, priority }
    }

    fn lines(&self, width: u16, words: Words) -> impl Iterator<Item = Line<'static>> {
        let wrapped = text::wrap(&words.join(&self.sentences), width.into());
        wrapped.into_iter().map(|line| Line::from(Span::styled(line, self.style)).centered())
    }
}

/// Wraps the items into `size`. Whole sentences give way first, from the lowest priority up, and
/// then the clauses of the one that is left.
pub fn fit_status(items: &[StatusItem], size: Size, words: Words) -> Vec<Line<'static>> {
    let mut items = items.to_vec();
    loop {
        let lines: Vec<Line> =
            items.iter().flat_map(|item| item.lines(size.width, words)).collect();
        if lines.len() <= size.height.into() {
            return lines;
        }
        let lowest = (0..items.len()).rev().min_by_key(|&index| items[index].priority);
        let Some(lowest) = lowest else { return lines };
        if items[lowest].sentences.len() > 1 {
            items[lowest].sentences.pop();
        } else if items.len() > 1 {
            items.remove(lowest);
        } else if let [sentence] = &mut items[lowest].sentences[..]
            && sentence.can_be_shortened()
        {
            sentence.drop_last_clause();
        } else {
            return lines;
        }
    }
}
