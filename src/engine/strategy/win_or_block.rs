//! Win or block, which is Medium: take a win, or else stop the opponent's. It looks no further.

use std::cmp::Reverse;

use super::{random, traits::top_scoring};
use crate::engine::{
    Cell, Outcome, Position, Random, Shape,
    search::{CellIndex, SearchBoard},
};

/// On a large board, the move is one of this many that do most for the mover's own lines.
const MEDIUM_CHOICES: usize = 3;

/// For the 3×3 games.
pub fn on_small_board(position: &Position) -> Vec<Cell> {
    top_scoring(position.legal_moves().into_iter().map(|cell| (cell, score(position, cell))))
}

/// What a move does at once, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ImmediateEffect {
    Loses,
    Nothing,
    Blocks,
    Wins,
}

pub fn immediate_effect(position: &Position, cell: Cell) -> ImmediateEffect {
    let mover = position.to_move();
    let threats = position.threats(mover.other());
    match position.after(cell).and_then(|next| next.outcome()) {
        Some(Outcome::Win(winner)) if winner == mover => ImmediateEffect::Wins,
        Some(Outcome::Win(_)) => ImmediateEffect::Loses,
        _ if threats.iter().any(|threat| threat.cell == cell) => ImmediateEffect::Blocks,
        _ => ImmediateEffect::Nothing,
    }
}

/// Ranks a move by what it does at once, then (in misère) by how few losing cells it leaves.
pub fn score(position: &Position, cell: Cell) -> (ImmediateEffect, Reverse<usize>) {
    let mover = position.to_move();
    let losing_cells = position.after(cell).map_or(0, |next| next.losing_cells(mover).len());
    (immediate_effect(position, cell), Reverse(losing_cells))
}

/// For K in a row beyond 3×3, where an open four is as good as a win.
pub fn on_large_board(shape: Shape, position: &Position) -> Vec<Cell> {
    let board = SearchBoard::new(shape, position, Random::from_seed(0));
    let own = position.to_move();
    let opposing = own.other();
    let near = random::near_marks(position).into_iter().map(CellIndex::of).collect();
    let by_priority = [
        board.winning_cells(own),
        board.winning_cells(opposing),
        board.open_fours(own),
        board.open_fours(opposing),
        best_attacks(near, &board),
    ];
    let cells = by_priority.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default();
    cells.into_iter().map(CellIndex::to_cell).collect()
}

/// The few of `cells` that do most for the mover's own lines.
fn best_attacks(mut cells: Vec<CellIndex>, board: &SearchBoard) -> Vec<CellIndex> {
    cells.sort_by_key(|&cell| Reverse(board.attack_score(cell)));
    // Ties stay in, or the top left of the board would be favoured.
    if let Some(&last_choice) = cells.get(MEDIUM_CHOICES - 1) {
        let min_score = board.attack_score(last_choice);
        cells.retain(|&cell| board.attack_score(cell) >= min_score);
    }
    cells
}
