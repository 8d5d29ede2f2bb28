//! The searches for K in a row: an exact prover for small boards and alpha-beta for any.
//!
//! Patterns carry their gomoku names whatever K is. A "five" wins, a "four" is one mark short
//! of that, and an "open four" can be completed in two places, so it cannot be stopped. A "three"
//! is one mark short of a four, and an "open three" one mark short of an open four.

mod alpha_beta;
mod board;
mod bounded;
mod cell_set;
mod forcing;
mod history;
mod line_sets;
mod move_stack;
pub mod network;
mod parameters;
mod patterns;
mod profile;
mod prospect;
mod prover;
mod pruning;
mod root;
#[cfg(any(test, feature = "train"))]
pub mod samples;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod vcf;
mod vct;

pub use alpha_beta::Searcher;
pub use board::SearchBoard;
pub use bounded::BoundedSearch;
pub use cell_set::CellIndex;
pub use parameters::Parameters;
pub use profile::ThreatKind;
pub use prospect::Prospect;
pub use prover::Prover;
pub use tactics::has_win;
