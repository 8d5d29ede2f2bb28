//! K in a row on a W×H board, from the classic game to gomoku.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use super::variant::{Board, Variant};
use crate::engine::{Cell, Line, Mark, Outcome, Size, Threat, judge};

/// A board size, and how many in a row win on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape {
    size: Size,
    goal: u8,
}

impl Shape {
    pub const CLASSIC: Self = Self { size: Size::CLASSIC, goal: 3 };
    pub const FOUR_BY_FOUR: Self = Self { size: Size::square(4), goal: 4 };
    pub const FIVE_BY_FIVE: Self = Self { size: Size::square(5), goal: 4 };
    pub const GOMOKU: Self = Self { size: Size::square(15), goal: 5 };

    pub const SIDES: RangeInclusive<u8> = 3..=Size::LARGEST.columns;
    pub const GOALS: RangeInclusive<u8> = 3..=8;

    pub fn new(columns: u8, rows: u8, goal: u8) -> Option<Self> {
        let fits = Self::SIDES.contains(&columns)
            && Self::SIDES.contains(&rows)
            && Self::GOALS.contains(&goal)
            && goal <= columns.max(rows);
        fits.then_some(Self { size: Size { columns, rows }, goal })
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn goal(self) -> u8 {
        self.goal
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}x{}", self.size.columns, self.size.rows, self.goal)
    }
}

impl Variant for Shape {
    fn size(&self) -> Size {
        self.size
    }

    fn outcome(&self, board: &Board, last: Cell) -> Option<Outcome> {
        judge::judge(&board.grid, last, self.goal)
    }

    fn deciding_lines(&self, board: &Board, last: Cell) -> Vec<Line> {
        judge::runs_through(&board.grid, last, self.goal).collect()
    }

    fn threats(&self, board: &Board, mark: Mark) -> Vec<Threat> {
        judge::threats(&board.grid, mark, self.goal)
    }

    fn forks(&self, board: &Board, mark: Mark) -> Vec<Cell> {
        // For each move, the cells where it would threaten to win next.
        let mut follow_ups: BTreeMap<Cell, Vec<Cell>> = BTreeMap::new();
        for (_, [one, other]) in judge::unfinished_lines(&board.grid, mark, self.goal) {
            follow_ups.entry(one).or_default().push(other);
            follow_ups.entry(other).or_default().push(one);
        }
        follow_ups.retain(|_, cells| cells.iter().any(|&cell| cell != cells[0]));
        follow_ups.into_keys().collect()
    }
}
