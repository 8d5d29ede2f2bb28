//! A page of a few paragraphs: how to open a game, or the one that was copied.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::Line,
    widgets::{Paragraph, StatefulWidget, Widget},
};

use crate::{
    app::{Overlay, Prompt},
    text::{Label, Words},
    ui::{drawn::Drawn, layout, theme::Theme, widgets::AutoScrollbar},
};

const WIDEST: u16 = 72;

pub struct NoteScreen<'a> {
    paragraphs: Vec<(String, Style)>,
    scroll: usize,
    theme: &'a Theme,
}

impl<'a> NoteScreen<'a> {
    pub fn open(prompt: &Prompt, overlay: &Overlay, theme: &'a Theme, words: Words) -> Self {
        let title = words.pair(words.label(Label::Open), &words.game_name(overlay.rules));
        let mut paragraphs =
            vec![(title, theme.title), (words.label(Label::OpenHelp).into(), theme.plain)];
        paragraphs.extend(prompt.complaint(words).map(|text| (text, theme.error)));
        Self { paragraphs, scroll: overlay.scroll, theme }
    }

    pub fn copied(text: &str, overlay: &Overlay, theme: &'a Theme, words: Words) -> Self {
        let label = |label| String::from(words.label(label));
        let paragraphs = vec![
            (label(Label::Copied), theme.title),
            (text.into(), theme.plain),
            (label(Label::CopiedHelp), theme.faint),
        ];
        Self { paragraphs, scroll: overlay.scroll, theme }
    }
}

impl StatefulWidget for NoteScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let width = area.width.min(WIDEST) - AutoScrollbar::WIDTH;
        let wrapped = |(text, style): &(String, Style)| {
            Vec::from_iter(layout::wrap(text, width).into_iter().map(|line| line.style(*style)))
        };
        let lines = Vec::from_iter(self.paragraphs.iter().map(wrapped)).join(&Line::default());
        let page =
            layout::centre(area, Size::new(WIDEST, lines.len().min(area.height.into()) as u16));
        drawn.viewport.scroll_limit = lines.len() - usize::from(page.height);
        let offset = self.scroll.min(drawn.viewport.scroll_limit);
        AutoScrollbar { lines: lines.len(), offset, theme: self.theme }.render(page, buffer);
        Paragraph::new(lines[offset..].to_vec()).render(page, buffer);
    }
}
