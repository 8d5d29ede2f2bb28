//! The name, between an X and an O if there is room for them.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect},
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
        let widths = [x.size().width, name.size().width, o.size().width];
        if area.width < widths.iter().sum::<u16>() + 2 * gap {
            let middle = area.centered_horizontally(Length(name.size().width));
            return Paragraph::new(name.text()).render(middle, buffer);
        }
        let columns = Layout::horizontal(widths).spacing(gap).flex(Flex::Center);
        let [left, middle, right] = area.layout(&columns);

        Paragraph::new(x.text()).style(theme.mark(Mark::X)).render(left, buffer);
        Paragraph::new(name.text()).render(middle, buffer);
        Paragraph::new(o.text()).style(theme.mark(Mark::O)).render(right, buffer);
    }
}
