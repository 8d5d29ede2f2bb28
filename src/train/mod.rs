//! The tools that make the engine's weights and tuned numbers. See `docs/training.md`.
//!
//! They are built only with the `train` feature, and are no part of the public interface.

mod calibrate;
mod fit;
mod game;
mod log;
mod matches;
mod player;
mod record;
mod self_play;
mod sprt;
mod spsa;
#[cfg(test)]
mod tests;

use anyhow::Result;
use clap::Parser;

/// Makes the weights and the tuned numbers of sanziqi's engine
#[derive(Parser)]
enum Command {
    /// Record games of Expert against itself
    SelfPlay(self_play::Options),
    /// Fit a network to recorded games
    Fit(fit::Options),
    /// Tune a search's numbers
    Spsa(spsa::Options),
    /// Compare the chances that analysis tells with the scores that follow
    Calibrate(calibrate::Options),
    /// Play two builds or settings against each other, until SPRT decides
    Match(matches::Options),
}

/// Runs the command that the process's arguments name.
pub fn run() -> Result<()> {
    println!("{}", Command::parse().run()?);
    Ok(())
}

impl Command {
    /// Returns what the command found.
    fn run(self) -> Result<String> {
        match self {
            Self::SelfPlay(options) => self_play::run(&options),
            Self::Fit(options) => fit::run(&options),
            Self::Spsa(options) => spsa::run(&options),
            Self::Calibrate(options) => calibrate::run(&options),
            Self::Match(options) => matches::run(&options),
        }
    }
}
