//! The text under the board, and what gives way when it does not all fit.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use crate::text;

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
    pub text: String,
    pub style: Style,
    pub priority: Priority,
}

impl StatusItem {
    pub fn new(text: impl Into<String>, style: Style, priority: Priority) -> Self {
        Self { text: text.into(), style, priority }
    }

    fn lines(&self, width: u16) -> impl Iterator<Item = Line<'static>> {
        let wrapped = text::wrap(&self.text, width.into());
        wrapped.into_iter().map(|line| Line::from(Span::styled(line, self.style)).centered())
    }
}

/// Wraps the items into at most `rows`, dropping whole sentences from the lowest priority, and
/// as a last resort clauses.
pub fn fit_status(items: &[StatusItem], width: u16, rows: u16) -> Vec<Line<'static>> {
    let mut items = items.to_vec();
    loop {
        let lines: Vec<Line> = items.iter().flat_map(|item| item.lines(width)).collect();
        if lines.len() <= rows.into() {
            return lines;
        }
        let lowest = (0..items.len()).rev().min_by_key(|&index| items[index].priority);
        let Some(index) = lowest else { return lines };
        if let Some(shorter) = text::without_last_sentence(&items[index].text) {
            items[index].text = shorter.into();
        } else if items.len() > 1 {
            items.remove(index);
        } else if let Some(shorter) = text::without_last_clause(&items[index].text) {
            items[index].text = shorter;
        } else {
            return lines;
        }
    }
}
