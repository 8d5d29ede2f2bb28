//! Drawing. It reads the app and changes nothing.
//!
//! Whatever can be clicked is a `StatefulWidget` that records where it drew, so there is no second
//! layout for the mouse.

mod art;
mod drawn;
mod glyphs;
mod layout;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use ratatui::{Frame, style::Color, symbols::block};

use screens::Window;

use crate::app::App;

pub use drawn::Drawn;
pub use theme::{Colours, Theme};

pub fn draw(frame: &mut Frame, app: &App, theme: &Theme) -> Drawn {
    let mut drawn = Drawn::default();
    frame.render_stateful_widget(Window { app, theme }, frame.area(), &mut drawn);
    // Many fonts leave a gap between rows, which would stripe the large marks.
    for cell in &mut frame.buffer_mut().content {
        if matches!(cell.fg, Color::Indexed(_)) && cell.symbol() == block::FULL {
            cell.bg = cell.fg;
        }
    }
    drawn
}
