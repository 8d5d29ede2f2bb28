//! Playing by the tips, to hold the lessons and the cards to their words.

use std::cmp::Reverse;

use super::*;
use crate::coach::practice::tip::{Tip, open_lines};

impl Tip {
    /// The moves that are left once each tip of `card` that can be followed has been, in order.
    pub(super) fn follow(card: &[Self], position: &Position) -> Vec<Cell> {
        let mut moves = position.legal_moves();
        for &tip in card {
            if moves.len() == 1 {
                break;
            }
            let chosen = choose(tip, position, &moves);
            if !chosen.is_empty() {
                moves = chosen;
            }
        }
        moves
    }

    /// The legal moves that follow this tip.
    pub(super) fn moves(self, position: &Position) -> Vec<Cell> {
        choose(self, position, &position.legal_moves())
    }
}

fn choose(tip: Tip, position: &Position, moves: &[Cell]) -> Vec<Cell> {
    let mut chosen = moves.to_vec();
    if tip == Tip::Build {
        // Of equals, the cell nearest the centre is taken.
        let centre = position.size().centre();
        let strength = |&cell: &Cell| (open_lines(position, cell), Reverse(cell.distance(centre)));
        let best = moves.iter().map(strength).max();
        chosen.retain(|cell| Some(strength(cell)) == best);
    } else {
        chosen.retain(|&cell| tip.allows(position, cell));
    }
    chosen
}
