//! Where alpha-beta gets its static evaluation and its move ordering.

use super::{
    alpha_beta::{MAX_EVAL, POINTS_PER_LOGIT, Score},
    board::SearchBoard,
    cell_set::{CellIndex, CellSet},
    network::Network,
};

pub enum Evaluator {
    /// The board's own sums of what each pattern is worth, which Hard plays by.
    Patterns,
    Network(Box<Network>),
}

impl Evaluator {
    /// The static evaluation, for the player to move.
    pub(super) fn evaluate(&mut self, board: &mut SearchBoard) -> Score {
        let eval = match self {
            Self::Patterns => board.evaluate(),
            Self::Network(network) => {
                let judgement = network.judge(board);
                network.value(&judgement, POINTS_PER_LOGIT)
            }
        };
        (eval + board.tie_break()).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Tells `found` how promising each of `moves` looks.
    pub(super) fn prioritise(
        &mut self,
        moves: CellSet,
        board: &mut SearchBoard,
        mut found: impl FnMut(CellIndex, i32),
    ) {
        match self {
            Self::Patterns => {
                for cell in moves.iter() {
                    found(cell, board.ordering_score(cell));
                }
            }
            Self::Network(network) => {
                let judgement = network.judge(board);
                let priority = network.priorities(&judgement, board);
                for cell in moves.iter() {
                    found(cell, priority(cell));
                }
            }
        }
    }
}
