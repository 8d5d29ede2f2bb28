//! The searches. Each knows one kind of board and nothing about levels.

mod bits;
mod bounded;
mod math;
mod mnk;
mod question;
mod retrograde;
mod ultimate;

pub(super) use bounded::plain_wins_within;
pub(super) use math::sigmoid;
pub(super) use mnk::{BoundedSearch, CellIndex, Model, Prover, SearchBoard, Searcher, Situation};
pub(super) use question::{Breadth, WinWithin};
pub(super) use retrograde::{Solution, SolvedMove};
pub(super) use ultimate::{Bitboard, Tree, wins_within};
