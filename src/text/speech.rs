//! The board in short sentences, for those who cannot see it.

use super::{Message, Wording};
use crate::engine::{Cell, Consequence, Mark, Position, RegionState};

/// A part of the board.
#[derive(Clone, Copy)]
pub enum Place {
    Whole,
    /// The row or the column of this cell.
    Row(Cell),
    Column(Cell),
    Cell(Cell),
    /// The cells one step from this one, and two.
    Beside(Cell),
    TwoFrom(Cell),
    SmallBoard(Cell),
}

pub trait SpeechWording {
    /// Each side that has marks in `place`, with their cells.
    fn contents(&self, place: Place, marks: &[(Mark, Vec<Cell>)]) -> String;
    fn consequence(&self, consequence: Consequence) -> String;
    fn game_so_far(&self, position: &Position) -> String;
    /// `winner` is none if it is full.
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

    fn marks(self, position: &Position) -> Vec<(Mark, Vec<Cell>)> {
        let held = |mark| {
            position
                .cells()
                .filter(move |&it| self.contains(it) && position.mark_at(it) == Some(mark))
        };
        Mark::BOTH
            .into_iter()
            .map(|mark| (mark, Vec::from_iter(held(mark))))
            .filter(|(_, cells)| !cells.is_empty())
            .collect()
    }
}

impl dyn Wording {
    pub fn place(&self, place: Place, position: &Position) -> String {
        self.contents(place, &place.marks(position))
    }

    /// The game, and then a line for each row or small board that is not empty.
    pub fn board(&self, position: &Position) -> Vec<String> {
        let unless_empty =
            |place: Place| (!place.marks(position).is_empty()).then(|| self.place(place, position));
        let regions = position.regions();
        let small_boards = regions.iter().map(|region| match region.state {
            RegionState::Won(mark) => Some(self.finished_board(region.centre, Some(mark))),
            RegionState::Full => Some(self.finished_board(region.centre, None)),
            _ => unless_empty(Place::SmallBoard(region.centre)),
        });
        let rows = position.cells().filter(|cell| cell.column() == 0 && regions.is_empty());
        let parts = rows.map(|first| unless_empty(Place::Row(first))).chain(small_boards);
        [self.game_so_far(position)].into_iter().chain(parts.flatten()).collect()
    }

    /// `played`, and what that last move of `position` did.
    pub fn announcement(&self, played: &Message, position: &Position) -> String {
        let consequences =
            Consequence::of_last_move(position).into_iter().map(|it| self.consequence(it));
        self.join(&Vec::from_iter([self.message(played)].into_iter().chain(consequences)))
    }
}
