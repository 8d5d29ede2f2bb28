//! Ultimate: nine small boards, where each move picks the board for the reply.

use std::array;

use super::{
    grid::Grid,
    judge::{self, DrawCause, Outcome},
    region::{Region, RegionState},
    variant::{Board, IllegalMove, Variant},
};
use crate::engine::{Cell, Line, Mark, Size};

/// A set of the nine places on a 3×3 board, one bit each in reading order.
pub type Places = u16;

pub const ALL_PLACES: Places = 0o777;
pub const LINES: [Places; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set of places, those that would give it a line. A set that has one gets them all.
static COMPLETIONS: [Places; 512] = {
    let mut table = [0; 512];
    let mut i = 0;
    while i < table.len() * LINES.len() {
        let set = i / LINES.len();
        let missing = LINES[i % LINES.len()] & !(set as Places);
        match missing.count_ones() {
            0 => table[set] = ALL_PLACES,
            1 => table[set] |= missing,
            _ => {}
        }
        i += 1;
    }
    table
};

pub fn completions(places: Places) -> Places {
    COMPLETIONS[usize::from(places & ALL_PLACES)]
}

pub fn has_line(places: Places) -> bool {
    completions(places) == ALL_PLACES
}

/// A cell's place within its small board, which is also the board that it sends the reply to.
pub fn place_of(cell: Cell) -> usize {
    Size::CLASSIC.index(Cell::new(cell.column() % 3, cell.row() % 3))
}

pub fn cell_at(board: usize, place: usize) -> Cell {
    let (board, place) = (Size::CLASSIC.cell(board), Size::CLASSIC.cell(place));
    Cell::new(board.column() * 3 + place.column(), board.row() * 3 + place.row())
}

fn centre_of(board: usize) -> Cell {
    cell_at(board, 4)
}

/// How a small board was closed, if it has been.
fn closed_state(big_board: &Board, board: usize) -> Option<RegionState> {
    let corner = cell_at(board, 0);
    let held = Mark::BOTH.map(|mark| {
        let row = |i| big_board.grid.held_in_row(mark, corner.row() + i) >> corner.column() & 0o7;
        (row(0) | row(1) << 3 | row(2) << 6) as Places
    });
    let winner = Mark::BOTH.into_iter().find(|mark| has_line(held[mark.index()]));
    winner.map(RegionState::Won).or((held[0] | held[1] == ALL_PLACES).then_some(RegionState::Full))
}

/// The one small board that the next move must go in, unless any open one will do.
fn required_board(big_board: &Board) -> Option<usize> {
    big_board
        .moves
        .last()
        .copied()
        .map(place_of)
        .filter(|&board| closed_state(big_board, board).is_none())
}

/// The lines of won boards that pass through the board of `last`, on a 3×3 grid of boards.
fn lines_of_boards(big_board: &Board, last: Cell) -> Vec<Line> {
    let mut boards = Grid::new(Size::CLASSIC);
    for board in 0..9 {
        if let Some(RegionState::Won(mark)) = closed_state(big_board, board) {
            boards.set(Size::CLASSIC.cell(board), Some(mark));
        }
    }
    judge::runs_through(&boards, Size::CLASSIC.cell(Region::number(last)), 3).collect()
}

pub(super) struct Ultimate;

impl Variant for Ultimate {
    fn size(&self) -> Size {
        Size::square(9)
    }

    fn judge(&self, big_board: &Board, last: Cell) -> Option<Outcome> {
        // Only a move that closes its small board can end the game.
        closed_state(big_board, Region::number(last))?;
        if !lines_of_boards(big_board, last).is_empty() {
            return Some(Outcome::Win(big_board.to_move().other()));
        }
        let all_closed = (0..9).all(|board| closed_state(big_board, board).is_some());
        all_closed.then_some(Outcome::Draw(DrawCause::NoMoves))
    }

    fn deciding_lines(&self, big_board: &Board, last: Cell) -> Vec<Line> {
        let centre = |board| centre_of(Size::CLASSIC.index(board));
        let lines = lines_of_boards(big_board, last).into_iter();
        lines.map(|line| Line { from: centre(line.from), to: centre(line.to) }).collect()
    }

    fn check_move(&self, big_board: &Board, cell: Cell) -> Result<(), IllegalMove> {
        let board = Region::number(cell);
        match required_board(big_board) {
            Some(required) if required == board => Ok(()),
            Some(required) => Err(IllegalMove::WrongBoard { centre: centre_of(required) }),
            None if closed_state(big_board, board).is_some() => Err(IllegalMove::ClosedBoard),
            None => Ok(()),
        }
    }

    fn regions(&self, big_board: &Board) -> Vec<Region> {
        let required = required_board(big_board);
        let regions: [Region; 9] = array::from_fn(|board| {
            let playable = required.is_none_or(|r| r == board);
            let open = if playable { RegionState::Playable } else { RegionState::Waiting };
            Region {
                centre: centre_of(board),
                state: closed_state(big_board, board).unwrap_or(open),
            }
        });
        regions.to_vec()
    }
}
