//! What stands in for a screen that the window is too small for.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect, Size},
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{Drawn, layout};
use crate::{
    input::{Command, Target},
    text::{Label, Message, Words},
};

const KEYS: [(Command, Label); 2] =
    [(Command::Back, Label::DoBack), (Command::Quit, Label::DoQuit)];

pub struct TooSmall {
    pub needed: Size,
    pub words: Words,
}

impl StatefulWidget for TooSmall {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { needed, words } = self;
        let message = Message::TooSmall { columns: needed.width, rows: needed.height };
        let mut text = layout::wrap(&words.message(&message), area.width);
        let message_rows = text.height();
        for (command, label) in KEYS {
            text.push_line(format!("{} {}", command.key_name(words), words.label(label)));
        }
        let middle = area.centered_vertically(Length(text.height() as u16));

        Paragraph::new(text).centered().render(middle, buffer);

        drawn.viewport.fits = false;
        for (row, (command, _)) in middle.rows().skip(message_rows).zip(KEYS) {
            drawn.record(row, Target::Command(command));
        }
    }
}
