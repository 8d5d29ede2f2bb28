//! The text under the board, and what gives way when it does not all fit.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use crate::text;

/// When there is no room for all, the lowest is cut first, and of equals the last.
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
}

/// Wraps the items into at most `rows`, dropping whole sentences from the lowest priority, and
/// as a last resort clauses.
pub fn fit_status(items: &[StatusItem], width: u16, rows: u16) -> Vec<Line<'static>> {
    let mut items = items.to_vec();
    loop {
        let lines = |item: &StatusItem| {
            let (lines, style) = (text::wrap(&item.text, width.into()), item.style);
            lines.into_iter().map(move |line| Line::from(Span::styled(line, style)).centered())
        };
        let lines: Vec<Line> = items.iter().flat_map(lines).collect();
        let lowest = (0..items.len()).rev().min_by_key(|&index| items[index].priority);
        let Some(index) = lowest.filter(|_| lines.len() > rows.into()) else { return lines };
        match text::without_last_sentence(&items[index].text) {
            Some(shorter) => items[index].text = shorter.into(),
            None if items.len() > 1 => drop(items.remove(index)),
            None => match text::without_last_clause(&items[index].text) {
                Some(shorter) => items[index].text = shorter,
                None => return lines,
            },
        }
    }
}
