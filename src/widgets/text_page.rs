//! Lines of text in the middle of the window, which scroll if they do not fit.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect},
    text::Line,
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{drawn::Drawn, scrollbar::AutoScrollbar, theme::Theme};
use crate::input::Target;

pub struct TextPage<'a> {
    pub lines: Vec<Line<'a>>,
    /// What a click on each line means. Lines past the end of this list cannot be clicked.
    pub targets: Vec<Option<Target>>,
    /// This includes the scrollbar.
    pub max_width: u16,
    pub scroll: usize,
    pub theme: &'a Theme,
}

impl StatefulWidget for TextPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { mut lines, targets, max_width, scroll, theme } = self;
        let height = lines.len().min(area.height.into());
        // Any one row to spare goes between the text and the footer.
        let with_gap = area.centered(Length(max_width), Length(height as u16 + 1));
        let page = Rect { height: height as u16, ..with_gap };
        let hidden = lines.len() - height;
        let offset = scroll.min(hidden);

        AutoScrollbar { lines: lines.len(), offset, theme }.render(page, buffer);
        Paragraph::new(lines.split_off(offset)).render(page, buffer);

        drawn.viewport.scroll_limit = hidden;
        drawn.viewport.page = height as isize;
        for (row, target) in page.rows().zip(targets.into_iter().skip(offset)) {
            if let Some(target) = target {
                drawn.record(row, target);
            }
        }
    }
}
