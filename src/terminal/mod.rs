//! The full-screen game on a real terminal: its threads, its loop and its manners.

mod engine_thread;
mod event_loop;
mod input;
mod modes;
#[cfg(unix)]
mod signals;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::{
    backtrace::{Backtrace, BacktraceStatus},
    panic::{self, AssertUnwindSafe},
    sync::mpsc::{self, Receiver, Sender},
};

use anyhow::{Result, anyhow};

pub use event_loop::Exit;
pub use modes::Mouse;

use crate::{
    app::{App, Event},
    store::{Report, Store},
    ui::Theme,
};

/// Everything that can wake the loop.
enum LoopEvent {
    Event(Event),
    Click {
        column: u16,
        row: u16,
    },
    Resized,
    #[cfg(unix)]
    Signal(i32),
    Failed(anyhow::Error),
}

/// The one channel into the loop.
pub struct EventQueue {
    sender: Sender<LoopEvent>,
    receiver: Receiver<LoopEvent>,
}

impl EventQueue {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    /// A way for the store's thread to reach the loop.
    pub fn reporter(&self) -> impl Fn(Report) + Clone + Send + use<> {
        let sender = self.sender.clone();
        move |report| drop(sender.send(LoopEvent::Event(Event::Store(report))))
    }

    /// What the store said after the loop had ended.
    pub fn late_reports(&self) -> impl Iterator<Item = Report> {
        self.receiver.try_iter().filter_map(|loop_event| match loop_event {
            LoopEvent::Event(Event::Store(report)) => Some(report),
            _ => None,
        })
    }
}

/// Plays until the player leaves. However that happens, the terminal is given back whole.
pub fn run(
    app: App,
    theme: &Theme,
    mouse: Mouse,
    store: &Store,
    events: &EventQueue,
) -> Result<Exit> {
    catching_panics(events, || event_loop::run(app, theme, mouse, store, events))
}

/// Turns a panic on any thread into an error, to be printed once the screen is back to normal.
fn catching_panics<T>(events: &EventQueue, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let (sender, previous) = (events.sender.clone(), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        let trace =
            Some(Backtrace::capture()).filter(|it| it.status() == BacktraceStatus::Captured);
        let trace = trace.map(|trace| format!("\n{trace}")).unwrap_or_default();
        let _ = sender.send(LoopEvent::Failed(anyhow!("this is a bug: {info}{trace}")));
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(previous);
    result.unwrap_or_else(|_| {
        let failure =
            |loop_event| if let LoopEvent::Failed(error) = loop_event { Some(error) } else { None };
        Err(events
            .receiver
            .try_iter()
            .find_map(failure)
            .unwrap_or_else(|| anyhow!("this is a bug")))
    })
}
