//! Going over a game to find where it turned.

use std::time::Duration;

use super::{
    eval::Eval,
    move_review::{Fault, MoveReview},
};
use crate::engine::{Engine, Limit, Mark, Outcome, Position};

/// The time that all the moves of a game share.
const TIME_PER_GAME: Duration = Duration::from_secs(4);
/// A small board is allowed more, because only its first few moves take long to prove.
const TIME_PER_SMALL_GAME: Duration = Duration::from_secs(12);
const SMALL_AREA: usize = 36;

/// A game, and as many of its moves as have been reviewed. It fills in from the end, so that a
/// proof late in the game settles the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    game: Position,
    /// The game before the next move to be reviewed. It steps back with the review.
    position: Position,
    /// The last move first.
    move_reviews: Vec<MoveReview>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Summary {
    /// The loser's move at this ply is proven to have lost the game.
    Lost(usize),
    /// The loser's move at this ply is estimated, but not proven, to have lost the game.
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
    pub fn new(game: Position) -> Self {
        let mut position = game.clone();
        position.undo();
        Self { game, position, move_reviews: Vec::new() }
    }

    pub fn game(&self) -> &Position {
        &self.game
    }

    /// The limit for one position: at most `max_time`, and less in a long game.
    pub fn limit(&self, max_time: Duration) -> Limit {
        let is_small = self.game.size().area() <= SMALL_AREA;
        let whole_game = if is_small { TIME_PER_SMALL_GAME } else { TIME_PER_GAME };
        let moves = self.game.moves().len().max(1) as u32;
        let share = max_time.min(whole_game / moves);
        // The clock allows extra, so that even a busy machine reaches the node limit first and
        // gives the same verdicts.
        Limit::repeatable(share).with_time(max_time.min(3 * share))
    }

    /// Reviews one more move, unless `limit` is stopped meanwhile.
    pub fn advance(&mut self, engine: &mut Engine, limit: &Limit) {
        let Some(ply) = self.moves_left().checked_sub(1) else { return };
        let cell = self.game.moves()[ply];
        let next = self.move_reviews.last();
        // The short position must be dropped before the undo, or that would copy their shared table.
        let reviewed =
            MoveReview::of(&self.position.without_old_moves(), ply, cell, next, engine, limit);
        if let Some(move_review) = reviewed
            && !limit.is_stopped()
        {
            self.move_reviews.push(move_review);
            self.position.undo();
        }
    }

    /// Reviews all the moves that are left.
    pub fn completed(mut self, limit: &Limit) -> Self {
        let mut engine = Engine::default();
        for _ in 0..self.moves_left() {
            self.advance(&mut engine, limit);
        }
        self
    }

    pub fn is_complete(&self) -> bool {
        self.moves_left() == 0
    }

    fn moves_left(&self) -> usize {
        self.game.moves().len() - self.move_reviews.len()
    }

    /// The moves that have been reviewed, in the order of play.
    pub fn move_reviews(
        &self,
    ) -> impl DoubleEndedIterator<Item = &MoveReview> + ExactSizeIterator + Clone {
        self.move_reviews.iter().rev()
    }

    pub fn move_review(&self, ply: usize) -> Option<&MoveReview> {
        let plies_from_end = self.game.moves().len().checked_sub(ply + 1)?;
        self.move_reviews.get(plies_from_end)
    }

    fn moves_by(&self, mark: Mark) -> impl DoubleEndedIterator<Item = &MoveReview> {
        self.move_reviews().filter(move |review| review.mover() == mark)
    }

    pub fn faults(&self) -> impl DoubleEndedIterator<Item = &MoveReview> + Clone {
        self.move_reviews().filter(|review| review.fault().is_some())
    }

    pub fn count(&self, mark: Mark, fault: Fault) -> usize {
        self.moves_by(mark).filter(|review| review.fault() == Some(fault)).count()
    }

    /// `mark`'s chances in percent after the move at `ply`.
    pub fn chances(&self, mark: Mark, ply: usize) -> Option<u8> {
        let review = self.move_review(ply)?;
        let for_mover = review.played_eval.percent();
        Some(if review.mover() == mark { for_mover } else { 100 - for_mover })
    }

    /// The fault that cost `mark` most. A tie goes to the last, as earlier ones went unpunished.
    pub fn worst_fault(&self, mark: Mark) -> Option<&MoveReview> {
        let faults = self.faults().filter(|review| review.mover() == mark);
        faults.max_by_key(|review| (review.fault(), review.eval_loss()))
    }

    /// What decided the game, once it is over and the review is complete.
    pub fn summary(&self) -> Option<Summary> {
        if !self.is_complete() {
            return None;
        }
        match self.game.outcome()? {
            Outcome::Win(winner) => self.summary_of_win(winner),
            Outcome::Draw(_) => Some(self.summary_of_draw()),
        }
    }

    fn summary_of_win(&self, winner: Mark) -> Option<Summary> {
        // A fault decided the game only if the loser stayed behind from then on.
        let last_fault = self
            .moves_by(winner.other())
            .rev()
            .take_while(|review| review.played_eval.percent() < Eval::EVEN)
            .find(|review| review.fault().is_some());
        match last_fault {
            Some(fault) if fault.played_eval.is_loss() => Some(Summary::Lost(fault.ply)),
            Some(fault) => Some(Summary::Slipped(fault.ply)),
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
