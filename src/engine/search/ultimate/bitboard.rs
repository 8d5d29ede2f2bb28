//! An ultimate position packed for the search. Tests check its moves against [`Position`]'s.

use crate::engine::{
    Cell, Mark, Position, Region,
    rules::ultimate::{ALL_PLACES, Places, cell_at, completions, has_line, place_of},
    search::bits::each,
};

/// A small board and a place in it, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move(u8);

impl Move {
    fn new(board: usize, place: usize) -> Self {
        Self(((board << 4) | place) as u8)
    }

    /// From 0 to 80.
    pub fn index(self) -> usize {
        9 * self.board() + self.place()
    }

    fn board(self) -> usize {
        usize::from(self.0 >> 4)
    }

    fn place(self) -> usize {
        usize::from(self.0 & 0xf)
    }

    pub fn cell(self) -> Cell {
        cell_at(self.board(), self.place())
    }
}

#[derive(Clone, Copy)]
pub struct Bitboard {
    /// For each player, their places in each small board.
    held: [[Places; 9]; 2],
    /// For each player, the small boards that they have won.
    won: [Places; 2],
    /// The small boards that are neither won nor full; none once the game is over.
    pub(super) open: Places,
    /// The small boards that the next move may go in; none once the game is over.
    pub(super) playable: Places,
    pub to_move: Mark,
}

impl Bitboard {
    pub fn of(position: &Position) -> Self {
        let mut state = Self {
            held: [[0; 9]; 2],
            won: [0; 2],
            open: ALL_PLACES,
            playable: ALL_PLACES,
            to_move: Mark::X,
        };
        for &cell in position.moves() {
            state.play(Move::new(Region::number(cell), place_of(cell)));
        }
        state
    }

    pub fn is_over(&self) -> bool {
        self.playable == 0
    }

    pub fn held(&self, mark: Mark, board: usize) -> Places {
        self.held[mark.index()][board]
    }

    pub fn won(&self, mark: Mark) -> Places {
        self.won[mark.index()]
    }

    pub fn winner(&self) -> Option<Mark> {
        let last_mover = self.to_move.other();
        has_line(self.won[last_mover.index()]).then_some(last_mover)
    }

    pub fn moves(self) -> impl Iterator<Item = Move> + Clone {
        each(self.playable)
            .flat_map(move |board| each(self.free(board)).map(move |place| Move::new(board, place)))
    }

    pub fn after(mut self, mv: Move) -> Self {
        self.play(mv);
        self
    }

    pub fn play(&mut self, mv: Move) {
        let mover = self.to_move.index();
        let board = mv.board();
        self.held[mover][board] |= 1 << mv.place();
        if has_line(self.held[mover][board]) {
            self.won[mover] |= 1 << board;
            self.open = if has_line(self.won[mover]) { 0 } else { self.open & !(1 << board) };
        } else if self.free(board) == 0 {
            self.open &= !(1 << board);
        }
        let sent_to = self.open & (1 << mv.place());
        self.playable = if sent_to == 0 { self.open } else { sent_to };
        self.to_move = self.to_move.other();
    }

    pub fn would_take_board(&self, mark: Mark, mv: Move) -> bool {
        self.winning_places(mark, mv.board()) & (1 << mv.place()) != 0
    }

    /// Whether the player to move can end the game with a win.
    pub fn can_win_now(&self) -> bool {
        let deciding_boards = completions(self.won[self.to_move.index()]) & self.playable;
        each(deciding_boards).any(|board| self.winning_places(self.to_move, board) != 0)
    }

    pub fn free(&self, board: usize) -> Places {
        ALL_PLACES & !(self.held[0][board] | self.held[1][board])
    }

    /// The free places with which `mark` would win a small board.
    pub fn winning_places(&self, mark: Mark, board: usize) -> Places {
        completions(self.held[mark.index()][board]) & self.free(board)
    }
}
