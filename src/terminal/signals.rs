//! Unix signals, which would otherwise leave the terminal raw.

use std::{
    io, mem,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::Sender,
    },
    thread,
};

use rustix::{
    process::{Signal, getpgrp, kill_current_process_group},
    termios::tcgetpgrp,
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
    flag, iterator,
    low_level::emulate_default_handler,
};

use super::{Exit, LoopEvent, modes::FullScreen};

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub struct Signals {
    /// While set, a fatal signal kills at once. The terminal is the shell's then, and taking it
    /// back in order to leave it would only stop the process again.
    suspended: Arc<AtomicBool>,
    /// The next SIGCONT ended a suspension of our own, and is already dealt with.
    expects_continue: bool,
}

impl Signals {
    pub fn listen(sender: Sender<LoopEvent>) -> io::Result<Self> {
        let suspended = Arc::default();
        for signal in FATAL {
            flag::register_conditional_default(signal, Arc::clone(&suspended))?;
        }
        let mut signals = iterator::Signals::new(FATAL.into_iter().chain([SIGTSTP, SIGCONT]))?;
        thread::spawn(move || {
            signals.forever().for_each(|signal| drop(sender.send(LoopEvent::Signal(signal))))
        });
        Ok(Self { suspended, expects_continue: false })
    }

    pub fn handle(&mut self, signal: i32, screen: &mut FullScreen) -> io::Result<Option<Exit>> {
        match signal {
            SIGTSTP => self.suspend(screen)?,
            SIGCONT if mem::take(&mut self.expects_continue) => {}
            // After a SIGSTOP, which cannot be caught, the shell has had the terminal.
            SIGCONT => {
                screen.leave();
                screen.enter()?;
            }
            _ => return Ok(Some(Exit::Interrupted)),
        }
        Ok(None)
    }

    /// Does for Ctrl-Z what the terminal would if it were not raw: signals the whole job, so that
    /// a script that started the game stops too. Our own copy of the signal then suspends us.
    pub fn suspend_job(&mut self, screen: &mut FullScreen) -> io::Result<()> {
        if tcgetpgrp(io::stdin()) != Ok(getpgrp()) {
            return self.suspend(screen);
        }
        screen.leave();
        Ok(kill_current_process_group(Signal::TSTP)?)
    }

    /// Returns when the player has brought the game back with `fg`.
    fn suspend(&mut self, screen: &mut FullScreen) -> io::Result<()> {
        self.suspended.store(true, Ordering::SeqCst);
        screen.leave();
        emulate_default_handler(SIGTSTP)?;
        screen.enter()?;
        self.suspended.store(false, Ordering::SeqCst);
        self.expects_continue = true;
        Ok(())
    }
}
