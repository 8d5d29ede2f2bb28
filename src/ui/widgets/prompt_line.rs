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

pub enum PromptKind {
    Cell,
    Moves,
}

pub struct PromptLine<'a> {
    pub kind: PromptKind,
    pub text: &'a str,
    pub charset: Charset,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for PromptLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { kind, text, charset, theme, words } = self;
        let label = match kind {
            PromptKind::Cell => Label::Cell,
            PromptKind::Moves => Label::Moves,
        };
        // A pasted text can be very long, so only as much of its end as could be seen is escaped.
        let tail = match text.char_indices().nth_back(area.width.into()) {
            Some((start, _)) => &text[start..],
            None => text,
        };
        let mut line = Line::from(vec![
            Span::styled(words.name_and_value(words.label(label), ""), theme.notice),
            Span::styled(charset.escape(tail), theme.title),
            Span::styled(" ", theme.caret),
        ]);
        // Right alignment cuts off the start, so the end of a long text stays in view.
        if line.width() > area.width.into() {
            line = line.right_aligned();
        }
        line.render(area, buffer);
    }
}

impl PromptLine<'_> {
    pub fn max_width(&self) -> u16 {
        match self.kind {
            PromptKind::Cell => 15,
            PromptKind::Moves => 54,
        }
    }
}
