//! Playing ultimate.

use super::traits::{Strategy, highest};
use crate::engine::{
    Analysis, Cell, Position, Random,
    limit::Budget,
    search::{Bitboard, Tree},
};

/// Hard's whole allowance: a few hundred playouts.
const HARD_NODES: u64 = 2_000;

/// Once the best move is proven, this much more goes into the other moves.
const NODES_AFTER_PROOF: u64 = 60_000;

pub struct MonteCarlo;

impl Strategy for MonteCarlo {
    fn medium(&self, position: &Position) -> Vec<Cell> {
        let board = Bitboard::of(position);
        let mover = position.to_move();
        highest(board.moves().map(|mv| {
            let next = board.after(mv);
            let wins = next.winner().is_some();
            let is_safe = !next.can_win_now();
            let takes = board.would_take_board(mover, mv);
            let blocks = board.would_take_board(mover.other(), mv);
            (mv.cell(), (wins, is_safe, takes, blocks))
        }))
    }

    fn hard(&self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        budget.capped(HARD_NODES, |budget| self.expert(position, budget, random))
    }

    fn expert(&self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        let mut tree = Tree::new(Bitboard::of(position), random);
        tree.grow_until(budget, Tree::choice_is_clear);
        Analysis::new(tree.ratings()).best().into_iter().collect()
    }

    fn analyze(&self, position: &Position, budget: &mut Budget) -> Analysis {
        let mut tree = Tree::new(Bitboard::of(position), Random::from_seed(0));
        tree.grow_until(budget, Tree::is_proven);
        budget.capped(NODES_AFTER_PROOF, |budget| tree.grow_until(budget, |_| false));
        Analysis::new(tree.ratings())
    }
}
