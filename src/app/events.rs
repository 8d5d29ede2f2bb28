//! What goes into the app, and what it asks the outside world to do.

use jiff::civil::Date;

use super::{Command, Direction, Key};
use crate::{
    controller::{Change, EngineReply, EngineRequest},
    engine::Cell,
    store::Report,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Click(Target),
    /// A frame was drawn, and this is how it came out.
    Drawn(Viewport),
    /// The interval that the app asked for has passed.
    Tick,
    Reply {
        ticket: u64,
        reply: EngineReply,
    },
    Store(Report),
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
    Command(Command),
    /// A line of Help, which closes it and does what its key would.
    HelpRow(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// False while the "too small" note stands in for the screen.
    pub fits: bool,
    /// How many lines the screen's list can scroll.
    pub scroll_limit: usize,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { fits: true, scroll_limit: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Start this job, and abandon any other.
    Think(Job),
    StopThinking,
    Save(Change),
    ReadStatistics,
    ReadDate,
    /// To the clipboard now, and to the terminal after quitting.
    Copy(String),
    #[cfg(unix)]
    Suspend,
    Repaint,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub ticket: u64,
    pub request: EngineRequest,
}
