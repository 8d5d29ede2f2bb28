//! The Help screen: this game's rules, and every key in the keymap.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::StatefulWidget,
};

use crate::{
    app::{Command, KEYMAP, Overlay, Target},
    text::{self, Label, Words},
    ui::{
        drawn::Drawn,
        layout,
        theme::Theme,
        widgets::{AutoScrollbar, TextPage},
    },
};

const MAX_WIDTH: u16 = 78;

pub struct HelpScreen<'a> {
    pub help: &'a Overlay,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for HelpScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { help, theme, words } = self;
        let width = area.width.min(MAX_WIDTH) - AutoScrollbar::WIDTH;
        let title = words.pair(words.label(Label::Rules), &words.game_name(help.rules));
        let mut lines = vec![Line::styled(title, theme.title)];
        lines.extend(layout::wrap(&words.game_rules(help.rules), width));
        lines.extend([Line::default(), Line::styled(words.label(Label::Keys), theme.title)]);

        let key_width =
            KEYMAP.iter().map(|it| text::width(&it.key_names(words))).max().unwrap_or(0) + 2;
        let mut targets = vec![None; lines.len()];
        for binding in KEYMAP {
            let mut keys = binding.key_names(words);
            for meaning in text::wrap(words.label(binding.meaning), usize::from(width) - key_width)
            {
                lines.push(Span::styled(text::pad(&keys, key_width), theme.title) + meaning.into());
                keys.clear();
            }
            // A line with one key stands for one command, and so can be clicked.
            let target = match binding.keys {
                [(_, Command::Back | Command::Help)] => Some(Target::Command(Command::Back)),
                &[(_, command)] => Some(Target::HelpRow(command)),
                _ => None,
            };
            targets.resize(lines.len(), target);
        }
        lines.extend(layout::wrap(words.label(Label::MouseHelp), width));

        TextPage { lines, targets, max_width: MAX_WIDTH, scroll: help.scroll, theme }
            .render(area, buffer, drawn);
    }
}
