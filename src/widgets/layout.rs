//! Measuring and wrapping text, in ratatui's units.

use ratatui::text::{Line, Span, Text};

use crate::text;

/// The rows that a box's top and bottom borders take.
pub const BORDER_ROWS: u16 = 2;
/// The columns that a box's borders take, with a column of padding inside each.
pub const PADDED_BORDER_COLUMNS: u16 = 4;

pub fn width(text: &str) -> u16 {
    text::width(text) as u16
}

/// `Paragraph`'s own wrapping can overrun its area with Chinese, and starts lines with `。`.
pub fn wrap(text: &str, width: u16) -> Text<'static> {
    text::wrap(text, width.into()).into_iter().map(Line::from).collect()
}

/// Wraps `text` after `prefix`, with later lines indented to match.
pub fn wrap_after(prefix: Span<'static>, text: &str, width: u16) -> Vec<Line<'static>> {
    let indent = Span::styled(" ".repeat(prefix.width()), prefix.style);
    let mut lines = Vec::new();
    for line in text::wrap(text, usize::from(width) - prefix.width()) {
        let start = if lines.is_empty() { &prefix } else { &indent };
        lines.push(start.clone() + Span::raw(line));
    }
    lines
}
