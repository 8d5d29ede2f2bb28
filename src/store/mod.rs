//! What is remembered between runs: menu choices, the unfinished game and finished games.

mod disk;
mod folder;
mod format;
mod history;

mod statistics;
#[cfg(test)]
mod tests;
mod worker;

pub use folder::{Folder, StoreWarning};

pub use statistics::{Finished, Group, Statistics, Tally};
pub use worker::{Report, Store};
