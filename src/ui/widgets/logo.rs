//! The name, between an X and an O if there is room for them.

use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Rect, Size},
    widgets::{Paragraph, Widget},
};

use crate::{engine::Mark, ui::theme::Theme};

pub struct Logo<'a>(pub &'a Theme);

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const BADGE: Size = Size::new(11, 5);
        let (theme, art) = (self.0, self.0.glyphs.art);
        let name = art.logo();
        let marks = Mark::BOTH.map(|mark| art.mark(mark, BADGE));
        let has_marks = area.width >= name.size.width + 2 * BADGE.width;
        let side = if has_marks { BADGE.width } else { 0 };
        let [left, middle, right] =
            area.layout(&Layout::horizontal([side, name.size.width, side]).flex(Flex::Center));
        Paragraph::new(name.text).render(middle, buffer);
        if let [Some(x), Some(o)] = marks
            && has_marks
        {
            let right = Rect { x: right.right() - o.size.width, width: o.size.width, ..right };
            Paragraph::new(x.text).style(theme.mark(Mark::X)).render(left, buffer);
            Paragraph::new(o.text).style(theme.mark(Mark::O)).render(right, buffer);
        }
    }
}
