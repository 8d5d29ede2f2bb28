//! Drawing. It reads the app and changes nothing.
//!
//! Whatever can be clicked is a `StatefulWidget` that records where it drew, so there is no second
//! layout for the mouse.

mod art;
mod drawn;
mod layout;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use ratatui::Frame;

pub use drawn::Drawn;
use screens::Window;
pub use theme::{Colours, Theme};

use crate::app::App;

pub fn draw(frame: &mut Frame, app: &App, theme: &Theme) -> Drawn {
    let mut drawn = Drawn::default();
    frame.render_stateful_widget(Window { app, theme }, frame.area(), &mut drawn);
    drawn
}
