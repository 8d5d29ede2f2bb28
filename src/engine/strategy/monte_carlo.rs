//! Playing ultimate.

use super::traits::{LINE_LENGTH, Strategy, top_scoring};
use crate::engine::{
    Analysis, Cell, Position, Random, Value,
    limit::{Budget, OutOfBudget},
    search::{Bitboard, Tree, WinWithin, sigmoid, wins_within},
};

/// Hard's whole allowance: a few hundred playouts.
const HARD_NODES: u64 = 2_000;

/// Once the best move is proven, this many more nodes go into the other moves.
const NODES_AFTER_PROOF: u64 = 60_000;

/// Turns the mean result of a move's playouts into log-odds. It is fitted to games of Expert
/// against itself.
const LOGIT_PER_MEAN: f64 = 5.0;

#[derive(Default)]
pub struct MonteCarlo {
    /// The last search's tree, and the moves that led to its root.
    previous: Option<(Vec<Cell>, Tree)>,
}

impl MonteCarlo {
    /// The tree for `position`: what can be reused of the previous one, or else a new one.
    fn tree(&mut self, position: &Position, random: Random) -> &mut Tree {
        let root = Bitboard::of(position);
        let tree = self.reuse_tree(position, root).unwrap_or_else(|| Tree::new(root, random));
        let (_, tree) = self.previous.insert((position.moves().to_vec(), tree));
        tree
    }

    fn reuse_tree(&mut self, position: &Position, root: Bitboard) -> Option<Tree> {
        let (previous_moves, tree) = self.previous.take()?;
        // A review goes backwards, one move at a time.
        if let Some(&[undone]) = previous_moves.strip_prefix(position.moves()) {
            return tree.with_parent(root, undone);
        }
        let played_since = position.moves().strip_prefix(previous_moves.as_slice())?;
        tree.subtree(played_since)
    }
}

impl Strategy for MonteCarlo {
    fn medium(&self, position: &Position) -> Vec<Cell> {
        let board = Bitboard::of(position);
        let mover = position.to_move();
        top_scoring(board.moves().map(|mv| {
            let next = board.after(mv);
            let wins = next.winner().is_some();
            let is_safe = !next.can_win_now();
            let takes = board.would_take_board(mover, mv);
            let blocks = board.would_take_board(mover.other(), mv);
            (mv.cell(), (wins, is_safe, takes, blocks))
        }))
    }

    fn hard(&self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        budget.capped(HARD_NODES, |budget| Self::default().expert(position, budget, random))
    }

    fn expert(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        let tree = self.tree(position, random);
        tree.grow_until(budget, Tree::choice_is_clear);
        Analysis::new(tree.rated_moves()).best().into_iter().collect()
    }

    fn wins_within(
        &mut self,
        position: &Position,
        question: WinWithin,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        wins_within(&mut Bitboard::of(position), question, budget)
    }

    fn analyze(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        let tree = self.tree(position, Random::from_seed(0));
        tree.grow_until(budget, Tree::is_proven);
        budget.capped(NODES_AFTER_PROOF, |budget| tree.grow_until(budget, |_| false));
        let chance = |cell| {
            let lead = f64::from(tree.mean(cell)?) - 0.5;
            Some(sigmoid(lead * LOGIT_PER_MEAN))
        };
        let mut analysis = Analysis::new(tree.rated_moves()).with_estimates(chance);
        analysis.line = analysis.best().map(|best| tree.line(best)).unwrap_or_default();
        if analysis.value().and_then(Value::plies).is_none() {
            analysis.line.truncate(LINE_LENGTH);
        }
        analysis
    }
}
