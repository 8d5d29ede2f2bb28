//! Trying another move in a review, and playing on from it.

use super::{Origin, ReviewView, View};
use crate::{
    app::{Command, Context, Cursor, Play, Screen, cursor::Input},
    controller::{Action, Feedback},
    engine::{Cell, Game, MoveReview, Place},
};

/// Another move, tried in place of the selected one. It touches no saved game.
pub struct Attempt {
    pub cursor: Cursor,
    pub feedback: Option<Feedback>,
    /// The best move is to be shown while the player picks.
    pub wants_answer: bool,
    /// None until the player has picked a cell.
    pub tried: Option<Cell>,
}

impl Attempt {
    /// With the cursor on `cell`, and nothing tried yet.
    pub(super) fn at(cell: Cell) -> Self {
        Self { cursor: Cursor::on(cell), feedback: None, wants_answer: false, tried: None }
    }
}

impl ReviewView {
    /// None until the engine has judged the move that was tried.
    pub fn verdict(&self) -> Option<MoveReview<'_>> {
        let View::Trying(Attempt { tried: Some(cell), .. }) = self.view else { return None };
        let played = self.move_review().filter(|played| played.cell == cell);
        played.or(self.review.move_that_led_to(Place::in_game(self.ply).deeper()))
    }

    pub fn is_try_good(&self) -> bool {
        self.verdict().is_some_and(|verdict| verdict.fault().is_none())
    }

    pub(super) fn on_command_in_try(mut self, command: Command, context: &mut Context) -> Screen {
        let best = self.move_review().map(|move_review| move_review.best.cell);
        let is_good = self.is_try_good();
        let is_judged = self.verdict().is_some();
        let View::Trying(attempt) = &mut self.view else { return Screen::Review(self) };
        attempt.feedback = None;

        if attempt.tried.is_none() {
            match attempt.cursor.on_command(command, &self.shown) {
                Input::Picked(cell) => return self.try_move(cell),
                Input::Handled => return Screen::Review(self),
                Input::Ignored => {}
            }
        }

        match (command, attempt.tried) {
            (Command::Confirm, Some(cell)) if is_good => {
                return self.play_on(cell, context);
            }
            // Enter waits for the verdict.
            (Command::Confirm, _) if !is_judged => {}
            (Command::Confirm | Command::Undo | Command::Move(_), Some(cell)) => {
                self.show(View::Trying(Attempt::at(cell)));
            }
            (Command::Hint, _) => {
                let cell = best.unwrap_or(attempt.cursor.cell);
                self.show(View::Trying(Attempt { wants_answer: true, ..Attempt::at(cell) }));
            }
            (Command::Mistake(direction), _) => self.select_next_fault(direction),
            (Command::Back, _) => self.dismiss(),
            _ => {}
        }
        Screen::Review(self)
    }

    /// Puts `cell` on the board for the engine to judge, or says why it cannot be played.
    fn try_move(mut self, cell: Cell) -> Screen {
        if let View::Trying(attempt) = &mut self.view {
            match self.shown.check(cell) {
                Ok(()) => {
                    self.review.play(Place::in_game(self.ply), cell);
                    self.show(View::Trying(Attempt { tried: Some(cell), ..Attempt::at(cell) }))
                }
                Err(cause) => attempt.feedback = Some(Feedback::Illegal(cell, cause)),
            }
        }
        Screen::Review(self)
    }

    /// Leaves the review for a game that goes on from `cell`.
    fn play_on(self, cell: Cell, context: &mut Context) -> Screen {
        let mut game = Game::from(self.review.game().clone());
        game.go_to(self.ply);
        let action = match self.origin {
            Origin::Result(_) => Action::Rewind(self.ply),
            Origin::YourGames(_, level) => Action::Revisit { game, sides: self.sides, level },
            Origin::Import(opponent) => Action::Import(game, opponent),
        };
        Play::branch(action, cell, context)
    }
}
