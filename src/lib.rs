//! Tic-tac-toe for the terminal, from 3×3 to gomoku, with an opponent at your level and a coach.
//!
//! [`engine`] is the game as a library, and [`run`] is the whole `sanziqi` program.

pub mod engine;
#[cfg(any(test, feature = "train"))]
#[doc(hidden)]
pub mod train;

mod app;
mod cli;
mod coach;
mod input;
mod language;
mod menu_rows;
mod notation;
mod output;
mod plain;
mod screens;
mod session;
mod store;
mod terminal;
mod text;
mod widgets;

pub use cli::run;
