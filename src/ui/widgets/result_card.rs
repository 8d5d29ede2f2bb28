//! The result of a game, in a box of its own: a picture, a banner and a word for the player.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Layout, Rect},
    widgets::{Padding, Paragraph, Widget},
};

use crate::{
    app::Verdict,
    text::{Label, Words},
    ui::{art::Picture, layout, theme::Theme},
};

pub struct ResultCard<'a> {
    pub verdict: Verdict,
    pub banner: String,
    pub comment: String,
    pub theme: &'a Theme,
    pub words: Words,
}

impl ResultCard<'_> {
    /// The picture, and the rows for it, the banner and the comment, in a box of `width` that has
    /// `room` rows to share with other boxes.
    fn parts(&self, width: u16, room: u16) -> (Picture, [u16; 3]) {
        let scale = if room >= 30 { 2 } else { 1 };
        let picture = self.theme.glyphs.art.result(self.verdict as usize, scale);
        let rows = |text| layout::wrap(text, width - 4).height() as u16;
        let heights =
            [picture.size().height + 1, rows(&self.banner) + 2 * (scale - 1), rows(&self.comment)];
        (picture, heights)
    }

    pub fn height(&self, panel: Rect) -> u16 {
        self.parts(panel.width, panel.height).1.iter().sum::<u16>() + 2
    }
}

/// Takes the top [`ResultCard::height`] rows of the panel that it is given.
impl Widget for ResultCard<'_> {
    fn render(self, panel: Rect, buffer: &mut Buffer) {
        let (theme, index) = (self.theme, self.verdict as usize);
        let (area, (picture, heights)) =
            (Rect { height: self.height(panel), ..panel }, self.parts(panel.width, panel.height));
        let block = theme.block(self.words.label(Label::Result)).padding(Padding::horizontal(1));
        let [top, banner, comment] = block.inner(area).layout(&Layout::vertical(heights));
        block.render(area, buffer);

        let top = top.centered_horizontally(Length(picture.size().width));
        Paragraph::new(picture.text()).style(theme.results[index]).render(top, buffer);
        let text = layout::wrap(&self.banner, banner.width);
        buffer.set_style(banner, theme.banners[index]);
        let middle = banner.centered_vertically(Length(text.height() as u16));
        Paragraph::new(text).centered().render(middle, buffer);
        Paragraph::new(layout::wrap(&self.comment, comment.width))
            .centered()
            .render(comment, buffer);
    }
}
