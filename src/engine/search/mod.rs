//! The searches. Each knows one kind of board and nothing about levels.

mod bits;
mod retrograde;
mod rows;
mod ultimate;

pub(super) use retrograde::{Key, Solution, SolvedMove};
pub(super) use rows::{Field, Prover, Searcher, Spot, Urgency};
pub(super) use ultimate::{Bitboard, Tree};
