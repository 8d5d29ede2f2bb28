//! The name, between an X and an O if there is room for them.

use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Rect},
    widgets::{Paragraph, Widget},
};

use crate::{engine::Mark, ui::theme::Theme};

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
        let has_room_for_marks = area.width >= widths.iter().sum::<u16>() + 2 * gap;
        let layout = if has_room_for_marks {
            Layout::horizontal(widths).spacing(gap)
        } else {
            Layout::horizontal([0, name.size().width, 0])
        };
        let [left, middle, right] = area.layout(&layout.flex(Flex::Center));

        Paragraph::new(x.text()).style(theme.mark(Mark::X)).render(left, buffer);
        Paragraph::new(name.text()).render(middle, buffer);
        Paragraph::new(o.text()).style(theme.mark(Mark::O)).render(right, buffer);
    }
}
