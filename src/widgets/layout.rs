//! Measuring and placing, in ratatui's units.
//!
//! ratatui's `Layout` solves constraints, which takes about 0.1 ms until it is cached. The menu and
//! the game need many, and their sizes are known, so they use the plain sums here to start sooner.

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

/// A rectangle of `size`, or as near as fits, in the middle of `area`.
pub fn centre(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Parts of these heights, one under another from the top of `area`. They are cut at its bottom.
pub fn rows<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    let mut y = area.y;
    heights.map(|height| {
        let row = Rect { y, height: height.min(area.bottom() - y), ..area };
        y = row.bottom();
        row
    })
}

/// Like [`rows`], with any spare room shared above and below.
pub fn centred_rows<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    let above = area.height.saturating_sub(heights.iter().sum()).div_ceil(2);
    rows(Rect { y: area.y + above, height: area.height - above, ..area }, heights)
}

/// Parts of these widths, side by side in the middle of `area`. They are cut at its right edge.
pub fn centred_columns<const N: usize>(area: Rect, widths: [u16; N]) -> [Rect; N] {
    let mut x = area.x + area.width.saturating_sub(widths.iter().sum()).div_ceil(2);
    widths.map(|width| {
        let column = Rect { x, width: width.min(area.right() - x), ..area };
        x = column.right();
        column
    })
}
