//! An analysis cut down to what a person can take in on a large board.

use super::eval::Eval;
use crate::{
    coach::facts::{annotations::Annotations, danger::Danger},
    engine::{Analysis, Cell, Mark, Position},
};

/// A board of up to this many cells has room to show every move's eval, and needs no overview.
const SMALL_AREA: usize = 25;
const BEST_MOVES: usize = 3;
/// How much of the expected play is listed.
const LISTED_PLIES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Overview {
    pub mover: Mark,
    /// The eval of the position, for the mover.
    pub standing: Eval,
    /// The best first. A losing move is here only if all lose.
    pub best: Vec<(Cell, Eval)>,
    /// There are more moves than those, and all of them lose.
    pub others_lose: bool,
    /// The start of the expected play.
    pub line: Vec<Cell>,
    pub danger: Option<Danger>,
}

impl Overview {
    /// Returns `None` on a small board, and if the game is over.
    pub fn of(position: &Position, analysis: &Analysis) -> Option<Self> {
        if position.size().area() <= SMALL_AREA {
            return None;
        }
        let best_cell = analysis.best()?;
        let best: Vec<(Cell, Eval)> = Eval::of_each_move(analysis)
            .filter(|&(cell, eval)| cell == best_cell || !eval.is_loss())
            .take(BEST_MOVES)
            .collect();
        let &(_, best_eval) = best.first()?;
        let standing = match analysis.value() {
            Some(value) => Eval::Proven(value),
            // Even if the best move is proven to draw, an unproven move might win.
            None => best_eval.as_estimate(),
        };
        let playable = analysis.playable().count();
        let others_lose = playable == best.len() && playable < analysis.moves().count();
        let line = analysis.line().iter().copied().take(LISTED_PLIES).collect();
        let danger = Danger::in_analysis(position, analysis);
        Some(Self { mover: position.to_move(), standing, best, others_lose, line, danger })
    }

    pub fn annotations(&self) -> Annotations {
        let marked = self.danger.as_ref().map(Danger::annotations).unwrap_or_default();
        let starred = self.best.iter().map(|&(cell, _)| cell).collect();
        // The expected line is not drawn: its numbers would pass for the ranks of these moves.
        Annotations { starred, ..marked }
    }
}
