//! The line in which a cell or a move list is typed.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    text::{Charset, Label, Words},
    ui::theme::Theme,
};

pub struct PromptLine<'a> {
    pub name: Label,
    pub text: &'a str,
    pub charset: Charset,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for PromptLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // A pasted text can be very long, and only its end is in view.
        let start =
            self.text.char_indices().rev().nth(area.width.into()).map_or(0, |(start, _)| start);
        let tail = &self.text[start..];
        let name =
            Span::styled(self.words.pair(self.words.label(self.name), ""), self.theme.notice);
        let line = Line::from(vec![
            name,
            Span::styled(self.charset.escape(tail), self.theme.title),
            Span::styled(" ", self.theme.caret),
        ]);
        // Right alignment cuts off the start, so the end of a long text stays in view.
        if line.width() > area.width.into() { line.right_aligned() } else { line }
            .render(area, buffer);
    }
}
