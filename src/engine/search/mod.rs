//! The searches. Each knows one kind of board and nothing about levels.

mod bits;
mod exact;
mod math;
pub(super) mod mnk;
pub(super) mod network;
pub(super) mod parameters;
mod table;
pub(super) mod ultimate;

pub(super) use exact::{BoundedSearch, Prover, Solution, SolvedMove, wins_within};
pub(crate) use exact::{Breadth, WinWithin};
pub(super) use math::{logit, sigmoid};
pub(super) use mnk::{CellIndex, SearchBoard, Searcher, has_win};
pub(super) use ultimate::{Bitboard, Tree};
