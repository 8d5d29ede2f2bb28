//! Showing the best move on the study board.

use super::ReviewScreen;

impl ReviewScreen {
    pub(super) fn toggle_answer(&mut self) {
        if self.shows_answer {
            self.hide_answer();
        } else {
            self.show_answer();
        }
    }

    fn show_answer(&mut self) {
        let last_move = self.review.move_that_led_to(self.place);
        let is_after_fault = last_move.is_some_and(|played| played.fault().is_some());
        let is_own_fault = last_move.is_some_and(|played| self.is_own_fault(&played));
        let is_over = self.shown.outcome().is_some();
        match self.cursor {
            // While stepping through the game, the question is about the selected move.
            None if !self.is_at_open_end() || is_own_fault => self.go_to(self.start_of_line()),
            Some(_) if is_after_fault || is_over => self.undo(),
            _ => self.show_cursor(),
        }
        self.coach.wants_analysis = false;
        self.feedback = None;
        self.shows_answer = true;
        self.point_at_answer();
    }

    fn hide_answer(&mut self) {
        match self.cursor {
            Some(_) => self.shows_answer = false,
            None => self.select(self.ply),
        }
    }

    pub(super) fn point_at_answer(&mut self) {
        if self.shows_answer
            && let Some(cursor) = &mut self.cursor
            && let Some(hint) = self.review.hint_at(self.place)
        {
            cursor.cell = hint.cell;
        }
    }
}
