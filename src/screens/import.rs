//! The page above the prompt, where there is no board: how to open a game, or why a list failed.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::StatefulWidget};

use super::{Screen, context::Context, transition::Transition};
use crate::{
    engine::Rules,
    input::{Command, Prompt, Target},
    text::Label,
    widgets::{AutoScrollbar, Drawn, TextPage, Viewport, layout},
};

const MAX_WIDTH: u16 = 72;

pub struct Import {
    /// The game of the screen below, which a list is read as if it names none.
    rules: Rules,
    scroll: usize,
}

impl Import {
    pub fn new(rules: Rules) -> Self {
        Self { rules, scroll: 0 }
    }
}

impl Screen for Import {
    /// The prompt takes every key, and the page closes with it.
    fn on_command(&mut self, _: Command, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn scroll_by(&mut self, lines: isize, viewport: Viewport) {
        self.scroll = viewport.scrolled(self.scroll, lines);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn rules(&self, _: &Context) -> Rules {
        self.rules
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        let theme = &context.theme;
        let words = self.words(context);
        let prompt = context.prompt.as_ref();
        let title = words.name_and_value(words.label(Label::Open), &words.game_name(self.rules));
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
        let scroll = self.scroll;
        let page = TextPage { lines, targets: Vec::new(), max_width: MAX_WIDTH, scroll, theme };
        page.render(area, buffer, drawn);
        if prompt.is_some_and(Prompt::asks_for_enter) {
            drawn.record(area, Target::Command(Command::Confirm));
        }
    }
}
