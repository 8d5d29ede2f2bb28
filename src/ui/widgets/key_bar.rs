//! The bottom line: the keys that work now.

use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Rect},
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
    /// The most useful first.
    pub hints: Vec<(Command, Label)>,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for KeyBar<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { hints, theme, words } = self;
        let entry = |(command, label): (Command, Label)| {
            let key = Span::styled(command.key_name(words), theme.key);
            (command, key + Span::styled(format!(" {}", words.label(label)), theme.faint))
        };
        let mut entries: Vec<(Command, Line)> = hints.into_iter().map(entry).collect();
        let width = |(_, line): &(Command, Line)| line.width() as u16;
        // The least useful go first, and whole. Help stays, since it lists the rest.
        while entries.iter().map(|entry| width(entry) + GAP).sum::<u16>() > area.width + GAP
            && let Some(last) =
                entries.iter().rposition(|(it, _)| !matches!(it, Command::Help | Command::Quit))
        {
            entries.remove(last);
        }

        let slots = Layout::horizontal(entries.iter().map(width))
            .flex(Flex::Center)
            .spacing(GAP)
            .split(area);
        for ((command, line), &slot) in entries.into_iter().zip(slots.iter()) {
            line.render(slot, buffer);
            if !matches!(command, Command::Move(_)) {
                drawn.record(slot, Target::Command(command));
            }
        }
    }
}
