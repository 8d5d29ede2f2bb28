//! The state that every clickable widget shares.

use ratatui::layout::{Position, Rect};

use crate::input::Target;

/// What the app needs to know about the last frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// False while the "too small" note stands in for the screen.
    pub fits: bool,
    /// Whether a lesson's words have a page of their own, for lack of room beside the board.
    pub hides_board: bool,
    /// How many lines the screen's list can scroll.
    pub scroll_limit: usize,
    /// How far a page key moves: as much of the list as is in view.
    pub page: isize,
}

impl Viewport {
    /// How far one notch of the wheel moves. So does a page key, where no list is in view.
    pub const NOTCH: isize = 3;

    /// The offset that is `lines` on from `scroll`. The window may have grown since that was set.
    pub fn scrolled(self, scroll: usize, lines: isize) -> usize {
        scroll.min(self.scroll_limit).saturating_add_signed(lines).min(self.scroll_limit)
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self { fits: true, hides_board: false, scroll_limit: 0, page: Self::NOTCH }
    }
}

/// What drawing a frame found out: whether the screen fits, how far it scrolls, where it
/// ends and what can be clicked where.
#[derive(Default)]
pub struct Drawn {
    pub viewport: Viewport,
    /// The row under a screen that need not fill a tall window.
    pub bottom: Option<u16>,
    targets: Vec<(Rect, Target)>,
}

impl Drawn {
    pub fn record(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// What a click would hit. Whatever was drawn last is on top.
    pub fn target_at(&self, column: u16, row: u16) -> Option<Target> {
        let click = Position::new(column, row);
        self.targets.iter().rfind(|(area, _)| area.contains(click)).map(|&(_, target)| target)
    }
}
