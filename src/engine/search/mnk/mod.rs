//! K in a row: the board that its searches share, alpha-beta and the search for wins by threats.
//!
//! Patterns carry their gomoku names whatever K is. A "five" wins, a "four" is one mark short
//! of that, and an "open four" can be completed in two places, so it cannot be stopped. A "three"
//! is one mark short of a four, and an "open three" one mark short of an open four.

mod alpha_beta;
mod board;
mod cell_set;
mod forcing;
mod history;
pub mod line;
mod move_stack;
pub mod network;
mod parameters;
mod patterns;
mod profile;
mod prospect;
mod pruning;
mod root;
#[cfg(any(test, feature = "train"))]
pub mod samples;
mod score;
mod tactics;
#[cfg(test)]
mod tests;
mod vcf;
mod vct;

pub use alpha_beta::Searcher;
pub use board::SearchBoard;
pub use cell_set::{CellIndex, CellSet};
pub use parameters::Parameters;
pub use patterns::LinePattern;
pub use profile::ThreatKind;
pub use prospect::Prospect;
pub use tactics::{PLIES_TO_LOSE_TO_DOUBLE, PLIES_TO_LOSE_TO_FOUR, Situation, has_win};
