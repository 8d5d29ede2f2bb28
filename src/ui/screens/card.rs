//! The card of rules that ends the first course.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};

use crate::{
    text::{self, Label, Words},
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

        let rules: Vec<_> =
            words.card().map(|(number, rule)| self.rule_lines(&number, rule, room.width)).collect();
        // Blank lines part the rules, if there is room for them.
        let spaced = rules.join(&Line::default());
        let lines = if spaced.len() <= room.height.into() { spaced } else { rules.concat() };

        let card = layout::centre(area, Size::new(width, lines.len() as u16 + BORDER_ROWS));
        Paragraph::new(lines).block(block).render(card, buffer);
    }
}

impl CardScreen<'_> {
    /// The rule after its number, with later lines indented to match.
    fn rule_lines(&self, number: &str, rule: &str, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for line in text::wrap(rule, usize::from(width) - number.len()) {
            let prefix = if lines.is_empty() { number.into() } else { " ".repeat(number.len()) };
            lines.push(Span::styled(prefix, self.theme.notice) + Span::raw(line));
        }
        lines
    }
}
