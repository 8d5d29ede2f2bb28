//! Going over a game to find where it turned.

pub mod fault;
pub mod flaw;
pub mod move_review;
pub mod place;
mod position_review;
mod side_line;
pub mod summary;

use std::{collections::BTreeMap, time::Duration};

use fault::Fault;
use move_review::MoveReview;
use place::Place;
use position_review::PositionReview;

use super::hint::planner::Planner;
use crate::engine::{Cell, Engine, Limit, Mark, Position};

/// The work that all the moves of a game share, as [`Limit::work`] counts it.
const TIME_PER_GAME: Duration = Duration::from_secs(4);
/// A small board is allowed more, because only its first few moves take long to prove.
const TIME_PER_SMALL_GAME: Duration = Duration::from_secs(12);
const SMALL_AREA: usize = 36;

/// A game, and as many of its moves as have been reviewed. It fills in from the end, so that a
/// proof late in the game settles the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    game: Position,
    /// The next position to be reviewed. It steps back with the review.
    position: Position,
    /// The end of the game first.
    pub(super) position_reviews: Vec<PositionReview>,
    /// By the number of the game's moves that come before them.
    pub(super) side_lines: BTreeMap<usize, SideLine>,
}

/// The moves that the player has tried in place of one of the game's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct SideLine {
    pub moves: Vec<Cell>,
    /// Of the position after each move, as far as the moves have been judged.
    pub position_reviews: Vec<PositionReview>,
}

impl Review {
    pub fn new(game: Position) -> Self {
        let position = game.clone();
        Self { game, position, position_reviews: Vec::new(), side_lines: BTreeMap::new() }
    }

    pub fn game(&self) -> &Position {
        &self.game
    }

    /// The limit for one position: the work of `max_time`, and less in a long game.
    pub fn limit(&self, max_time: Duration) -> Limit {
        let is_small = self.game.size().area() <= SMALL_AREA;
        let whole_game = if is_small { TIME_PER_SMALL_GAME } else { TIME_PER_GAME };
        let moves = self.game.moves().len().max(1) as u32;
        Limit::work(max_time.min(whole_game / moves))
    }

    /// Reviews one more position of the game, unless `limit` is stopped meanwhile. Each starts
    /// from empty tables, so no verdict depends on what was searched before, or was cut short.
    pub fn advance(&mut self, limit: &Limit) {
        let Some(ply) = self.positions_left().checked_sub(1) else { return };
        let planner = &mut Planner { engine: &mut Engine::default(), limit };
        let position = self.position.without_old_moves();
        let mut review = PositionReview::of(&position, planner);
        if let Some(after) = self.position_reviews.last_mut() {
            review.judge(&position, self.game.moves()[ply], after, planner);
        }
        // Otherwise the undo would copy the table of repetitions that the two positions share.
        drop(position);
        if !limit.is_stopped() {
            self.position_reviews.push(review);
            self.position.undo();
        }
    }

    /// Reviews all the moves that are left.
    pub fn completed(mut self, limit: &Limit) -> Self {
        for _ in 0..self.positions_left() {
            self.advance(limit);
        }
        self
    }

    /// Whether every move of the game itself has been reviewed.
    pub fn is_complete(&self) -> bool {
        self.positions_left() == 0
    }

    fn positions_left(&self) -> usize {
        self.game.moves().len() + 1 - self.position_reviews.len()
    }

    pub fn moves_reviewed(&self) -> usize {
        self.position_reviews.len().saturating_sub(1)
    }

    /// The moves that have been reviewed, in the order of play.
    pub fn move_reviews(&self) -> impl DoubleEndedIterator<Item = MoveReview<'_>> {
        (self.positions_left()..self.game.moves().len()).filter_map(|ply| self.move_review(ply))
    }

    pub fn move_review(&self, ply: usize) -> Option<MoveReview<'_>> {
        self.move_that_led_to(Place::in_game(ply + 1))
    }

    pub(super) fn moves_by(&self, mark: Mark) -> impl DoubleEndedIterator<Item = MoveReview<'_>> {
        self.move_reviews().filter(move |review| review.mover() == mark)
    }

    pub fn faults(&self) -> impl DoubleEndedIterator<Item = MoveReview<'_>> {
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
}
