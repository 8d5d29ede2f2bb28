//! The reviews of this run, so that no game is worked out twice.

use std::collections::HashMap;

use crate::{coach::review::Review, engine::Position};

#[derive(Default)]
pub struct Reviews(HashMap<Position, Review>);

impl Reviews {
    /// None until some of it has been done.
    pub fn kept(&self, game: &Position) -> Option<&Review> {
        self.0.get(game)
    }

    /// As much of the review of `game` as has been done.
    pub fn of(&self, game: &Position) -> Review {
        if let Some(kept) = self.kept(game) {
            return kept.clone();
        }
        let mut review = Review::new(game.clone());
        if let Some(earlier) = self.latest_stage_of(game) {
            review.copy_side_lines(earlier);
        }
        review
    }

    /// The last review that was made of `game` while it was still being played.
    fn latest_stage_of(&self, game: &Position) -> Option<&Review> {
        let is_stage = |review: &&Review| {
            let earlier = review.game();
            let has_same_start = earlier.played_plies().start == game.played_plies().start;
            earlier.rules() == game.rules()
                && has_same_start
                && game.moves().starts_with(earlier.moves())
        };
        self.0.values().filter(is_stage).max_by_key(|review| review.game().moves().len())
    }

    pub fn keep(&mut self, review: &Review) {
        self.0.insert(review.game().clone(), review.clone());
    }
}
