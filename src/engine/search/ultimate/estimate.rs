//! A first guess at an ultimate position, which steers the search until playouts outweigh it.

use std::{array, sync::LazyLock};

use super::bitboard::Bitboard;
use crate::engine::{
    Mark,
    rules::ultimate::{ALL_PLACES, LINES, Places, has_line},
    search::bits::each,
};

/// A win that needs one more mark is worth this much of one that does not.
const DISCOUNT: f32 = 0.97;
/// How sharply a lead in lines turns into confidence.
const STEEPNESS: f32 = 2.0;
/// Keeps a small lead on a nearly dead board from looking decisive.
const DAMPING: f32 = 0.3;
/// What the choice of any small board is worth, on the scale of the lead.
const FREE_CHOICE: f32 = 0.3;

/// Each set of places, with its bits read as a number in base 3.
static TERNARY: [u16; 512] = {
    let (mut table, mut set) = ([0; 512], 1);
    while set < table.len() {
        table[set] = table[set >> 1] * 3 + (set & 1) as u16;
        set += 1;
    }
    table
};

fn table_index([x, o]: [Places; 2]) -> usize {
    usize::from(TERNARY[usize::from(x)] + 2 * TERNARY[usize::from(o)])
}

/// For every small board, each player's chance of winning it if marks fell on it at random.
static WIN_CHANCES: LazyLock<Vec<[f32; 2]>> = LazyLock::new(|| {
    let mut odds = vec![[0.0; 2]; 3_usize.pow(9)];
    // Counting down meets each board after all those that can follow it.
    let sets = || (0..=ALL_PLACES).rev();
    for (x, o) in sets().flat_map(|x| sets().map(move |o| (x, o))).filter(|(x, o)| x & o == 0) {
        let free = ALL_PLACES & !(x | o);
        let is_decided = has_line(x) || has_line(o) || free == 0;
        odds[table_index([x, o])] = array::from_fn(|player| {
            if is_decided {
                return f32::from(has_line([x, o][player]));
            }
            let next = each(free).flat_map(|place| [[x | 1 << place, o], [x, o | 1 << place]]);
            let total: f32 = next.map(|board| odds[table_index(board)][player]).sum();
            DISCOUNT * total / (2 * free.count_ones()) as f32
        });
    }
    odds
});

/// From 0 for a loss to 1 for a win, for the player to move.
pub fn estimate(state: &Bitboard) -> f32 {
    let table = &*WIN_CHANCES;
    let boards: [[f32; 2]; 9] =
        array::from_fn(|board| table[table_index(state.small_board(board))]);
    let lines = |mark: Mark| -> f32 {
        let chance = |line| each(line).map(|board| boards[board][mark.index()]).product::<f32>();
        LINES.into_iter().map(chance).sum()
    };
    let (own, opposing) = (lines(state.to_move()), lines(state.to_move().other()));
    let freedom = if state.has_free_choice() { FREE_CHOICE } else { 0.0 };
    let lead = STEEPNESS * (own - opposing) / (own + opposing + DAMPING) + freedom;
    0.5 + 0.5 * lead / (1.0 + lead.abs())
}
