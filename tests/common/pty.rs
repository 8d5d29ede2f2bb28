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

/// How long a wait may last before the test fails. No passing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_micros(100);

/// ratatui ends every frame with this code.
const HIDE_CURSOR: &[u8] = b"\x1b[?25l";
const LEAVE_ALTERNATE_SCREEN: &[u8] = b"\x1b[?1049l";

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const LEFT: &str = "\x1b[D";
pub const CTRL_C: &str = "\x03";
pub const CTRL_Z: &str = "\x1a";

/// What a terminal sends when `text` is pasted, in bracketed paste mode.
pub fn paste(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// What a terminal sends when the left button is pressed and released. The top left cell is 1, 1.
pub fn click(column: u16, row: u16) -> String {
    format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m")
}

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    output: Arc<Mutex<Output>>,
    modes_at_start: String,
}

/// What the program has written: as a terminal would show it, and as raw bytes.
struct Output {
    parser: vt100::Parser,
    bytes: Vec<u8>,
}

/// Polls until the condition holds. Returns false if it still does not after [`TIMEOUT`].
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > TIMEOUT {
            return false;
        }
        thread::sleep(POLL_INTERVAL);
    }
    true
}

impl Pty {
    /// Starts `command` on a terminal of 80×24.
    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = line_modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let output = Arc::new(Mutex::new(Output { parser, bytes: Vec::new() }));
        let shared_output = Arc::clone(&output);
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut chunk = [0; 16 * 1024];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let mut output = shared_output.lock().unwrap();
                output.parser.process(&chunk[..length]);
                output.bytes.extend(&chunk[..length]);
            }
        });
        let input = pair.master.take_writer().unwrap();
        Self { child, master: pair.master, input, output, modes_at_start }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.lock().unwrap().parser.screen().clone()
    }

    /// Everything that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.output.lock().unwrap().bytes.clone()
    }

    pub fn ends_with(&self, bytes: &[u8]) -> bool {
        self.output.lock().unwrap().bytes.ends_with(bytes)
    }

    pub fn byte_count(&self) -> usize {
        self.output.lock().unwrap().bytes.len()
    }

    /// How many times the program has written `bytes`.
    pub fn count(&self, bytes: &[u8]) -> usize {
        self.bytes().windows(bytes.len()).filter(|&window| window == bytes).count()
    }

    /// How many frames the program has drawn, counting even those that changed nothing.
    pub fn frame_count(&self) -> usize {
        // Entering the full screen hides the cursor once more.
        self.count(HIDE_CURSOR) - 1
    }

    pub fn is_between_frames(&self) -> bool {
        self.ends_with(HIDE_CURSOR)
    }

    #[track_caller]
    pub fn wait_for_end_of_frame(&mut self) -> &mut Self {
        assert!(eventually(|| self.is_between_frames()), "the frame never ended");
        self
    }

    /// Waits until `words` are on the screen.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        let found = eventually(|| self.screen().contents().contains(words));
        assert!(found, "no {words:?} in:\n{}", self.screen().contents());
        self
    }

    /// Presses Down until the menu's pointer is on the row that starts with `name`.
    #[track_caller]
    pub fn select(&mut self, name: &str) -> &mut Self {
        self.expect(name).wait_for_end_of_frame();
        let mut visited = Vec::new();
        loop {
            let row = self.selected_row().expect("no menu on the screen");
            if row.starts_with(name) {
                return self;
            }
            assert!(!visited.contains(&row), "no {name:?} among the rows {visited:?}");
            self.send(DOWN);
            let has_moved = || self.selected_row().is_some_and(|new_row| new_row != row);
            assert!(eventually(has_moved), "the pointer did not leave {row:?}");
            self.wait_for_end_of_frame();
            visited.push(row);
        }
    }

    /// The text after the menu's pointer, which is `>` in ASCII.
    fn selected_row(&self) -> Option<String> {
        let contents = self.screen().contents();
        let (_, row) = contents
            .lines()
            .filter_map(|line| line.trim().split_once(' '))
            .find(|(first_word, _)| ["›", ">"].contains(first_word))?;
        Some(row.into())
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        // The emulator cannot have a size of zero.
        let height = rows.max(1).try_into().unwrap();
        let width = cols.max(1).try_into().unwrap();
        self.output.lock().unwrap().parser.screen_mut().set_size(height, width);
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
        self.wait_for_end_of_frame();
        let device = File::options().write(true).open(self.master.tty_name().unwrap()).unwrap();
        rustix::termios::tcflow(device, rustix::termios::Action::OOff).unwrap();
    }

    pub fn has_its_line_modes_back(&self) -> bool {
        line_modes(&*self.master) == self.modes_at_start
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "the program did not end");
        self.child.wait().unwrap().exit_code()
    }

    /// Asserts that the full screen was entered, and that every mode is back as it was.
    #[track_caller]
    pub fn assert_restored(&self) {
        let is_restored = || {
            let screen = self.screen();
            self.count(LEAVE_ALTERNATE_SCREEN) > 0
                && !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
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

/// The terminal settings that raw mode changes, as text to compare.
fn line_modes(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    // macOS sets this flag by itself on leaving raw mode.
    let local_flags = termios.local_flags.bits() & !rustix::termios::LocalModes::PENDIN.bits();
    format!("{:?}", (termios.input_flags, termios.output_flags, local_flags))
}

/// A pseudo-terminal's master, and its device to give to a process as plain standard streams. That
/// is not the process's controlling terminal, so dropping the master hangs up with no SIGHUP.
pub fn detached_terminal() -> (Box<dyn MasterPty + Send>, File) {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let device = File::options().read(true).write(true).open(pair.master.tty_name().unwrap());
    (pair.master, device.unwrap())
}
