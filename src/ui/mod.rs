//! Drawing. It reads the app and changes nothing.
//!
//! Whatever can be clicked is a `StatefulWidget` that records where it drew, so there is no second
//! layout for the mouse.

mod screens;
#[cfg(test)]
mod tests;

use ratatui::{
    Frame,
    buffer::Buffer,
    style::{Color, Modifier},
    symbols::block,
};

use screens::Window;

use crate::{
    app::App,
    widgets::{Drawn, Theme, layout},
};

pub fn draw(frame: &mut Frame, app: &App, theme: &Theme) -> Drawn {
    let mut drawn = Drawn::default();
    frame.render_stateful_widget(Window { app, theme }, frame.area(), &mut drawn);
    work_around_terminal_quirks(frame.buffer_mut());
    drawn
}

fn work_around_terminal_quirks(buffer: &mut Buffer) {
    let mut follows_wide_character = false;
    for cell in &mut buffer.content {
        // When a wide character is overwritten, terminals leave the new background in its second
        // column too. Marking that column makes it differ from a blank in the next frame, so that
        // ratatui writes it again.
        if follows_wide_character {
            cell.modifier = Modifier::HIDDEN;
        }
        follows_wide_character = !cell.symbol().is_ascii() && layout::width(cell.symbol()) > 1;

        // Many fonts leave a gap between rows, which would stripe the large marks.
        if matches!(cell.fg, Color::Indexed(_)) && cell.symbol() == block::FULL {
            cell.bg = cell.fg;
        }
    }
}
