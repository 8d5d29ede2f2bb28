//! Trying another move in a review, and playing on from it.

use std::mem;

use super::{Origin, ReviewView, View};
use crate::{
    app::{Command, Context, Cursor, Play, Screen, cursor::Input},
    controller::{Action, Feedback},
    engine::{Cell, Game, MoveReview},
};

/// Another move, tried in place of the selected one. It touches no saved game.
pub struct Attempt {
    pub cursor: Cursor,
    pub feedback: Option<Feedback>,
    pub wants_answer: bool,
    pub tried: Option<Cell>,
    /// Once the engine has judged the move that was tried.
    pub verdict: Option<Box<MoveReview>>,
}

impl ReviewView {
    /// Starts a try, with the cursor on `cell`.
    pub(super) fn try_from(&mut self, cell: Cell) {
        let cursor = Cursor { cell, prompt: None };
        self.show(View::Trying(Attempt {
            cursor,
            feedback: None,
            wants_answer: false,
            tried: None,
            verdict: None,
        }));
    }

    pub(super) fn on_command_in_try(mut self, command: Command, context: &mut Context) -> Screen {
        let best = self.move_review().map(|move_review| move_review.best.cell);
        let View::Trying(attempt) = &mut self.view else { return Screen::Review(self) };
        attempt.feedback = None;
        let input = match attempt.tried {
            None => attempt.cursor.on_command(command, &self.shown, context.locale.charset),
            Some(_) => Input::Ignored,
        };
        let is_good = attempt.verdict.as_ref().map(|move_review| move_review.fault().is_none());
        match (input, command, attempt.tried) {
            (Input::Handled, ..) => {}
            (Input::Picked(cell), ..) => match self.shown.check(cell) {
                Err(cause) => attempt.feedback = Some(Feedback::Illegal(cell, cause)),
                Ok(()) => {
                    attempt.tried = Some(cell);
                    let view = mem::replace(&mut self.view, View::Played);
                    self.show(view);
                }
            },
            (_, Command::Back, _) => self.dismiss(),
            (_, Command::Confirm, Some(cell)) if is_good == Some(true) => {
                return self.play_on(cell, context);
            }
            (_, Command::Confirm, Some(_)) if is_good.is_none() => {}
            (_, Command::Confirm | Command::Undo | Command::Move(_), Some(cell)) => {
                self.try_from(cell)
            }
            (_, Command::Hint, _) => {
                let cell = best.unwrap_or(attempt.cursor.cell);
                self.try_from(cell);
                if let View::Trying(attempt) = &mut self.view {
                    attempt.wants_answer = true;
                }
            }
            (_, Command::Mistake(way), _) => self.next_fault(way),
            _ => {}
        }
        Screen::Review(self)
    }

    fn play_on(self, cell: Cell, context: &mut Context) -> Screen {
        let mut game = Game::from(self.review.game().clone());
        game.go_to(self.ply);
        let action = match self.origin {
            Origin::Result(_) => Action::Rewind(self.ply),
            Origin::Statistics(_, level) => Action::Revisit { game, sides: self.sides, level },
            Origin::Import(opponent) => Action::Import(game, opponent),
        };
        Play::branch(action, cell, context)
    }
}
