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

use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU, SIGWINCH},
    flag,
    iterator::Signals,
    low_level::{emulate_default_handler, exit},
};

use super::{events::LoopEvent, job_control::is_in_background};

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// How long the loop gets to end by itself, and so to give the terminal back whole.
const GRACE: Duration = Duration::from_millis(1500);
/// How long saving gets. The store gives up sooner, but printing may block.
const SAVE_TIMEOUT: Duration = Duration::from_millis(2500);

/// For plain mode: runs `save` before a signal ends the process.
pub fn save_before_ending(save: impl FnOnce() + Send + 'static) -> io::Result<()> {
    listen(&[], drop, |signal| {
        run_with_timeout(save);
        let _ = emulate_default_handler(signal);
    })
}

/// For the full screen: passes signals to the loop, and ends the process if that does not.
pub(super) fn forward(
    sender: Sender<LoopEvent>,
    save: impl FnOnce() + Send + 'static,
) -> io::Result<()> {
    let to_loop = sender.clone();
    let send = move |signal| {
        let _ = to_loop.send(match signal {
            SIGTSTP => LoopEvent::Suspend,
            SIGCONT => LoopEvent::Continued,
            // crossterm reports no resize while it waits for the end of an unknown sequence.
            _ => LoopEvent::Resized,
        });
    };
    listen(&[SIGTSTP, SIGCONT, SIGWINCH], send, move |_| {
        if !is_in_background() {
            let _ = sender.send(LoopEvent::Terminate);
            thread::sleep(GRACE);
            let _ = crossterm::terminal::disable_raw_mode();
        }
        run_with_timeout(save);
        exit(1);
    })
}

fn listen(
    others: &[i32],
    on_other: impl Fn(i32) + Send + 'static,
    on_fatal: impl FnOnce(i32) + Send + 'static,
) -> io::Result<()> {
    // Kept apart from the other signals, which a job in the background raises without pause.
    let fatal = Arc::new(AtomicUsize::new(0));
    for signal in FATAL {
        flag::register_usize(signal, Arc::clone(&fatal), signal as usize)?;
    }
    let mut signals = Signals::new([&FATAL[..], &[SIGTTIN, SIGTTOU], others].concat())?;
    thread::spawn(move || {
        for signal in signals.forever() {
            // `kill %1` wakes a stopped job, which at once uses the terminal again. Stopping for
            // that must wait to see whether a fatal signal came too.
            let wants_terminal = matches!(signal, SIGTTIN | SIGTTOU);
            if wants_terminal {
                thread::sleep(Duration::from_millis(50));
            }
            match fatal.load(Ordering::SeqCst) as i32 {
                0 if !wants_terminal => on_other(signal),
                0 if is_in_background() => drop(emulate_default_handler(signal)),
                0 => {}
                fatal => return on_fatal(fatal),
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
