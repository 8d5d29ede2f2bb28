//! Running the real binary, with a data folder of its own.

// Each test file needs a different part of this.
#![allow(dead_code)]

#[cfg(unix)]
pub mod pty;

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sanziqi");

/// A finished process: its exit code, standard output and standard error.
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Asserts that the phrases all appear on standard output, in this order.
    #[track_caller]
    pub fn says(&self, phrases: &[&str]) -> &Self {
        let mut rest = self.out.as_str();
        for phrase in phrases {
            let Some((_, after)) = rest.split_once(phrase) else {
                panic!("no {phrase:?} in:\n{rest}")
            };
            rest = after;
        }
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// A temporary data folder, and ways to run the binary with it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The binary on pipes. The environment is cleared, so that neither the real data folder nor
    /// the locale can leak in.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments.split_whitespace());
        command.env_clear().env("SANZIQI_HOME", self.path()).env("LANG", "en_US.UTF-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        finish(&mut self.command(arguments), input)
    }

    /// Runs `script` in a shell with job control, with the game as `$0`.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> pty::Pty {
        let mut command = portable_pty::CommandBuilder::new("sh");
        command.args(["-c", &format!("set -m; {script}"), BINARY]);
        command.env("SANZIQI_HOME", self.path());
        command.env("TERM", "xterm");
        command.env("LC_ALL", "C.UTF-8");
        command.env_remove("LANGUAGE");
        pty::Pty::spawn(command)
    }

    /// Starts the binary on a pseudo-terminal, with `variables` added to its environment.
    #[cfg(unix)]
    pub fn open(&self, arguments: &str, variables: &[(&str, &str)]) -> pty::Pty {
        let mut command = portable_pty::CommandBuilder::new(BINARY);
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("SANZIQI_HOME", self.path());
        command.env("TERM", "xterm");
        command.env("LANG", "en_US.UTF-8");
        for (name, value) in variables {
            command.env(name, value);
        }
        pty::Pty::spawn(command)
    }
}

/// Runs `command` to its end, with `input` on its standard input.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // On a thread, or a long input and a long output would each wait for the other.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs the binary with an empty data folder.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().run(arguments, input)
}
