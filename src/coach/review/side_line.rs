//! Side lines: the moves that a player tries in a review, in place of the game's own.

use std::iter;

use super::{Review, move_review::MoveReview, place::Place, position_review::PositionReview};
use crate::{
    coach::hint::{Hint, planner::Planner},
    engine::{Cell, Engine, Limit, Position},
};

impl Review {
    /// The moves of the line that leaves the game after `ply` moves.
    pub fn side_line(&self, ply: usize) -> &[Cell] {
        self.side_lines.get(&ply).map_or(&[], |line| &line.moves)
    }

    /// Each side line in the order of the game, with the number of moves that come before it.
    pub fn side_lines(&self) -> impl DoubleEndedIterator<Item = (usize, &[Cell])> {
        self.side_lines.iter().map(|(&ply, line)| (ply, line.moves.as_slice()))
    }

    /// The move that leads to `place`, if there is such a place.
    pub fn cell_at(&self, place: Place) -> Option<Cell> {
        match place.depth.checked_sub(1) {
            Some(index) => self.side_line(place.ply).get(index).copied(),
            None => self.game().moves().get(place.ply.checked_sub(1)?).copied(),
        }
    }

    /// The place one move on: along the side line if there is one, and otherwise along the game.
    pub fn next(&self, place: Place) -> Option<Place> {
        let in_game = place.is_in_game().then(|| Place::in_game(place.ply + 1));
        iter::once(place.deeper()).chain(in_game).find(|&next| self.cell_at(next).is_some())
    }

    pub fn position_at(&self, place: Place) -> Position {
        let mut position = self.game().at_ply(place.ply);
        for &cell in self.side_line(place.ply).iter().take(place.depth) {
            position = position.after(cell).unwrap_or(position);
        }
        position
    }

    /// Plays the legal move `cell` at `place`, and returns where that leads. A move that is not the
    /// next of the game or of the side line replaces the rest of the side line.
    pub fn play(&mut self, place: Place, cell: Cell) -> Place {
        let next_in_game = Place::in_game(place.ply + 1);
        if place.is_in_game() && self.cell_at(next_in_game) == Some(cell) {
            return next_in_game;
        }
        if self.cell_at(place.deeper()) != Some(cell) {
            let line = self.side_lines.entry(place.ply).or_default();
            line.moves.truncate(place.depth);
            line.position_reviews.truncate(place.depth);
            line.moves.push(cell);
        }
        place.deeper()
    }

    /// None until that move has been judged.
    pub fn move_that_led_to(&self, place: Place) -> Option<MoveReview<'_>> {
        let previous = place.previous()?;
        let before = self.position_review(previous)?;
        MoveReview::new(
            previous.moves(),
            self.cell_at(place)?,
            before,
            self.position_review(place)?,
        )
    }

    /// The best move at `place`, once it has been reviewed.
    pub fn hint_at(&self, place: Place) -> Option<&Hint> {
        self.position_review(place)?.hint.as_ref()
    }

    /// The place after the first side move that is not judged. That waits for the game's review, or
    /// the verdict would depend on how far the review had got.
    pub fn unjudged_place(&self) -> Option<Place> {
        if !self.is_complete() {
            return None;
        }
        self.side_lines.iter().find_map(|(&ply, line)| {
            let judged = Place { ply, depth: line.position_reviews.len() };
            (judged.depth < line.moves.len()).then(|| judged.deeper())
        })
    }

    /// Judges one side move, if one is waiting. What it shows is passed back along the line and into
    /// the game, for as long as that changes an eval.
    pub fn judge_side_move(&mut self, limit: &Limit) {
        let planner = &mut Planner { engine: &mut Engine::default(), limit };
        let Some(mut place) = self.unjudged_place() else { return };
        let mut position = self.position_at(place);
        let line = self.side_lines.entry(place.ply).or_default();
        line.position_reviews.push(PositionReview::of(&position, planner));

        while let Some(cell) = position.undo()
            && let Some(previous) = place.previous()
            && let Some(mut after) = self.position_review(place).cloned()
            && let Some(before) = self.position_review_mut(previous)
        {
            let old_eval = before.eval;
            before.judge(&position, cell, &mut after, planner);
            let has_changed = before.eval != old_eval;
            // Two reviews cannot be borrowed at once, so the later one was changed in a copy.
            if let Some(stored) = self.position_review_mut(place) {
                *stored = after;
            }
            if !has_changed {
                break;
            }
            place = previous;
        }
    }

    /// Takes over the side lines of an `earlier` stage of the same game, to be judged afresh.
    pub fn copy_side_lines(&mut self, earlier: &Self) {
        for (ply, moves) in earlier.side_lines() {
            let mut place = Place::in_game(ply);
            for &cell in moves {
                place = self.play(place, cell);
            }
        }
    }

    fn position_review(&self, place: Place) -> Option<&PositionReview> {
        match place.depth.checked_sub(1) {
            Some(index) => self.side_lines.get(&place.ply)?.position_reviews.get(index),
            None => self.position_reviews.get(self.game().moves().len().checked_sub(place.ply)?),
        }
    }

    fn position_review_mut(&mut self, place: Place) -> Option<&mut PositionReview> {
        let plies_from_end = self.game().moves().len().checked_sub(place.ply)?;
        match place.depth.checked_sub(1) {
            Some(index) => self.side_lines.get_mut(&place.ply)?.position_reviews.get_mut(index),
            None => self.position_reviews.get_mut(plies_from_end),
        }
    }
}
