//! The searches. Each knows one kind of board and nothing about levels.

mod bits;
mod bounded;
mod math;
pub(super) mod mnk;
pub(super) mod network;
pub(super) mod parameters;
mod retrograde;
pub(super) mod ultimate;

pub(super) use bounded::{Breadth, WinWithin, wins_within};
pub(super) use math::{logit, sigmoid};
pub(super) use mnk::{BoundedSearch, CellIndex, Prover, SearchBoard, Searcher, has_win};
pub(super) use retrograde::{Solution, SolvedMove};
pub(super) use ultimate::{Bitboard, Tree};
