//! ratatui's scrollbar in the theme's glyphs, shown only when there is something to scroll.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};

use super::theme::Theme;

/// Takes the last column of the area that scrolls.
pub struct AutoScrollbar<'a> {
    pub lines: usize,
    pub offset: usize,
    pub theme: &'a Theme,
}

impl AutoScrollbar<'_> {
    /// The scrollbar's column and a gap before it.
    pub const WIDTH: u16 = 2;
}

impl Widget for AutoScrollbar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let hidden = self.lines.saturating_sub(area.height.into());
        if hidden == 0 || area.is_empty() {
            return;
        }
        let mut state = ScrollbarState::new(hidden + 1).position(self.offset);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .symbols(self.theme.glyphs.scrollbar.clone())
            .begin_symbol(None)
            .end_symbol(None)
            .style(self.theme.faint)
            .render(area, buffer, &mut state);
    }
}
