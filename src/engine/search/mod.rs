//! The searches. Each knows one kind of board and nothing about levels.

mod bits;
mod math;
mod mnk;
mod retrograde;
mod ultimate;

pub(super) use math::sigmoid;
pub(super) use mnk::{CellIndex, Model, Prover, SearchBoard, Searcher, Situation};
pub(super) use retrograde::{Solution, SolvedMove};
pub(super) use ultimate::{Bitboard, Tree};
