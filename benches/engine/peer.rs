//! 5x4x4 on bitboards for the `minimax` crate, which is the yardstick for proof speed.

use std::sync::LazyLock;

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};

const COLUMNS: i32 = 5;
const ROWS: i32 = 4;
const GOAL: i32 = 4;
const CELLS: u8 = (COLUMNS * ROWS) as u8;

static LINES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let bit = |x, y| {
        ((0..COLUMNS).contains(&x) && (0..ROWS).contains(&y)).then(|| 1 << (y * COLUMNS + x))
    };
    let line = move |x: i32, y: i32, (dx, dy): (i32, i32)| {
        (0..GOAL).map(|i| bit(x + i * dx, y + i * dy)).sum::<Option<u32>>()
    };
    let starts = (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y)));
    starts
        .flat_map(|(x, y)| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| line(x, y, step)))
        .flatten()
        .collect()
});

#[derive(Clone, Copy, Default)]
struct Board {
    mover: u32,
    waiter: u32,
}

struct InARow;

impl Game for InARow {
    type S = Board;
    type M = u8;

    fn generate_moves(board: &Board, moves: &mut Vec<u8>) -> Option<Winner> {
        Self::get_winner(board).or_else(|| {
            moves.extend((0..CELLS).filter(|cell| (board.mover | board.waiter) >> cell & 1 == 0));
            None
        })
    }

    fn apply(board: &mut Board, cell: u8) -> Option<Board> {
        Some(Board { mover: board.waiter, waiter: board.mover | 1 << cell })
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        if LINES.iter().any(|line| line & !board.waiter == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        ((board.mover | board.waiter).count_ones() == u32::from(CELLS)).then_some(Winner::Draw)
    }

    fn zobrist_hash(board: &Board) -> u64 {
        let mixed = (u64::from(board.mover) << 32 | u64::from(board.waiter))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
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
    let mut search =
        IterativeSearch::new(InARow, IterativeOptions::new().with_table_byte_size(64 << 20));
    search.set_max_depth(CELLS);
    search.choose_move(&Board::default());
    search.root_value()
}
