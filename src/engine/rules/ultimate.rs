//! Ultimate: nine small boards, where each move picks the board for the reply.
//!
//! The small boards, and the places within each, are numbered from 0 to 8 in reading order.

use super::{
    region::{Region, RegionState},
    variant::{Board, IllegalMove, Variant},
};
use crate::engine::{Cell, DrawCause, Line, Mark, Outcome, Size, grid::Grid, judge};

/// A set of the nine places on a 3×3 board, one bit each in reading order.
pub type Places = u16;

pub const ALL_PLACES: Places = 0o777;
/// The rows, columns and diagonals. Each octal digit is a row, and the last is the top one.
pub const LINES: [Places; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

const CENTRE: usize = 4;

/// [`completions`] for every set of places.
static COMPLETIONS: [Places; 512] = {
    let mut table = [0; 512];
    let mut set = 0;
    while set < table.len() {
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !(set as Places);
            match missing.count_ones() {
                0 => table[set] = ALL_PLACES,
                1 => table[set] |= missing,
                _ => {}
            }
            line += 1;
        }
        set += 1;
    }
    table
};

/// The places that would each give `places` a line: all nine, if it has a line already.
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
    let board = Size::CLASSIC.cell(board);
    let place = Size::CLASSIC.cell(place);
    Cell::new(board.column() * 3 + place.column(), board.row() * 3 + place.row())
}

fn centre_of(board: usize) -> Cell {
    cell_at(board, CENTRE)
}

/// How a small board was closed, if it has been.
fn closed_state(big_board: &Board, board: usize) -> Option<RegionState> {
    let corner = cell_at(board, 0);
    let [x, o] = Mark::BOTH.map(|mark| {
        let row = |down| {
            let columns = big_board.grid.held_in_row(mark, corner.row() + down);
            (columns >> corner.column()) & 0b111
        };
        (row(0) | (row(1) << 3) | (row(2) << 6)) as Places
    });
    if has_line(x) {
        Some(RegionState::Won(Mark::X))
    } else if has_line(o) {
        Some(RegionState::Won(Mark::O))
    } else if x | o == ALL_PLACES {
        Some(RegionState::Full)
    } else {
        None
    }
}

/// The one small board that the next move must go in, unless any open one will do.
fn required_board(big_board: &Board) -> Option<usize> {
    let sent_to = place_of(*big_board.moves.last()?);
    closed_state(big_board, sent_to).is_none().then_some(sent_to)
}

/// A 3×3 grid with the winner's mark for each small board that is won.
fn won_boards(big_board: &Board) -> Grid {
    let mut boards = Grid::new(Size::CLASSIC);
    for board in 0..9 {
        if let Some(RegionState::Won(mark)) = closed_state(big_board, board) {
            boards.set(Size::CLASSIC.cell(board), Some(mark));
        }
    }
    boards
}

pub(super) struct Ultimate;

impl Variant for Ultimate {
    fn size(&self) -> Size {
        Size::square(9)
    }

    fn outcome(&self, big_board: &Board, last: Cell) -> Option<Outcome> {
        // Only a move that closes its small board can end the game.
        closed_state(big_board, Region::number(last))?;
        if let Some(outcome) = judge::judge(&won_boards(big_board), Region::on_grid(last), 3) {
            return Some(outcome);
        }
        let all_closed = (0..9).all(|board| closed_state(big_board, board).is_some());
        all_closed.then_some(Outcome::Draw(DrawCause::NoMoves))
    }

    fn deciding_lines(&self, big_board: &Board, last: Cell) -> Vec<Line> {
        let centre = |board| centre_of(Size::CLASSIC.index(board));
        let boards = won_boards(big_board);
        let lines = judge::runs_through(&boards, Region::on_grid(last), 3);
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
        let region = |board| {
            let state = match closed_state(big_board, board) {
                Some(closed) => closed,
                None if required.is_none() || required == Some(board) => RegionState::Playable,
                None => RegionState::Waiting,
            };
            Region { centre: centre_of(board), state }
        };
        (0..9).map(region).collect()
    }
}
