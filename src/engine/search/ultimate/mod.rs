//! The search for ultimate: Monte Carlo tree search on bitboards, guided by a network.

pub mod bitboard;
pub mod features;
pub mod network;
mod parameters;
#[cfg(test)]
mod tests;
mod tree;

pub use bitboard::Bitboard;
pub use parameters::Parameters;
pub use tree::Tree;
