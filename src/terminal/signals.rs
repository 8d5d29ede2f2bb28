//! Unix signals, which would otherwise leave the terminal raw.

use std::{io, sync::mpsc::Sender, thread};

use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use super::{Exit, Wake, modes::FullScreen};

pub fn listen(sender: Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        signals.forever().for_each(|signal| drop(sender.send(Wake::Signal(signal))))
    });
    Ok(())
}

pub fn handle(signal: i32, screen: &mut FullScreen) -> io::Result<Option<Exit>> {
    match signal {
        SIGTSTP => suspend(screen).map(|()| None),
        // After a SIGSTOP, which cannot be caught, the shell has had the terminal.
        SIGCONT => {
            screen.leave();
            screen.enter().map(|()| None)
        }
        _ => Ok(Some(Exit::Interrupted)),
    }
}

/// Returns when the player has brought the game back with `fg`.
pub fn suspend(screen: &mut FullScreen) -> io::Result<()> {
    screen.leave();
    emulate_default_handler(SIGTSTP)?;
    screen.enter()
}
