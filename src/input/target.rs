//! What a click can hit.

use jiff::civil::Date;

use super::{direction::Direction, keymap::Command};
use crate::{coach::review::place::Place, engine::Cell, store::Filter};

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Cell),
    /// A row of a list, counted from 0.
    Row(usize),
    /// The arrow beside a row's value.
    Arrow(usize, Direction),
    /// The move of a side line that leads to this place.
    SideMove(Place),
    /// A day in the week of daily puzzles.
    Day(Date),
    Tab(Tab),
    Command(Command),
    /// A line of the Help page. A click closes Help and runs the command.
    HelpRow(Command),
}

impl Target {
    /// In a menu: the row that was clicked, and the command that does the same there.
    pub fn in_menu(self) -> Option<(usize, Command)> {
        match self {
            Self::Row(row) => Some((row, Command::Confirm)),
            Self::Arrow(row, direction) => Some((row, Command::Move(direction))),
            _ => None,
        }
    }
}

/// A tab of Your games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// Charts of progress, over a list of the games.
    Games(Filter),
    Statistics,
}
