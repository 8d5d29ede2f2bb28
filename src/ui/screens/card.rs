//! The card of rules that ends the first course.

use std::iter;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::{Line, Span},
    widgets::{Padding, Paragraph, Widget},
};

use crate::{
    text::{self, Label, Words},
    ui::{layout, theme::Theme},
};

const MAX_WIDTH: u16 = 60;

pub struct CardScreen<'a> {
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for CardScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Self { theme, words }, width) = (self, area.width.min(MAX_WIDTH));
        let block = theme.block(words.label(Label::CardTitle)).padding(Padding::horizontal(1));
        let inside = block.inner(Rect { width, ..area });
        let entry = |(number, rule): (String, &str)| {
            let lines = text::wrap(rule, usize::from(inside.width) - number.len()).into_iter();
            let indents =
                [number.clone()].into_iter().chain(iter::repeat(" ".repeat(number.len())));
            Vec::from_iter(
                indents
                    .zip(lines)
                    .map(|(indent, line)| Span::styled(indent, theme.notice) + Span::raw(line)),
            )
        };
        let entries = Vec::from_iter(words.card().map(entry));
        let spaced = entries.join(&Line::default());
        let lines = if spaced.len() <= inside.height.into() { spaced } else { entries.concat() };
        let card = layout::centre(area, Size::new(width, lines.len() as u16 + 2));
        Paragraph::new(lines).block(block).render(card, buffer);
    }
}
