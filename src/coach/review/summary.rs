//! What decided a game that has been reviewed.

use super::{Review, move_review::MoveReview};
use crate::{
    coach::hint::eval::Eval,
    engine::{Mark, Outcome},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Summary {
    /// The loser's move at this ply is proven to have lost the game.
    Lost(usize),
    /// Of the loser's faults that were never made good, the one at this ply cost most.
    Slipped(usize),
    /// No one move of the loser's threw the game away. The win is proven from the move at this ply.
    Outplayed(usize),
    /// The game was drawn, and the move at this ply let a win go.
    MissedWin(usize),
    /// No move gave anything away, but this side let a win go by repeating the position.
    Repeated(Mark),
    /// The game was drawn, and no move was a fault.
    Faultless,
    /// The game was drawn with faults, but neither side had a proven win.
    Even,
}

impl Review {
    /// What decided the game, once it is over and the review is complete.
    pub fn summary(&self) -> Option<Summary> {
        if !self.is_complete() || self.moves_reviewed() == 0 {
            return None;
        }
        match self.game().outcome()? {
            Outcome::Win(winner) => self.summary_of_win(winner),
            Outcome::Draw(_) => Some(self.summary_of_draw()),
        }
    }

    /// `mark`'s fault that the summary names, or else that cost most. A tie goes to the last, as
    /// earlier ones went unpunished.
    pub fn worst_fault(&self, mark: Mark) -> Option<MoveReview<'_>> {
        let deciding = match self.summary() {
            Some(Summary::Lost(ply) | Summary::Slipped(ply) | Summary::MissedWin(ply)) => Some(ply),
            _ => None,
        };
        let faults = self.faults().filter(|review| review.mover() == mark);
        faults
            .max_by_key(|review| (Some(review.ply) == deciding, review.fault(), review.eval_loss()))
    }

    fn summary_of_win(&self, winner: Mark) -> Option<Summary> {
        // A fault decided the game only if the loser stayed behind from then on.
        let behind = self
            .moves_by(winner.other())
            .rev()
            .take_while(|review| review.played_eval.percent() < Eval::EVEN);
        let faults: Vec<MoveReview> =
            behind.filter(|review| review.fault().is_some() && review.is_costly()).collect();
        match faults.first() {
            Some(last) if last.played_eval.is_loss() => Some(Summary::Lost(last.ply)),
            Some(_) => {
                Some(Summary::Slipped(faults.iter().max_by_key(|fault| fault.eval_loss())?.ply))
            }
            None => {
                let backwards = self.moves_by(winner).rev();
                let earliest_win =
                    backwards.take_while(|review| review.played_eval.is_win()).last()?;
                Some(Summary::Outplayed(earliest_win.ply))
            }
        }
    }

    fn summary_of_draw(&self) -> Summary {
        if let Some(missed) = self.faults().find(|review| review.best_eval.is_win()) {
            Summary::MissedWin(missed.ply)
        } else if let Some(winning) = self.move_reviews().find(|review| review.played_eval.is_win())
        {
            Summary::Repeated(winning.mover())
        } else if self.faults().next().is_none() {
            Summary::Faultless
        } else {
            Summary::Even
        }
    }
}
