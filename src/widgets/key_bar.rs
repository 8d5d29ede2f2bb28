//! The bottom line: the keys that work now.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use super::{drawn::Drawn, theme::Theme};
use crate::{
    input::{Command, KeyHint, Target},
    text::Words,
};

const GAP: u16 = 2;

pub struct KeyBar<'a> {
    /// The most useful first. Those that do not fit are dropped whole.
    pub hints: Vec<KeyHint>,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for KeyBar<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let entries = self.entries_that_fit(area.width);
        let with_gaps: u16 = entries.iter().map(|(_, line)| line.width() as u16 + GAP).sum();
        let spare_width = area.width - with_gaps.saturating_sub(GAP);

        let mut x = area.x + spare_width.div_ceil(2);
        for (command, line) in entries {
            let slot = Rect { x, width: line.width() as u16, ..area };
            line.render(slot, buffer);
            if !matches!(command, Command::Move(_)) {
                drawn.record(slot, Target::Command(command));
            }
            x = slot.right() + GAP;
        }
    }
}

impl KeyBar<'_> {
    /// The most useful entries that fit in `width`, in the keymap's order.
    fn entries_that_fit(self, width: u16) -> Vec<(Command, Line<'static>)> {
        let Self { mut hints, theme, words } = self;
        // Help and Quit are sorted first so that they always stay. Help lists the rest.
        hints.sort_by_key(|(command, _)| !matches!(command, Command::Help | Command::Quit));

        let mut entries = Vec::new();
        // The last entry needs no gap after it.
        let mut room = width + GAP;
        for (command, label) in hints {
            let key = Span::styled(command.key_name(words), theme.title);
            let meaning = Span::styled(format!(" {}", words.label(label)), theme.faint);
            let line = key + meaning;
            let needed = line.width() as u16 + GAP;
            if needed <= room {
                room -= needed;
                entries.push((command, line));
            }
        }
        entries.sort_by_key(|(command, _)| command.place_in_keymap());
        entries
    }
}
