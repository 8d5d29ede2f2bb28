//! The page above the prompt, where there is no board: how to open a game, or why a list failed.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::StatefulWidget};

use crate::{
    app::Overlay,
    input::{Prompt, Target, keymap::Command},
    text::{Label, Words},
    widgets::{AutoScrollbar, Drawn, TextPage, Theme, layout},
};

const MAX_WIDTH: u16 = 72;

pub struct ImportScreen<'a> {
    pub prompt: Option<&'a Prompt>,
    pub overlay: &'a Overlay,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for ImportScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { prompt, overlay, theme, words } = self;
        let title = words.name_and_value(words.label(Label::Open), &words.game_name(overlay.rules));
        let help = words.label(Label::OpenHelp).into();
        let editing = words.label(Label::EditingHelp).into();
        let mut paragraphs = vec![(title, theme.title), (help, theme.plain)];
        if let Some(error) = prompt.and_then(|prompt| prompt.error_text(words)) {
            paragraphs.push((words.join(&error), theme.error));
        }
        paragraphs.push((editing, theme.faint));

        let width = area.width.min(MAX_WIDTH) - AutoScrollbar::WIDTH;
        let mut lines = Vec::new();
        for (text, style) in paragraphs {
            if !lines.is_empty() {
                lines.push(Line::default());
            }
            lines.extend(layout::wrap(&text, width).into_iter().map(|line| line.style(style)));
        }
        let scroll = overlay.scroll;
        let page = TextPage { lines, targets: Vec::new(), max_width: MAX_WIDTH, scroll, theme };
        page.render(area, buffer, drawn);
        if prompt.is_some_and(Prompt::asks_for_enter) {
            drawn.record(area, Target::Command(Command::Confirm));
        }
    }
}
