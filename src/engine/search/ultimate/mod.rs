//! The search for ultimate: Monte Carlo tree search on bitboards.

mod bitboard;
#[cfg(test)]
mod tests;
mod tree;

pub use bitboard::Bitboard;
pub use tree::Tree;
