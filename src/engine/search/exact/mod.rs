//! The exact solvers. They estimate nothing: an answer is a proof, or the budget has run out.

pub mod bounded;
mod bounded_mnk;
mod bounded_ultimate;
mod line_sets;
mod prover;
mod retrograde;

pub use bounded::{Breadth, WinWithin, wins_within};
pub use bounded_mnk::BoundedSearch;
pub use prover::Prover;
pub use retrograde::{Solution, SolvedMove};
