//! The thread that takes Unix signals. Ending on one never depends on the main thread, which may
//! be stuck writing to a stalled terminal, or waiting in the background for its turn at it.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Sender},
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU, SIGWINCH},
    flag,
    iterator::Signals,
    low_level::{emulate_default_handler, exit},
};

use super::{job_control::is_in_background, queue::LoopEvent};

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// Sent to a job that uses the terminal while it is in the background.
const WANTS_TERMINAL: [i32; 2] = [SIGTTIN, SIGTTOU];
/// `kill %1` wakes a stopped job, which at once uses the terminal again. Before stopping for that,
/// wait this long to see whether a fatal signal came too.
const WAIT_FOR_FATAL: Duration = Duration::from_millis(50);
/// How long the loop gets to end by itself, and so to give the terminal back whole.
const GRACE: Duration = Duration::from_millis(1500);
/// How long saving gets. The store gives up sooner, but printing may block.
const SAVE_TIMEOUT: Duration = Duration::from_millis(2500);

/// For plain mode: runs `save` before a signal ends the process.
pub fn save_before_ending(save: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let on_fatal = |signal| {
        run_with_timeout(save);
        let _ = emulate_default_handler(signal);
    };
    listen(&[], |_| {}, on_fatal)
}

/// For the full screen: passes signals to the loop, and ends the process if that does not.
pub(super) fn forward(
    sender: Sender<LoopEvent>,
    save: impl FnOnce() + Send + 'static,
) -> Result<()> {
    let to_loop = sender.clone();
    let on_other = move |signal| {
        let event = match signal {
            SIGTSTP => LoopEvent::Suspend,
            SIGCONT => LoopEvent::Continued,
            // SIGWINCH. crossterm reports no resize while it waits for a sequence to end.
            _ => LoopEvent::Resized,
        };
        let _ = to_loop.send(event);
    };
    let on_fatal = move |_| {
        if !is_in_background() {
            let _ = sender.send(LoopEvent::Terminate);
            // If the loop is not stuck, the process ends during this sleep.
            thread::sleep(GRACE);
            let _ = crossterm::terminal::disable_raw_mode();
        }
        run_with_timeout(save);
        exit(1);
    };
    listen(&[SIGTSTP, SIGCONT, SIGWINCH], on_other, on_fatal).context("cannot listen for signals")
}

/// Starts a thread that calls `on_other` for each of the `others`, and `on_fatal` for the first
/// signal that should end the process.
fn listen(
    others: &[i32],
    on_other: impl Fn(i32) + Send + 'static,
    on_fatal: impl FnOnce(i32) + Send + 'static,
) -> io::Result<()> {
    // A job in the background raises SIGTTOU without pause, so a fatal signal also sets this flag
    // and need not wait its turn. It is 0 until one has come.
    let fatal_signal = Arc::new(AtomicUsize::new(0));
    for signal in FATAL {
        flag::register_usize(signal, Arc::clone(&fatal_signal), signal as usize)?;
    }
    let mut signals = Signals::new(FATAL.iter().chain(&WANTS_TERMINAL).chain(others))?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let wants_terminal = WANTS_TERMINAL.contains(&signal);
            if wants_terminal {
                thread::sleep(WAIT_FOR_FATAL);
            }
            let fatal = fatal_signal.load(Ordering::SeqCst);
            if fatal != 0 {
                return on_fatal(fatal as i32);
            }
            if !wants_terminal {
                on_other(signal);
            } else if is_in_background() {
                // Stops the job, as the kernel would have.
                let _ = emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

fn run_with_timeout(work: impl FnOnce() + Send + 'static) {
    let (done, is_done) = mpsc::channel();
    thread::spawn(move || {
        work();
        done.send(())
    });
    let _ = is_done.recv_timeout(SAVE_TIMEOUT);
}
