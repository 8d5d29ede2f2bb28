//! The searches. Each knows one kind of board and nothing about levels.

mod bits;
mod exact;
mod math;
pub(super) mod mnk;
pub(super) mod network;
pub(super) mod parameters;
mod table;
pub(super) mod ultimate;

pub(super) use exact::{
    BoundedSearch, Breadth, Prover, Solution, SolvedMove, WinWithin, wins_within,
};
pub(super) use math::{logit, sigmoid};
pub(super) use mnk::{CellIndex, SearchBoard, Searcher, has_win};
pub(super) use ultimate::{Bitboard, Tree};
