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
        let [x, o] = Mark::BOTH.map(|mark| theme.glyphs.art.badge(mark, scale));
        let (gap, widths) = (4 * scale, [&x, &name, &o].map(|it| it.size().width));
        let has_marks = area.width >= widths.iter().sum::<u16>() + 2 * gap;
        let (gap, widths) = if has_marks { (gap, widths) } else { (0, [0, widths[1], 0]) };
        let [left, middle, right] =
            area.layout(&Layout::horizontal(widths).spacing(gap).flex(Flex::Center));
        Paragraph::new(x.text()).style(theme.mark(Mark::X)).render(left, buffer);
        Paragraph::new(name.text()).render(middle, buffer);
        Paragraph::new(o.text()).style(theme.mark(Mark::O)).render(right, buffer);
    }
}
