//! The reviews of this run, so that no game is worked out twice.

use std::collections::HashMap;

use crate::engine::{Position, Review};

#[derive(Default)]
pub struct Reviews(HashMap<Position, Review>);

impl Reviews {
    /// As much of the review of `game` as has been done.
    pub fn of(&self, game: &Position) -> Review {
        self.0.get(game).cloned().unwrap_or_else(|| Review::new(game.clone()))
    }

    pub fn keep(&mut self, review: &Review) {
        self.0.insert(review.game().clone(), review.clone());
    }
}
