//! What is remembered between runs: menu choices, unfinished and finished games, and progress.

mod disk;
mod folder;
mod format;
mod history;
mod progress_file;
mod recorded_game;
pub mod slots;
mod statistics;
#[cfg(test)]
mod tests;
mod trend;
mod unsaved;
mod warning;
mod worker;

pub use folder::Folder;
pub use recorded_game::RecordedGame;
pub use statistics::{Filter, Group, Statistics, Tally};
pub use trend::{Measure, Trend};
pub use warning::StoreWarning;
pub use worker::{Report, Store};
