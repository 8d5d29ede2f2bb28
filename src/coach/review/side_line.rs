//! Side lines: the moves that a player tries in a review, in place of the game's own. No try
//! changes the review of the game.

use std::iter;

use super::{Review, move_review::MoveReview, place::Place, position_review::PositionReview};
use crate::{
    coach::hint::{Hint, planner::Planner},
    engine::{Cell, Engine, Limit, Position},
};

/// The moves that the player has tried in place of one of the game's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct SideLine {
    moves: Vec<Cell>,
    /// As far as the moves have been judged.
    tries: Vec<Try>,
    /// The line follows a proven win, and grows until the game is over.
    shows_win: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Try {
    /// A copy in which this move has been judged.
    before: PositionReview,
    after: PositionReview,
}

impl SideLine {
    pub fn is_judged(&self) -> bool {
        self.tries.len() == self.moves.len()
    }

    fn cut(&mut self, depth: usize) {
        self.moves.truncate(depth);
        self.tries.truncate(depth);
        self.shows_win = false;
    }
}

impl Review {
    /// The moves of the line that leaves the game after `ply` moves.
    pub fn side_line(&self, ply: usize) -> &[Cell] {
        self.side_lines.get(&ply).map_or(&[], |line| &line.moves)
    }

    /// Whether the coach has played that line, to show a win.
    pub fn shows_win(&self, ply: usize) -> bool {
        self.side_lines.get(&ply).is_some_and(|line| line.shows_win)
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
            line.cut(place.depth);
            line.moves.push(cell);
        }
        place.deeper()
    }

    /// Makes the side line go on from `place` with the proven win whose line starts with `moves`.
    pub fn play_win(&mut self, place: Place, moves: &[Cell]) {
        let line = self.side_lines.entry(place.ply).or_default();
        line.cut(place.depth);
        line.moves.extend(moves);
        line.shows_win = true;
    }

    /// None until that move has been judged.
    pub fn move_that_led_to(&self, place: Place) -> Option<MoveReview<'_>> {
        let previous = place.previous()?;
        let before = match self.try_at(place) {
            Some(tried) => &tried.before,
            None => self.position_review(previous)?,
        };
        MoveReview::new(previous.moves(), before, self.position_review(place)?)
    }

    /// The best move at `place`, once it has been reviewed.
    pub fn hint_at(&self, place: Place) -> Option<&Hint> {
        self.position_review(place)?.hint()
    }

    /// Judges one side move, if one is waiting.
    pub(super) fn judge_side_move(&mut self, limit: &Limit) {
        let waiting = self.side_lines.iter().find(|(_, line)| !line.is_judged());
        let Some((&ply, line)) = waiting else { return };
        let place = Place { ply, depth: line.tries.len() };
        let Some(tried) = self.judged(place, line.moves[place.depth], limit) else { return };

        let line = self.side_lines.entry(ply).or_default();
        // A win that was pieced together from several searches has only the start of its line.
        let rest = tried.after.hint().filter(|hint| hint.eval.is_decisive());
        if line.shows_win && line.moves.len() == place.depth + 1 {
            line.moves.extend(rest.iter().flat_map(|hint| &hint.line));
        }
        line.tries.push(tried);
    }

    /// None if `limit` is stopped meanwhile.
    fn judged(&self, place: Place, cell: Cell, limit: &Limit) -> Option<Try> {
        let position = self.position_at(place);
        let mut before = self.position_review(place)?.clone();
        let planner = &mut Planner { engine: &mut Engine::default(), limit };
        let after = before.then(&position.after(cell)?, planner);
        before.judge(&position, cell, &after, limit);
        (!limit.is_stopped()).then_some(Try { before, after })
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

    fn try_at(&self, place: Place) -> Option<&Try> {
        self.side_lines.get(&place.ply)?.tries.get(place.depth.checked_sub(1)?)
    }

    fn position_review(&self, place: Place) -> Option<&PositionReview> {
        if place.is_in_game() {
            self.position_reviews.get(self.game().moves().len().checked_sub(place.ply)?)
        } else {
            Some(&self.try_at(place)?.after)
        }
    }
}
