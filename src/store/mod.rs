//! What is remembered between runs: menu choices, unfinished and finished games, and progress.

mod disk;
mod folder;
mod format;
mod game_list;
mod history;
mod progress_file;
mod seen_games;
mod statistics;
#[cfg(test)]
mod tests;
mod trend;
mod unsaved;
mod warning;
mod worker;

pub use folder::Folder;
pub use game_list::{Filter, GameInfo, GameList, ListedGame};
pub use statistics::{FinishedGame, Group, Statistics, Tally};
pub use trend::{Measure, Trend};
pub use warning::StoreWarning;
pub use worker::{Report, Store};
