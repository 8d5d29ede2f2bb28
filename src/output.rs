//! Writing lines without the panics of `println!`.

use std::io::{self, Write};

use anyhow::{Context, Result};

/// Writes and flushes `text` as it is.
pub fn print_raw(text: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    let written = output.write_all(text.as_bytes()).and_then(|()| output.flush());
    written.context("cannot write standard output")
}

pub fn print(line: &str) -> Result<()> {
    print_raw(&format!("{line}\n"))
}

/// Writes a line to standard error. A failure is ignored: there is nowhere left to report it.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
