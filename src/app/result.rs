//! The Result state.

use super::{Command, Context, Play, Reviewing, Screen};
use crate::{
    controller::{Action, EngineRequest, Match},
    engine::{Outcome, Position, Review},
    text::Label,
};

/// For this many ticks Enter does nothing, so that a doubled press cannot skip the result.
const GUARD_TICKS: u8 = 4;
/// Boards up to this size are reviewed unasked, for the teaser. Larger ones would take seconds.
const QUICK_REVIEW_AREA: usize = 25;

pub struct GameResult {
    pub play: Play,
    pub outcome: Outcome,
    pub review: Option<Review>,
    guard: u8,
}

impl GameResult {
    pub(super) fn open(mut play: Play, outcome: Outcome) -> Screen {
        (play.feedback, play.prompt) = (None, None);
        Screen::Result(Self { play, outcome, review: None, guard: GUARD_TICKS })
    }

    pub(super) fn is_guarded(&self) -> bool {
        self.guard > 0
    }

    pub(super) fn tick(&mut self) {
        self.guard = self.guard.saturating_sub(1);
    }

    pub(super) fn request(&self, game: &Position) -> Option<EngineRequest> {
        let is_wanted = self.review.is_none() && game.size().area() <= QUICK_REVIEW_AREA;
        is_wanted.then(|| EngineRequest::Review(game.clone()))
    }

    pub(super) fn with_review(self, review: Review) -> Screen {
        Screen::Result(Self { review: Some(review), ..self })
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        self.play.feedback = None;
        match command {
            Command::Confirm if self.is_guarded() => {}
            Command::Confirm | Command::NewGame => return Play::open(Action::Rematch, context),
            Command::Undo | Command::Back => return self.play.on_command(command, context),
            Command::Review => return Reviewing::after(Self { guard: 0, ..self }, context.game()),
            Command::Level => self.play.feedback = context.apply(Action::SetLevel(None)),
            Command::Redo => self.play.feedback = context.apply(Action::Redo),
            _ => {}
        }
        Screen::Result(self)
    }

    pub(super) fn key_hints(game: &Match) -> Vec<(Command, Label)> {
        let mut key_hints = vec![
            (Command::Back, Label::DoMenu),
            (Command::Review, Label::DoReview),
            (Command::Confirm, Label::DoPlayAgain),
            (Command::Undo, Label::DoUndo),
        ];
        key_hints.extend(game.sides().has_computer().then_some((Command::Level, Label::DoLevel)));
        key_hints
    }
}
