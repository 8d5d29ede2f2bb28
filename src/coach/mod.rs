//! The coach. It puts questions to the engine, and its answers are data, which `text` words.
//!
//! Each folder knows only those before it, and opens with the type to read first.
//!
//! | Folder | Type | What it says |
//! | --- | --- | --- |
//! | [`facts`] | [`facts::Reason`] | What a move does, read from the board with no search |
//! | [`hint`] | [`hint::Hint`] | Which move is best, and what it leads to |
//! | [`review`] | [`review::Review`] | Where a game turned |
//! | [`practice`] | [`practice::Task`] | A lesson's or a puzzle's question, and the ruling on a move |

pub mod facts;
pub mod hint;
pub mod practice;
pub mod review;
#[cfg(test)]
mod tests;
