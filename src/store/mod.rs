//! What is remembered between runs: menu choices, unfinished and finished games, and progress.

mod disk;
mod folder;
mod format;
mod history;
mod progress_file;
mod seen_games;
mod statistics;
#[cfg(test)]
mod tests;
mod unsaved;
mod warning;
mod worker;

pub use folder::Folder;
pub use statistics::{FinishedGame, Group, Statistics, Tally};
pub use warning::StoreWarning;
pub use worker::{Report, Store};
