//! The searches. Each knows one kind of board and nothing about levels.

mod bits;
mod bounded;
mod math;
mod mnk;
mod retrograde;
mod ultimate;
mod win_within;

pub(super) use bounded::wins_within;
pub(super) use math::sigmoid;
pub(super) use mnk::{
    BoundedSearch, CellIndex, Model, Prover, SearchBoard, Searcher, Situation, has_win,
};
pub(super) use retrograde::{Solution, SolvedMove};
pub(super) use ultimate::{Bitboard, Tree};
pub(super) use win_within::{Breadth, WinWithin};
