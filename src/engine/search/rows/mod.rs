//! The searches for K in a row: an exact prover for small boards and alpha-beta for any.
//!
//! Patterns carry their gomoku names whatever K is. A "five" wins, a "four" is one mark short
//! of that, and an "open four" can be completed in two places, so it cannot be stopped.

mod alpha_beta;
mod field;
mod needs;
mod patterns;
mod prover;
mod root;
mod spots;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod weights;

pub use alpha_beta::Searcher;
pub use field::Field;
pub use prover::Prover;
pub use spots::Spot;
pub use tactics::Urgency;
