//! Going over a game to find where it turned.

use std::time::Duration;

use super::move_review::{Fault, MoveReview};
use crate::engine::{Engine, Limit, Mark, Outcome, Position};

/// A game, and as many of its moves as have been judged. It fills in from the end, so that a proof
/// late in the game settles the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    game: Position,
    /// The game as it stood before the earliest move that is judged.
    reached: Position,
    /// The last move first.
    move_reviews: Vec<MoveReview>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Summary {
    /// The loser's move at this ply lost the game.
    Lost(usize),
    /// The same by the estimates, though the game is not proven lost there.
    Slipped(usize),
    /// No one move of the loser's threw the game away. The win is proven from the move at this ply.
    Outplayed(usize),
    /// The game was drawn, and the move at this ply let a win go.
    MissedWin(usize),
    /// No move gave anything away, but this side let a win go by repeating the position.
    Repeated(Mark),
    Faultless,
    /// The game was drawn, and neither side had a proven win.
    Even,
}

impl Review {
    pub fn new(game: Position) -> Self {
        Self { reached: game.clone(), game, move_reviews: Vec::new() }
    }

    pub fn game(&self) -> &Position {
        &self.game
    }

    /// The time for one position: at most `most`, and less in a long game.
    pub fn limit(&self, most: Duration) -> Limit {
        // Small boards are proven, and so use their time only for the first few moves.
        let whole_game = Duration::from_secs(if self.game.size().area() <= 36 { 12 } else { 4 });
        let share = most.min(whole_game / self.game.moves().len().max(1) as u32);
        // With time to spare, a busy machine still gives the same verdicts.
        Limit::repeatable(share).with_time(most.min(3 * share))
    }

    /// Judges one more move, unless `limit` is stopped meanwhile.
    pub fn advance(&mut self, engine: &mut Engine, limit: &Limit) {
        let Some(cell) = self.reached.undo() else { return };
        match MoveReview::of(&self.reached, cell, self.move_reviews.last(), engine, limit) {
            Some(move_review) if !limit.is_stopped() => self.move_reviews.push(move_review),
            _ => _ = self.reached.play(cell),
        }
    }

    /// Judges all the moves that are left.
    pub fn completed(mut self, limit: &Limit) -> Self {
        let engine = &mut Engine::default();
        (0..self.reached.moves().len()).for_each(|_| self.advance(engine, limit));
        self
    }

    pub fn is_complete(&self) -> bool {
        self.reached.moves().is_empty()
    }

    /// The moves that have been judged, in the order of play.
    pub fn move_reviews(
        &self,
    ) -> impl DoubleEndedIterator<Item = &MoveReview> + ExactSizeIterator + Clone {
        self.move_reviews.iter().rev()
    }

    pub fn move_review(&self, ply: usize) -> Option<&MoveReview> {
        self.move_reviews.get(self.game.moves().len().checked_sub(ply + 1)?)
    }

    pub fn faults(&self) -> impl DoubleEndedIterator<Item = &MoveReview> + Clone {
        self.move_reviews().filter(|move_review| move_review.fault().is_some())
    }

    pub fn count(&self, mark: Mark, fault: Fault) -> usize {
        self.move_reviews()
            .filter(|move_review| move_review.mover() == mark && move_review.fault() == Some(fault))
            .count()
    }

    /// `mark`'s chances in percent after the move at `ply`.
    pub fn chances(&self, mark: Mark, ply: usize) -> Option<u8> {
        let move_review = self.move_review(ply)?;
        Some(
            if move_review.mover() == mark {
                move_review.played_eval
            } else {
                move_review.played_eval.for_previous_mover()
            }
            .percent(),
        )
    }

    /// The fault that cost `mark` most. Of equals the last, since the earlier ones went unpunished.
    pub fn worst(&self, mark: Mark) -> Option<&MoveReview> {
        self.faults()
            .filter(|move_review| move_review.mover() == mark)
            .max_by_key(|move_review| (move_review.fault(), move_review.eval_loss()))
    }

    /// None until the review is complete.
    pub fn summary(&self) -> Option<Summary> {
        let missed_win = self.faults().find(|move_review| move_review.best_eval.is_win());
        Some(match self.game.outcome().filter(|_| self.is_complete())? {
            Outcome::Win(winner) => {
                // The loser's last slip, if they were never in the game again after it.
                let mut losers =
                    self.move_reviews().rev().filter(|move_review| move_review.mover() != winner);
                let is_turn = |move_review: &&MoveReview| {
                    move_review.fault().is_some() && move_review.played_eval.percent() < 50
                };
                match losers
                    .find(|move_review| {
                        is_turn(move_review) || move_review.played_eval.percent() >= 50
                    })
                    .filter(is_turn)
                {
                    Some(move_review) if move_review.played_eval.is_loss() => {
                        Summary::Lost(move_review.ply)
                    }
                    Some(move_review) => Summary::Slipped(move_review.ply),
                    None => {
                        let winners = self
                            .move_reviews()
                            .rev()
                            .filter(|move_review| move_review.mover() == winner);
                        Summary::Outplayed(
                            winners
                                .take_while(|move_review| move_review.played_eval.is_win())
                                .last()?
                                .ply,
                        )
                    }
                }
            }
            Outcome::Draw(_) => match (
                missed_win,
                self.move_reviews().find(|move_review| move_review.played_eval.is_win()),
            ) {
                (Some(move_review), _) => Summary::MissedWin(move_review.ply),
                (None, Some(move_review)) => Summary::Repeated(move_review.mover()),
                _ if self.faults().next().is_none() => Summary::Faultless,
                _ => Summary::Even,
            },
        })
    }
}
