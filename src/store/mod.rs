//! What is remembered between runs: menu choices, the unfinished game and finished games.

mod disk;
mod folder;
mod format;
mod history;
mod records;
mod statistics;
#[cfg(test)]
mod tests;
mod worker;

pub use folder::{Folder, StoreWarning};
pub use records::{Change, Choice, Finished, GameId, GameRecord, Saved, Settings};
pub use statistics::{Statistics, Tally};
pub use worker::{Report, Store};
