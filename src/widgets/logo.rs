//! The name, between an X and an O if there is room for them.

use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Rect},
    widgets::{Paragraph, Widget},
};

use super::theme::Theme;
use crate::engine::Mark;

pub struct Logo<'a> {
    pub scale: u16,
    pub theme: &'a Theme,
}

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { scale, theme } = self;
        let name = theme.glyphs.art.logo(scale);
        let x = theme.glyphs.art.badge(Mark::X, scale);
        let o = theme.glyphs.art.badge(Mark::O, scale);

        let gap = 4 * scale;
        let mut widths = [x.size().width, gap, name.size().width, gap, o.size().width];
        if area.width < widths.iter().sum() {
            widths = [0, 0, name.size().width, 0, 0];
        }
        let [left, _, middle, _, right] =
            area.layout(&Layout::horizontal(widths).flex(Flex::Center));

        Paragraph::new(x.text()).style(theme.mark(Mark::X)).render(left, buffer);
        Paragraph::new(name.text()).render(middle, buffer);
        Paragraph::new(o.text()).style(theme.mark(Mark::O)).render(right, buffer);
    }
}
