//! The state that every clickable widget shares.

use ratatui::layout::{Position, Rect};

use crate::app::{Target, Viewport};

/// What drawing a frame found out: whether the screen fits, how far it scrolls, where it
/// ends and what can be clicked where.
#[derive(Default)]
pub struct Drawn {
    pub viewport: Viewport,
    /// The row under a screen that need not fill a tall window.
    pub(super) bottom: Option<u16>,
    targets: Vec<(Rect, Target)>,
}

impl Drawn {
    pub(super) fn record(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// What a click would hit. Whatever was drawn last is on top.
    pub fn target_at(&self, column: u16, row: u16) -> Option<Target> {
        let click = Position::new(column, row);
        self.targets.iter().rfind(|(area, _)| area.contains(click)).map(|&(_, target)| target)
    }
}
