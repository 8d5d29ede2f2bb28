//! What the coach says, in a box of the side panel.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::Text,
    widgets::{Paragraph, Widget},
};

use crate::ui::{
    layout::{self, BORDER_ROWS, PADDED_BORDER_COLUMNS},
    theme::Theme,
};

pub struct CoachBox<'a> {
    pub title: &'a str,
    pub text: String,
    pub style: Style,
    pub theme: &'a Theme,
}

impl Widget for CoachBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = self.theme.block(self.title);
        Paragraph::new(self.wrapped(area.width)).block(block).render(area, buffer);
    }
}

impl CoachBox<'_> {
    pub fn height(&self, width: u16) -> u16 {
        self.wrapped(width).height() as u16 + BORDER_ROWS
    }

    fn wrapped(&self, width: u16) -> Text<'static> {
        layout::wrap(&self.text, width.saturating_sub(PADDED_BORDER_COLUMNS)).style(self.style)
    }
}
