//! The names that every subcommand's JSON shares.

use crate::engine::{Mark, Outcome};

/// The `status` field for a game that has this outcome, or none yet.
pub fn status_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "playing",
        Some(Outcome::Win(Mark::X)) => "x-won",
        Some(Outcome::Win(Mark::O)) => "o-won",
        Some(Outcome::Draw(_)) => "draw",
    }
}

pub fn mark_name(mark: Mark) -> &'static str {
    if mark == Mark::X { "x" } else { "o" }
}
