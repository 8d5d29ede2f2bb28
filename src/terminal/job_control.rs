//! Suspending the game for the shell, on Unix.

use std::io;

use rustix::{
    process::{Signal, getpgrp, getsid, kill_current_process_group},
    termios::tcgetpgrp,
};
use signal_hook::{consts::SIGTSTP, low_level::emulate_default_handler};

use super::modes::FullScreen;

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp())
}

/// A shell with job control gives each job a process group of its own. Without one, as under
/// `xterm -e`, nothing would ever resume a stopped game.
fn can_be_resumed() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Does for Ctrl-Z what the terminal would if it were not raw: signals the whole job, so that a
/// script that started the game stops too. Our own copy of the signal then leads to [`suspend`].
pub fn signal_job(screen: &mut FullScreen) -> io::Result<()> {
    if can_be_resumed() && tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
        screen.leave();
        kill_current_process_group(Signal::TSTP)?;
    }
    Ok(())
}

/// Returns when the job is continued. [`resume`] follows.
pub fn suspend(screen: &mut FullScreen) -> io::Result<()> {
    if can_be_resumed() {
        screen.leave();
        emulate_default_handler(SIGTSTP)?;
    }
    Ok(())
}

/// Leaves first because a SIGSTOP, which cannot be caught, stops the game without [`suspend`].
pub fn resume(screen: &mut FullScreen) -> io::Result<()> {
    screen.leave();
    screen.enter()
}
