//! What goes into the app, and what it asks the outside world to do.

use jiff::civil::Date;

use crate::{
    input::{Key, Target},
    session::{Change, EngineReply, EngineRequest},
    store::Report,
    widgets::Viewport,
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

/// Tells the reply to the running job from the reply to an abandoned one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub ticket: Ticket,
    pub request: EngineRequest,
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
