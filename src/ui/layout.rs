//! Measuring and placing, in ratatui's units.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span, Text},
};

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

/// A rectangle of `size`, or as near as fits, in the middle of `area`. Unlike
/// [`Rect::centered`] it needs no constraint solver, which matters for a board's hundreds of cells.
pub fn centre(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
