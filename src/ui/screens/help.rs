//! The Help screen: this game's rules, and every key in the keymap.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::StatefulWidget,
};

use crate::{
    app::{Command, KEYMAP, Key, Overlay, Target},
    text::{self, Label, Words},
    ui::{
        drawn::Drawn,
        layout,
        theme::Theme,
        widgets::{AutoScrollbar, TextPage},
    },
};

const MAX_WIDTH: u16 = 78;
/// Between the keys and what they do.
const GAP: usize = 2;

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
        let title = words.name_and_value(words.label(Label::Rules), &words.game_name(help.rules));
        let mut lines = vec![Line::styled(title, theme.title)];
        lines.extend(layout::wrap(&words.game_rules(help.rules), width));
        lines.extend([Line::default(), Line::styled(words.label(Label::Keys), theme.title)]);

        let key_widths = KEYMAP.iter().map(|binding| text::width(&binding.key_names(words)));
        let keys_width = key_widths.max().unwrap_or(0) + GAP;
        // One target for each line. The lines so far cannot be clicked.
        let mut targets = vec![None; lines.len()];
        for binding in KEYMAP {
            let keys = Span::styled(text::pad(&binding.key_names(words), keys_width), theme.title);
            for line in layout::wrap_after(keys, words.label(binding.meaning), width) {
                lines.push(line);
                targets.push(click_target(binding.keys));
            }
        }
        lines.extend(layout::wrap(words.label(Label::MouseHelp), width));
        lines.extend(layout::wrap(words.label(Label::EditingHelp), width));

        let page = TextPage { lines, targets, max_width: MAX_WIDTH, scroll: help.scroll, theme };
        page.render(area, buffer, drawn);
    }
}

/// Only a line with a single key can be clicked.
fn click_target(keys: &[(Key, Command)]) -> Option<Target> {
    match keys {
        // These only close Help. As a `HelpRow`, each would close it and then act again.
        [(_, Command::Back | Command::Help)] => Some(Target::Command(Command::Back)),
        [(_, command)] => Some(Target::HelpRow(*command)),
        _ => None,
    }
}
