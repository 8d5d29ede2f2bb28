//! The text under the board, and what gives way when it does not all fit.

use ratatui::{style::Style, text::Line};

use super::painter;
use crate::text;

/// How hard a paragraph holds on to its place, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Makes way whenever the coach speaks under the board.
    Routine,
    Headline,
    Advice,
    Warning,
}

pub struct Paragraph {
    pub text: String,
    pub style: Style,
    pub priority: Priority,
}

impl Paragraph {
    pub fn new(text: impl Into<String>, style: Style, priority: Priority) -> Self {
        Self { text: text.into(), style, priority }
    }
}

/// Wraps the paragraphs into at most `rows`, dropping whole sentences from the lightest.
pub fn fitted(mut paragraphs: Vec<Paragraph>, width: u16, rows: u16) -> Vec<Line<'static>> {
    loop {
        let lines = |paragraph: &Paragraph| {
            let (lines, style) = (painter::wrapped(&paragraph.text, width), paragraph.style);
            lines.into_iter().map(move |line| Line::styled(line, style).centered())
        };
        let lines: Vec<Line> = paragraphs.iter().flat_map(lines).collect();
        let lowest = (0..paragraphs.len()).min_by_key(|&index| paragraphs[index].priority);
        let Some(index) = lowest.filter(|_| lines.len() > rows.into()) else { return lines };
        match text::without_last_sentence(&paragraphs[index].text) {
            Some(shorter) => paragraphs[index].text = shorter.into(),
            None if paragraphs.len() > 1 => drop(paragraphs.remove(index)),
            None => return lines,
        }
    }
}
