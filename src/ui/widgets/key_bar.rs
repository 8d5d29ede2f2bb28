//! The bottom line: the keys that work now.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use crate::{
    app::{Command, Target},
    text::{Label, Words},
    ui::{drawn::Drawn, theme::Theme},
};

const GAP: u16 = 2;

pub struct KeyBar<'a> {
    /// The most useful first. Those that do not fit are dropped whole.
    pub hints: Vec<(Command, Label)>,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for KeyBar<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { hints, theme, words } = self;
        let entry = |(command, label): (Command, Label)| {
            let key = Span::styled(command.key_name(words), theme.title);
            (command, key + Span::styled(format!(" {}", words.label(label)), theme.faint))
        };
        let width = |(_, line): &(Command, Line)| line.width() as u16;
        let mut wanted: Vec<(Command, Line)> = hints.into_iter().map(entry).collect();
        // Help and Quit always stay: Help lists the rest.
        wanted.sort_by_key(|(command, _)| !matches!(command, Command::Help | Command::Quit));
        let (mut entries, mut room) = (Vec::new(), area.width + GAP);
        for entry in wanted {
            if let Some(left) = room.checked_sub(width(&entry) + GAP) {
                room = left;
                entries.push(entry);
            }
        }
        entries.sort_by_key(|(command, _)| command.place_in_keymap());

        // `Layout` would solve for every entry and every gap, which shows in the time to the first frame.
        let mut x = area.x + room.min(area.width).div_ceil(2);
        for (command, line) in entries {
            let slot = Rect { x, width: line.width() as u16, ..area };
            x = slot.right() + GAP;
            line.render(slot, buffer);
            if !matches!(command, Command::Move(_)) {
                drawn.record(slot, Target::Command(command));
            }
        }
    }
}
