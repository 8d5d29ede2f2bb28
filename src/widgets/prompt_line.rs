//! The line in which a cell or a move list is typed.

use ratatui::{
    buffer::Buffer,
    layout::{Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{layout, theme::Theme};
use crate::text::{Charset, Label, Words};

pub enum PromptKind {
    Cell,
    Moves,
}

pub struct PromptLine<'a> {
    pub kind: PromptKind,
    pub before_caret: &'a str,
    /// It begins with the character that the caret is on.
    pub from_caret: &'a str,
    pub charset: Charset,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for PromptLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { kind, before_caret, from_caret, charset, theme, words } = self;
        let label = match kind {
            PromptKind::Cell => Label::Cell,
            PromptKind::Moves => Label::Moves,
        };
        let label = words.name_and_value(words.label(label), "");

        // A pasted text can be very long, so only as much as could be seen is escaped.
        let start = before_caret.char_indices().nth_back(area.width.into());
        let before = charset.escape(&before_caret[start.map_or(0, |(index, _)| index)..]);
        let mut rest = from_caret.chars();
        let caret = charset.escape(&rest.next().unwrap_or(' ').to_string());
        let after = charset.escape(&rest.take(area.width.into()).collect::<String>());
        let from_caret = Span::styled(caret, theme.caret) + Span::styled(after, theme.title);

        // In a long text, up to half of the room goes to what follows the caret.
        let label_width = layout::width(&label);
        let room = area.width.saturating_sub(label_width);
        let kept_for_rest = (from_caret.width() as u16).min(room / 2);
        let before_width = layout::width(&before).min(room - kept_for_rest);
        let columns = Layout::horizontal([label_width, before_width, room - before_width]);
        let [label_area, before_area, rest_area] = area.layout(&columns);

        Span::styled(label, theme.notice).render(label_area, buffer);
        // Right alignment cuts off the start of the text.
        Line::from(Span::styled(before, theme.title)).right_aligned().render(before_area, buffer);
        from_caret.render(rest_area, buffer);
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
