//! The result of a game, in a box of its own: a picture, a banner and a word for the player.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Layout, Rect, Size},
    widgets::{Paragraph, Widget},
};

use super::{
    art::Picture,
    layout::{self, BORDER_ROWS, PADDED_BORDER_COLUMNS},
    theme::Theme,
};
use crate::{
    session::Verdict,
    text::{Label, Words},
};

/// From this height of panel, the picture is twice the size and has a gap under it, and the banner
/// is padded.
const TALL_PANEL_ROWS: u16 = 30;

/// Is given the whole side panel, and takes its top [`ResultCard::height`] rows.
#[derive(Clone, Copy)]
pub struct ResultCard<'a> {
    pub verdict: Verdict,
    pub banner: &'a str,
    pub comment: &'a str,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for ResultCard<'_> {
    fn render(self, panel: Rect, buffer: &mut Buffer) {
        let Self { verdict, theme, words, .. } = self;
        let picture = self.picture(panel.as_size());
        let block = theme.block(words.label(Label::Result));
        let heights = self.part_heights(panel.as_size());
        let card = Rect { height: self.height(panel.as_size()), ..panel };
        let [top, banner, comment] = block.inner(card).layout(&Layout::vertical(heights));

        block.render(card, buffer);

        let picture_area = top.centered_horizontally(Length(picture.size().width));
        Paragraph::new(picture.text()).style(theme.results[verdict]).render(picture_area, buffer);

        let banner_text = layout::wrap(self.banner, banner.width);
        let banner_middle = banner.centered_vertically(Length(banner_text.height() as u16));
        buffer.set_style(banner, theme.banners[verdict]);
        Paragraph::new(banner_text).centered().render(banner_middle, buffer);

        let comment_text = layout::wrap(self.comment, comment.width);
        Paragraph::new(comment_text).centered().render(comment, buffer);
    }
}

impl ResultCard<'_> {
    pub fn height(&self, panel: Size) -> u16 {
        self.part_heights(panel).iter().sum::<u16>() + BORDER_ROWS
    }

    /// The rows of the picture with any gap under it, of the banner and of the comment.
    fn part_heights(&self, panel: Size) -> [u16; 3] {
        let rows = |text| layout::wrap(text, panel.width - PADDED_BORDER_COLUMNS).height() as u16;
        let picture_rows = self.picture(panel).size().height;
        let padding = if panel.height >= TALL_PANEL_ROWS { 1 } else { 0 };
        [picture_rows + padding, rows(self.banner) + 2 * padding, rows(self.comment)]
    }

    fn picture(&self, panel: Size) -> Picture {
        let scale = if panel.height >= TALL_PANEL_ROWS { 2 } else { 1 };
        self.theme.glyphs.art.result(self.verdict, scale)
    }
}
