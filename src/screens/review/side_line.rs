//! Trying moves on the study board. None of it touches a saved game.

use super::ReviewScreen;
use crate::{
    coach::review::place::Place,
    engine::Cell,
    screens::{Context, Screen, cursor::Cursor},
    session::Feedback,
};

impl ReviewScreen {
    /// The place before the selected move, which is as far back as an undo goes.
    pub(super) fn start_of_line(&self) -> Place {
        Place::in_game(self.ply)
    }

    /// The game's move that the board has reached. That is beyond the selected move, if the game's
    /// own moves have been played by hand.
    pub fn ply_reached(&self) -> usize {
        self.ply.max(self.place.ply.saturating_sub(1))
    }

    /// Whether the board shows the position that an unfinished game has reached.
    pub(super) fn is_at_open_end(&self) -> bool {
        let game = self.review.game();
        game.outcome().is_none() && self.place == Place::in_game(game.moves().len())
    }

    /// The place after the first move of the side line that a redo would enter from the game: the
    /// line in place of the selected move, or else the one that follows it.
    pub(super) fn side_line_here(&self) -> Option<Place> {
        let first_moves = [self.start_of_line().deeper(), self.place.deeper()];
        first_moves.into_iter().find(|&place| self.review.cell_at(place).is_some())
    }

    /// Takes the selected move back, for another to be tried. An unfinished game just goes on.
    pub(super) fn start_trying(&mut self) {
        if self.shows_answer {
            self.show_cursor();
            self.point_at_answer();
        } else if self.is_at_open_end() {
            self.show_cursor();
        } else {
            self.undo();
        }
    }

    /// Plays `cell` for the side to move, or says why it cannot be played.
    pub(super) fn play(&mut self, cell: Cell, context: &mut Context) {
        self.has_navigated = true;
        self.point_at(cell);
        if self.shown.outcome().is_some() {
            self.feedback = Some(Feedback::GameIsOver);
        } else if let Err(cause) = self.shown.check(cell) {
            self.feedback = Some(Feedback::Illegal(cell, cause));
        } else {
            let place = self.review.play(self.place, cell);
            context.reviews.keep(&self.review);
            self.go_forward_to(place);
        }
    }

    pub(super) fn undo(&mut self) {
        if self.place != self.start_of_line()
            && let Some(previous) = self.place.previous()
        {
            self.cursor = self.shown.last_move().map(Cursor::on);
            self.go_to(previous);
        } else {
            self.feedback = Some(Feedback::StartOfLine);
        }
    }

    /// Goes on along the side line that leaves here, or else along the game.
    pub(super) fn redo(&mut self) {
        let next = match self.cursor {
            None => self.side_line_here(),
            Some(_) => self.review.next(self.place),
        };
        match next {
            Some(place) => self.go_forward_to(place),
            None => self.feedback = Some(Feedback::NothingToRedo),
        }
    }

    /// Where a proven win starts, and its line: the win that the last move missed, or else the one
    /// on the board, for either side.
    pub(super) fn proven_win(&self) -> Option<(Place, &[Cell])> {
        let is_about_last_move = !self.shows_answer && self.place != self.start_of_line();
        let last_move = self.review.move_that_led_to(self.place).filter(|_| is_about_last_move);
        if let Some(played) =
            last_move.filter(|played| played.fault().is_some() && played.best_eval.is_win())
        {
            return Some((self.place.previous()?, &played.best.line));
        }
        let hints = [self.review.hint_at(self.place), self.coach.analysed()];
        let hint = hints.into_iter().flatten().find(|hint| hint.eval.is_decisive())?;
        Some((self.place, &hint.line))
    }

    /// Puts the whole of the proven win into the side line, and shows its first move.
    pub(super) fn show_win(&mut self, context: &mut Context) {
        let Some((place, line)) = self.proven_win() else {
            self.feedback = Some(Feedback::NoProvenWin);
            return;
        };
        let line = line.to_vec();
        self.review.play_win(place, &line);
        context.reviews.keep(&self.review);
        // The board may be at the same place already, with another move on it.
        self.go_to(place);
        self.go_forward_to(place.deeper());
    }

    /// Goes to a move of any side line, and selects the move of the game that it replaces.
    pub(super) fn select_side_move(&mut self, place: Place) {
        self.select(place.ply);
        self.go_forward_to(place);
    }

    /// Shows the move that leads to `place`, with the cursor ready for the reply.
    fn go_forward_to(&mut self, place: Place) {
        self.go_to(place);
        self.show_cursor();
    }

    pub(super) fn show_cursor(&mut self) {
        let cell = self.shown.last_move().unwrap_or(self.shown.size().centre());
        let mut cursor = Cursor::on(cell);
        cursor.keep_in_play(&self.shown);
        self.cursor = Some(cursor);
    }
}
