//! What goes into the app, and what it asks the outside world to do.

use jiff::civil::Date;

use super::{Command, Direction, Job, Key, Tab, jobs::Ticket};
use crate::{
    coach::review::place::Place,
    engine::Cell,
    session::{Change, EngineReply},
    store::Report,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Click(Target),
    /// A frame was drawn.
    Drawn(Viewport),
    /// The interval that the app asked for has passed.
    Tick,
    /// A job has ended.
    Reply {
        ticket: Ticket,
        /// None if the engine found no answer.
        reply: Option<EngineReply>,
    },
    Store(Report),
    /// Comes while `App::needs_date` holds, if the app has another date or none.
    Today(Date),
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Cell),
    /// A row of a list, counted from 0.
    Row(usize),
    /// The arrow beside a row's value.
    Arrow(usize, Direction),
    /// The move of a side line that leads to this place.
    SideMove(Place),
    /// A day in the week of daily puzzles.
    Day(Date),
    Tab(Tab),
    Command(Command),
    /// A line of the Help page. A click closes Help and runs the command.
    HelpRow(Command),
}

/// What the app needs to know about the last frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// False while the "too small" note stands in for the screen.
    pub fits: bool,
    /// Whether a lesson's words have a page of their own, for lack of room beside the board.
    pub hides_board: bool,
    /// How many lines the screen's list can scroll.
    pub scroll_limit: usize,
}

impl Viewport {
    /// The offset that is `lines` on from `scroll`. The window may have grown since that was set.
    pub(super) fn scrolled(self, scroll: usize, lines: isize) -> usize {
        scroll.min(self.scroll_limit).saturating_add_signed(lines).min(self.scroll_limit)
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self { fits: true, hides_board: false, scroll_limit: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Start this job, and abandon any other.
    Think(Job),
    StopThinking,
    Save(Change),
    /// Answered by [`Event::Store`].
    ReadStatistics,
    /// Send this text to the clipboard now, and print it after quitting.
    Copy(String),
    #[cfg(unix)]
    Suspend,
    Repaint,
    Quit,
}
