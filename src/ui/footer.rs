//! The bottom line: the keys that work now.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span},
};

use super::painter::{self, Painter};
use crate::{
    app::{Command, Target},
    text::Label,
};

const GAP: u16 = 2;

pub fn draw(painter: &mut Painter, area: Rect, key_hints: &[(Command, Label)]) {
    let (words, theme) = (painter.words, painter.theme);
    let entry = |&(command, label): &(Command, Label)| {
        let key = Span::styled(command.key_name(words), theme.key);
        (
            command,
            Line::from(vec![key, Span::styled(format!(" {}", words.label(label)), theme.faint)]),
        )
    };
    let mut entries: Vec<(Command, Line)> = key_hints.iter().map(entry).collect();
    let width = |entries: &[(Command, Line)]| {
        entries.iter().map(|(_, line)| line.width() as u16 + GAP).sum::<u16>().saturating_sub(GAP)
    };
    // The least useful go first, and whole. Help stays, since it lists the rest.
    while width(&entries) > area.width {
        let is_optional =
            |(command, _): &(Command, Line)| !matches!(command, Command::Help | Command::Quit);
        let Some(last) = entries.iter().rposition(is_optional) else { break };
        entries.remove(last);
    }

    let mut x = painter::centre(area, Size::new(width(&entries), 1)).x;
    for (command, line) in entries {
        let slot = Rect { x, width: line.width() as u16, ..area };
        painter.widget(line, slot);
        if !matches!(command, Command::Move(_)) {
            painter.clickable(slot, Target::Command(command));
        }
        x = slot.right() + GAP;
    }
}
