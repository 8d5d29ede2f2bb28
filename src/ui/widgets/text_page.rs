//! Lines of text in the middle of the window, which scroll if they do not fit.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Line,
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::scrollbar::AutoScrollbar;
use crate::{
    app::Target,
    ui::{drawn::Drawn, layout, theme::Theme},
};

pub struct TextPage<'a> {
    pub lines: Vec<Line<'a>>,
    /// What a click on each line means, as far as any does.
    pub targets: Vec<Option<Target>>,
    /// With the scrollbar.
    pub max_width: u16,
    pub scroll: usize,
    pub theme: &'a Theme,
}

impl StatefulWidget for TextPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { mut lines, targets, max_width, scroll, theme } = self;
        let page =
            layout::centre(area, Size::new(max_width, lines.len().min(area.height.into()) as u16));
        drawn.viewport.scroll_limit = lines.len() - usize::from(page.height);
        let offset = scroll.min(drawn.viewport.scroll_limit);
        AutoScrollbar { lines: lines.len(), offset, theme }.render(page, buffer);
        for (row, target) in page.rows().zip(targets.into_iter().skip(offset)) {
            target.into_iter().for_each(|target| drawn.record(row, target));
        }
        Paragraph::new(lines.split_off(offset)).render(page, buffer);
    }
}
