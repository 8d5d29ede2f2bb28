//! The command line: reads the arguments and runs what they ask for.

mod analyze;
mod args;
mod environment;
mod file;
mod json;
mod open;
mod play;
mod puzzle;
mod queries;
mod stats;

use std::process::ExitCode;

use anyhow::Result;

use args::{Arguments, Subcommand};

use crate::{
    output::{self, is_closed_pipe, print, warn},
    store::StoreWarning,
    text::{Charset, Message, Words},
};

/// How a run ended, if not by an error. The number is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Success = 0,
    Interrupted = 1,
    BadInput = 2,
}

/// Runs the program on the process's arguments and standard streams.
pub fn run() -> ExitCode {
    // With a handler for this signal, a write past `ulimit -f` fails and does not kill the process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let result = match Arguments::read() {
        Ok(arguments) => dispatch(arguments),
        Err(error) => explain_usage(&error),
    };
    match result {
        Ok(status) => ExitCode::from(status as u8),
        // The reader has stopped reading, as `head` does, which is no failure.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            warn(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn dispatch(Arguments { command, play, display }: Arguments) -> Result<Status> {
    match command {
        None => play::run(&play, play.start(), display),
        Some(Subcommand::Puzzle(options)) => puzzle::run(&options, display),
        Some(Subcommand::Move { query, level, step, seed }) => {
            queries::best_move(&query, level, step, seed, display)
        }
        Some(Subcommand::Open(options)) => open::run(options, display),
        Some(Subcommand::Analyze { mut query, json, file }) => {
            if let Some(path) = file {
                match file::read(&path, display.charset()) {
                    Ok(moves) => query.moves.push(moves),
                    Err(problem) => return Ok(refuse(&display.words(None).message(&problem))),
                }
            }
            if json || query.batch {
                analyze::json(&query, display)
            } else {
                analyze::text(&query, display)
            }
        }
        Some(Subcommand::Stats { json: true }) => stats::json(display),
        Some(Subcommand::Stats { json: false }) => stats::text(display),
        Some(Subcommand::Completions { shell }) => {
            // Written to a buffer first, because the generator panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut args::for_completions(), "sanziqi", &mut script);
            output::print_raw(&String::from_utf8_lossy(&script))?;
            Ok(Status::Success)
        }
    }
}

/// Reports bad input on standard error.
fn refuse(problem: &str) -> Status {
    warn(&format!("error: {problem}"));
    Status::BadInput
}

fn warn_about_store(warning: StoreWarning, words: Words, charset: Charset) {
    warn(&words.message(&Message::Store(warning, charset)));
}

/// Prints what clap returns as an error: the help, the version or a usage error. A usage error
/// quotes the arguments, so control characters are escaped.
fn explain_usage(error: &clap::Error) -> Result<Status> {
    let charset = environment::charset();
    let lines: Vec<String> = error.to_string().lines().map(|line| charset.escape(line)).collect();
    if error.use_stderr() {
        warn(&lines.join("\n"));
        return Ok(Status::BadInput);
    }
    print(&lines.join("\n"))?;
    Ok(Status::Success)
}
