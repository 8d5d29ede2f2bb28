//! The board in short sentences, for those who cannot see it.

use super::{Message, Wording};
use crate::engine::{Cell, Consequence, Mark, Position, Region, RegionState};

/// A part of the board.
#[derive(Clone, Copy)]
pub enum Place {
    Whole,
    /// The row that this cell is in.
    Row(Cell),
    /// The column that this cell is in.
    Column(Cell),
    Cell(Cell),
    /// The cells one step from this one.
    Beside(Cell),
    /// The cells two steps from this one.
    TwoFrom(Cell),
    /// The small board with this centre.
    SmallBoard(Cell),
}

pub trait SpeechWording {
    /// What is in `place`, given each side that has marks there and their cells.
    fn contents(&self, place: Place, marks: &[(Mark, Vec<Cell>)]) -> String;
    fn consequence(&self, consequence: Consequence) -> String;
    fn game_so_far(&self, position: &Position) -> String;
    /// A small board that `winner` took, or that filled up with no winner.
    fn finished_board(&self, centre: Cell, winner: Option<Mark>) -> String;
}

impl Place {
    fn contains(self, cell: Cell) -> bool {
        match self {
            Self::Whole => true,
            Self::Row(other) => cell.row() == other.row(),
            Self::Column(other) => cell.column() == other.column(),
            Self::Cell(other) => cell == other,
            Self::Beside(other) => cell.distance(other) == 1,
            Self::TwoFrom(other) => cell.distance(other) == 2,
            Self::SmallBoard(centre) => cell.distance(centre) <= 1,
        }
    }

    /// Each side that has marks here, with their cells.
    fn marks(self, position: &Position) -> Vec<(Mark, Vec<Cell>)> {
        let mut marks = Vec::new();
        for mark in Mark::BOTH {
            let cells: Vec<_> = position
                .cells()
                .filter(|&cell| self.contains(cell) && position.mark_at(cell) == Some(mark))
                .collect();
            if !cells.is_empty() {
                marks.push((mark, cells));
            }
        }
        marks
    }

    fn is_empty(self, position: &Position) -> bool {
        self.marks(position).is_empty()
    }
}

impl dyn Wording {
    pub fn describe_place(&self, place: Place, position: &Position) -> String {
        self.contents(place, &place.marks(position))
    }

    /// The game, and then a line for each row or small board that is not empty.
    pub fn describe_board(&self, position: &Position) -> Vec<String> {
        let mut lines = vec![self.game_so_far(position)];
        let small_boards = position.regions();
        if small_boards.is_empty() {
            let rows = position.cells().filter(|cell| cell.column() == 0).map(Place::Row);
            for row in rows.filter(|row| !row.is_empty(position)) {
                lines.push(self.describe_place(row, position));
            }
        }
        for Region { centre, state } in small_boards {
            let place = Place::SmallBoard(centre);
            match state {
                RegionState::Won(mark) => lines.push(self.finished_board(centre, Some(mark))),
                RegionState::Full => lines.push(self.finished_board(centre, None)),
                RegionState::Playable | RegionState::Waiting => {
                    if !place.is_empty(position) {
                        lines.push(self.describe_place(place, position));
                    }
                }
            }
        }
        lines
    }

    /// `played`, which announces the last move of `position`, and then what that move did.
    pub fn announcement(&self, played: &Message, position: &Position) -> String {
        let mut sentences = vec![self.message(played)];
        for consequence in Consequence::of_last_move(position) {
            sentences.push(self.consequence(consequence));
        }
        self.join(&sentences)
    }
}
