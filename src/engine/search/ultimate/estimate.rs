//! A first guess at an ultimate position, which steers the search until playouts outweigh it.

use std::{array, sync::LazyLock};

use super::bitboard::Bitboard;
use crate::engine::{
    Mark,
    rules::ultimate::{ALL_PLACES, LINES, Places, has_line},
    search::bits::each,
};

/// The chance of winning a small board is multiplied by this for each mark still to be placed.
const DISCOUNT: f32 = 0.97;
/// How sharply a lead in lines turns into confidence.
const STEEPNESS: f32 = 2.0;
/// Keeps a small lead on a nearly dead board from looking decisive.
const DAMPING: f32 = 0.3;
/// What the choice of any small board is worth, on the scale of the lead.
const FREE_CHOICE: f32 = 0.3;

/// Each set of places, with its bits read as a number in base 3.
static TERNARY: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 1;
    while set < table.len() {
        table[set] = table[set >> 1] * 3 + (set & 1) as u16;
        set += 1;
    }
    table
};

/// A small board as a number in base 3, with the digit 1 for X and 2 for O.
fn table_index([x, o]: [Places; 2]) -> usize {
    usize::from(TERNARY[usize::from(x)] + 2 * TERNARY[usize::from(o)])
}

/// For every small board, each player's chance of winning it if marks fell on it at random.
static WIN_CHANCES: LazyLock<Vec<[f32; 2]>> = LazyLock::new(|| {
    let mut table = vec![[0.0; 2]; 3_usize.pow(9)];
    // Adding a mark makes a set larger, so counting down fills in a board's successors first.
    for x in (0..=ALL_PLACES).rev() {
        for o in (0..=ALL_PLACES).rev().filter(|o| x & o == 0) {
            table[table_index([x, o])] = Mark::BOTH.map(|mark| win_chance([x, o], mark, &table));
        }
    }
    table
});

/// The chance that `mark` wins a small board: the mean over every next mark of either player's.
fn win_chance(held: [Places; 2], mark: Mark, table: &[[f32; 2]]) -> f32 {
    let [x, o] = held;
    let free = ALL_PLACES & !(x | o);
    if has_line(x) || has_line(o) || free == 0 {
        return f32::from(has_line(held[mark.index()]));
    }
    let successors = each(free).flat_map(|place| [[x | (1 << place), o], [x, o | (1 << place)]]);
    let total: f32 = successors.map(|next| table[table_index(next)][mark.index()]).sum();
    DISCOUNT * total / (2 * free.count_ones()) as f32
}

/// From 0 for a loss to 1 for a win, for the player to move.
pub fn estimate(state: &Bitboard) -> f32 {
    let table = &*WIN_CHANCES;
    let boards: [[f32; 2]; 9] =
        array::from_fn(|board| table[table_index(state.small_board(board))]);
    let expected_lines = |mark: Mark| -> f32 {
        let chance = |line| each(line).map(|board| boards[board][mark.index()]).product::<f32>();
        LINES.into_iter().map(chance).sum()
    };
    let own = expected_lines(state.side_to_move());
    let opposing = expected_lines(state.side_to_move().other());
    let freedom = if state.has_free_choice() { FREE_CHOICE } else { 0.0 };
    let lead = STEEPNESS * (own - opposing) / (own + opposing + DAMPING) + freedom;
    // The softsign function, scaled to lie between 0 and 1.
    0.5 + 0.5 * lead / (1.0 + lead.abs())
}
