//! Ultimate in the bounded search. A branch ends where the attacker has too few moves left to fill
//! any line of small boards.

use std::array;

use super::bounded::{Node, WinWithin};
use crate::engine::{
    Mark,
    rules::ultimate::{LINES, has_line},
    search::{Bitboard, bits::each, ultimate::bitboard::Move},
};

/// Stands for the number of moves to a win that is impossible. It is more than a game can last.
const NEVER: u32 = 100;

impl Node for Bitboard {
    type Move = Move;

    fn to_move(&self) -> Mark {
        self.to_move
    }

    fn answer_at_once(&self, question: WinWithin) -> Option<bool> {
        let attacker = question.attacker;
        if self.is_over() {
            Some(self.winner() == Some(attacker))
        } else if moves_needed(self, attacker) > question.turns(self.to_move).into() {
            Some(false)
        } else if self.can_win_now() {
            Some(self.to_move == attacker)
        } else {
            None
        }
    }

    fn candidates(&self) -> impl Iterator<Item = Move> + use<> {
        self.moves()
    }

    fn search_after<T>(&mut self, mv: Move, search: impl FnOnce(&mut Self) -> T) -> Option<T> {
        Some(search(&mut self.after(mv)))
    }
}

/// The fewest moves in which `mark` could win, if it could play anywhere and met no defence.
fn moves_needed(state: &Bitboard, mark: Mark) -> u32 {
    let per_board: [u32; 9] = array::from_fn(|board| moves_to_take_board(state, mark, board));
    let per_line = LINES.iter().map(|&line| each(line).map(|board| per_board[board]).sum());
    per_line.min().unwrap_or(NEVER)
}

fn moves_to_take_board(state: &Bitboard, mark: Mark, board: usize) -> u32 {
    let held = Mark::BOTH.map(|mark| state.held(mark, board));
    let own = held[mark.index()];
    let opposing = held[mark.other().index()];
    if has_line(opposing) {
        return NEVER;
    }
    let open_lines = LINES.iter().filter(|&line| line & opposing == 0);
    open_lines.map(|line| (line & !own).count_ones()).min().unwrap_or(NEVER)
}
