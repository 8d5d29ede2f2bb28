//! The full-screen game on a real terminal: its modes, its threads and its loop.

mod alt_code;
mod double_click;
mod engine_thread;
mod event_loop;
mod input;
#[cfg(unix)]
mod job_control;
mod modes;
mod queue;
mod sequence_tail;
#[cfg(unix)]
mod signals;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::{io, panic, process};

use anyhow::Result;

use crate::{app::App, output, store::Store};

pub use event_loop::Exit;
pub use modes::Mouse;
pub use queue::EventQueue;
#[cfg(unix)]
pub use signals::save_before_ending;

/// Plays until the player leaves. However that happens, the terminal is given back whole.
/// `save` runs only if a panic, or a signal while the loop is stuck, must end the process.
pub fn run(
    app: App,
    mouse: Mouse,
    store: &Store,
    events: &EventQueue,
    save: impl Fn() + Clone + Send + Sync + 'static,
) -> Result<Exit> {
    exit_on_panic(mouse, save.clone());
    #[cfg(unix)]
    signals::forward(events.sender.clone(), save)?;

    let mut copied = Vec::new();
    let exit = event_loop::run(app, mouse, store, events, &mut copied);
    // The screen has been left, so a later panic must not clear it.
    drop(panic::take_hook());
    // Not every terminal passes a copy to the clipboard, so print it where it can be selected.
    for text in &copied {
        // The terminal may be gone.
        let _ = output::print(text);
    }
    exit
}

/// A panic on any thread gives the terminal back, is reported, saves and ends the process.
fn exit_on_panic(mouse: Mouse, save: impl Fn() + Send + Sync + 'static) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // Holding this keeps any other thread from drawing one more frame.
        let _stdout = io::stdout().lock();
        modes::leave(mouse);
        report(info);
        save();
        process::exit(1);
    }));
}
