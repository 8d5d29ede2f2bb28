//! 5x4x4 on bitboards for the `minimax` crate, which is the yardstick for proof speed.

use std::sync::LazyLock;

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};

const COLUMNS: i32 = 5;
const ROWS: i32 = 4;
const GOAL: i32 = 4;
const CELLS: u8 = (COLUMNS * ROWS) as u8;

/// Every winning line, as a bitboard.
static LINES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut lines = Vec::new();
    for x in 0..COLUMNS {
        for y in 0..ROWS {
            let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
            lines.extend(directions.into_iter().filter_map(|direction| line(x, y, direction)));
        }
    }
    lines
});

/// The line that starts at `x`, `y`, or `None` if it runs off the board.
fn line(x: i32, y: i32, (dx, dy): (i32, i32)) -> Option<u32> {
    let bit = |x, y| {
        let is_on_board = (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y);
        is_on_board.then(|| 1 << (y * COLUMNS + x))
    };
    (0..GOAL).map(|step| bit(x + step * dx, y + step * dy)).sum()
}

/// Each side's cells, one bit a cell.
#[derive(Clone, Copy, Default)]
struct Board {
    to_move: u32,
    just_moved: u32,
}

struct InARow;

impl Game for InARow {
    type S = Board;
    type M = u8;

    fn generate_moves(board: &Board, moves: &mut Vec<u8>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(board) {
            return Some(winner);
        }
        let taken = board.to_move | board.just_moved;
        moves.extend((0..CELLS).filter(|cell| taken & (1 << cell) == 0));
        None
    }

    fn apply(board: &mut Board, cell: u8) -> Option<Board> {
        Some(Board { to_move: board.just_moved, just_moved: board.to_move | (1 << cell) })
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        if LINES.iter().any(|line| line & !board.just_moved == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        let is_full = (board.to_move | board.just_moved).count_ones() == u32::from(CELLS);
        is_full.then_some(Winner::Draw)
    }

    fn zobrist_hash(board: &Board) -> u64 {
        // Fibonacci hashing: the multiplier is 2^64 divided by the golden ratio.
        let both_sides = (u64::from(board.to_move) << 32) | u64::from(board.just_moved);
        let mixed = both_sides.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 32)
    }
}

/// A proof needs no estimates.
impl Evaluator for InARow {
    type G = Self;

    fn evaluate(&self, _: &Board) -> Evaluation {
        0
    }
}

pub fn solve_5x4x4() -> Evaluation {
    let options = IterativeOptions::new().with_table_byte_size(64 * 1024 * 1024);
    let mut search = IterativeSearch::new(InARow, options);
    search.set_max_depth(CELLS);
    search.choose_move(&Board::default());
    search.root_value()
}
