//! The full-screen game on a real terminal: its modes, its threads and its loop.

mod double_click;
mod engine_thread;
mod event_loop;
mod events;
mod input;
#[cfg(unix)]
mod job_control;
mod modes;
mod sequence_tail;
#[cfg(unix)]
mod signals;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::{
    backtrace::{Backtrace, BacktraceStatus},
    panic::{self, AssertUnwindSafe, PanicHookInfo},
};

use anyhow::{Result, anyhow};

use events::LoopEvent;

use crate::{app::App, output, store::Store, ui::Theme};

pub use event_loop::Exit;
pub use events::EventQueue;
pub use modes::Mouse;
#[cfg(unix)]
pub use signals::save_before_ending;

/// Plays until the player leaves. However that happens, the terminal is given back whole.
/// `save` runs only if a signal must end the process while the loop is stuck.
pub fn run(
    app: App,
    theme: &Theme,
    mouse: Mouse,
    store: &Store,
    events: &EventQueue,
    save: impl FnOnce() + Send + 'static,
) -> Result<Exit> {
    #[cfg(unix)]
    signals::forward(events.sender.clone(), save)
        .map_err(|error| anyhow!(error).context("cannot listen for signals"))?;
    #[cfg(not(unix))]
    drop(save);
    let mut copied = Vec::new();
    let exit =
        catching_panics(events, || event_loop::run(app, theme, mouse, store, events, &mut copied));
    // Not every terminal passes a copy to the clipboard, so print it where it can be selected.
    for text in &copied {
        // The terminal may be gone.
        let _ = output::print(text);
    }
    exit
}

/// Turns a panic on any thread into an error, to be printed once the screen is back to normal.
fn catching_panics<T>(events: &EventQueue, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let sender = events.sender.clone();
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let _ = sender.send(LoopEvent::Failed(describe_panic(info)));
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(previous_hook);
    // If this thread panicked, the hook's error is still in the queue.
    result.unwrap_or_else(|_| Err(events.first_failure().unwrap_or(anyhow!("this is a bug"))))
}

fn describe_panic(info: &PanicHookInfo) -> anyhow::Error {
    let backtrace = Backtrace::capture();
    match backtrace.status() {
        BacktraceStatus::Captured => anyhow!("this is a bug: {info}\n{backtrace}"),
        _ => anyhow!("this is a bug: {info}"),
    }
}
