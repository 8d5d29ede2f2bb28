//! The one channel into the loop.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    time::Instant,
};

use crate::{app::Event, store::Report};

/// Everything that can wake the loop.
pub enum LoopEvent {
    Event(Event),
    Click {
        column: u16,
        row: u16,
        at: Instant,
    },
    Resized,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    /// A signal asks the program to end, or the terminal has gone away.
    Terminate,
    Failed(anyhow::Error),
}

pub struct EventQueue {
    pub(super) sender: Sender<LoopEvent>,
    pub(super) receiver: Receiver<LoopEvent>,
}

impl EventQueue {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    /// A way for the store's thread to reach the loop.
    pub fn reporter(&self) -> impl Fn(Report) + Clone + Send + use<> {
        let sender = self.sender.clone();
        move |report| {
            // Nobody listens once the program is ending.
            let _ = sender.send(LoopEvent::Event(Event::Store(report)));
        }
    }

    /// What the store said after the loop had ended.
    pub fn late_reports(&self) -> impl Iterator<Item = Report> {
        self.receiver.try_iter().filter_map(|event| match event {
            LoopEvent::Event(Event::Store(report)) => Some(report),
            _ => None,
        })
    }
}
