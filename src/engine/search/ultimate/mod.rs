//! The search for ultimate: Monte Carlo tree search on bitboards.

mod bitboard;
mod bounded;
mod estimate;
#[cfg(test)]
mod tests;
mod tree;

pub use bitboard::Bitboard;
pub use tree::Tree;
