//! A page of a few paragraphs: how to open a game, or the one that was copied.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line, widgets::StatefulWidget};

use crate::{
    app::{Overlay, Prompt},
    text::{Label, Words},
    ui::{
        drawn::Drawn,
        layout,
        theme::Theme,
        widgets::{AutoScrollbar, TextPage},
    },
};

const MAX_WIDTH: u16 = 72;

pub struct NoteScreen<'a> {
    paragraphs: Vec<(String, Style)>,
    scroll: usize,
    theme: &'a Theme,
}

impl<'a> NoteScreen<'a> {
    pub fn open(
        prompt: Option<&Prompt>,
        overlay: &Overlay,
        theme: &'a Theme,
        words: Words,
    ) -> Self {
        let title = words.name_and_value(words.label(Label::Open), &words.game_name(overlay.rules));
        let help = words.label(Label::OpenHelp).into();
        let mut paragraphs = vec![(title, theme.title), (help, theme.plain)];
        if let Some(error) = prompt.and_then(|prompt| prompt.error_text(words)) {
            paragraphs.push((words.join(&error), theme.error));
        }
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
        let Self { paragraphs, scroll, theme } = self;
        let width = area.width.min(MAX_WIDTH) - AutoScrollbar::WIDTH;
        let mut lines = Vec::new();
        for (text, style) in paragraphs {
            if !lines.is_empty() {
                lines.push(Line::default());
            }
            lines.extend(layout::wrap(&text, width).into_iter().map(|line| line.style(style)));
        }
        let page = TextPage { lines, targets: Vec::new(), max_width: MAX_WIDTH, scroll, theme };
        page.render(area, buffer, drawn);
    }
}
