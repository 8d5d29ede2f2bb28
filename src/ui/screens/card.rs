//! The card of rules that ends the first course.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};

use crate::{
    text::{Label, Words},
    ui::{
        layout::{self, BORDER_ROWS},
        theme::Theme,
    },
};

const MAX_WIDTH: u16 = 60;

pub struct CardScreen<'a> {
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for CardScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, words } = self;
        let width = area.width.min(MAX_WIDTH);
        let block = theme.block(words.label(Label::CardTitle));
        let room = block.inner(Rect { width, ..area });

        let mut rules = Vec::new();
        for (number, rule) in words.card() {
            rules.push(layout::wrap_after(Span::styled(number, theme.notice), rule, room.width));
        }
        // Blank lines part the rules, if there is room for them.
        let spaced = rules.join(&Line::default());
        let lines = if spaced.len() <= room.height.into() { spaced } else { rules.concat() };

        let card = layout::centre(area, Size::new(width, lines.len() as u16 + BORDER_ROWS));
        Paragraph::new(lines).block(block).render(card, buffer);
    }
}
