//! The line in which a cell is typed.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    text::{Label, Words},
    ui::theme::Theme,
};

pub struct PromptLine<'a> {
    /// Already escaped.
    pub text: &'a str,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for PromptLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let name =
            Span::styled(self.words.pair(self.words.label(Label::Cell), ""), self.theme.notice);
        let line = Line::from(vec![
            name,
            Span::styled(self.text, self.theme.title),
            Span::styled(" ", self.theme.caret),
        ]);
        // Right alignment cuts off the start, so the end of a long text stays in view.
        if line.width() > area.width.into() { line.right_aligned() } else { line }
            .render(area, buffer);
    }
}
