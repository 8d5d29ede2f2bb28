//! A program on a pseudo-terminal, with an emulated screen to read.

// Each user of this file needs a different part of it.
#![allow(dead_code)]

use std::{
    fs::File,
    io::{Read, Write},
    process::Command,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a bound on failure: nothing waits this long when it works.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    seen: Arc<Mutex<Seen>>,
    modes_at_start: String,
}

struct Seen {
    parser: vt100::Parser,
    bytes: Vec<u8>,
}

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !holds() {
        if start.elapsed() > PATIENCE {
            return false;
        }
        thread::sleep(Duration::from_micros(100));
    }
    true
}

impl Pty {
    /// At 80×24.
    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = line_modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let seen = Arc::new(Mutex::new(Seen { parser, bytes: Vec::new() }));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&seen));
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                let mut seen = shared.lock().unwrap();
                seen.parser.process(&chunk[..length]);
                seen.bytes.extend(&chunk[..length]);
            }
        });
        Self {
            child,
            input: pair.master.take_writer().unwrap(),
            master: pair.master,
            seen,
            modes_at_start,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().parser.screen().clone()
    }

    /// Everything that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.seen.lock().unwrap().bytes.clone()
    }

    pub fn ends_with(&self, bytes: &[u8]) -> bool {
        self.seen.lock().unwrap().bytes.ends_with(bytes)
    }

    pub fn byte_count(&self) -> usize {
        self.seen.lock().unwrap().bytes.len()
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        let found = eventually(|| self.screen().contents().contains(words));
        assert!(found, "no {words:?} in:\n{}", self.screen().contents());
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let mut seen = self.seen.lock().unwrap();
        seen.parser
            .screen_mut()
            .set_size(rows.max(1).try_into().unwrap(), cols.max(1).try_into().unwrap());
        drop(seen);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        kill(name, self.pid().into());
        self
    }

    /// Signals the job that a shell is running.
    pub fn signal_foreground(&mut self, name: &str) -> &mut Self {
        kill(name, self.master.process_group_leader().unwrap().into());
        self
    }

    /// Stops the terminal's output, so that every write to it blocks.
    pub fn stall(&mut self) {
        assert!(eventually(|| self.ends_with(b"\x1b[?25l")), "the frame never ended");
        let device = File::options().write(true).open(self.master.tty_name().unwrap()).unwrap();
        rustix::termios::tcflow(device, rustix::termios::Action::OOff).unwrap();
    }

    pub fn has_its_line_modes_back(&self) -> bool {
        line_modes(&*self.master) == self.modes_at_start
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "it did not end");
        self.child.wait().unwrap().exit_code()
    }

    /// That the full screen was entered, and that every mode is back as it was.
    #[track_caller]
    pub fn assert_restored(&self) {
        let is_restored = || {
            let screen = self.screen();
            self.bytes().windows(8).any(|code| code == b"\x1b[?1049l")
                && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && self.has_its_line_modes_back()
        };
        assert!(eventually(is_restored), "the terminal was not restored");
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

fn kill(signal: &str, pid: i64) {
    let status = Command::new("sh").arg("-c").arg(format!("kill -{signal} {pid}")).status();
    assert!(status.unwrap().success());
}

fn line_modes(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    format!("{:?}", (termios.input_flags, termios.output_flags, termios.local_flags))
}

/// The program's end of a terminal, to give to a process that is not to have it as its
/// controlling terminal. Dropping the other half hangs up without a signal.
pub fn detached_terminal() -> (Box<dyn MasterPty + Send>, File) {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let device = File::options().read(true).write(true).open(pair.master.tty_name().unwrap());
    (pair.master, device.unwrap())
}
