//! The Result state.

use std::time::Duration;

use super::{context::Context, playing::Play, practice::PracticeView, review::ReviewView};
use crate::{
    app::Screen,
    coach::{practice::lesson::Lesson, review::Review},
    engine::{Line, Outcome},
    input::keymap::Command,
    session::{Action, EngineReply, EngineRequest, Match, Topic, Verdict},
    text::Label,
};

/// The line through the winning marks is drawn over this many frames.
const STRIKE_FRAMES: u8 = 10;
/// For this many frames Enter does not play again, so that a doubled press cannot skip the result.
const GUARD_FRAMES: u8 = 12;
/// Boards up to this size are reviewed at once, to sum the game up. Larger ones take seconds.
const QUICK_REVIEW_AREA: usize = 25;

pub struct GameResult {
    pub play: Play,
    pub outcome: Outcome,
    pub verdict: Verdict,
    pub lines: Vec<Line>,
    pub review: Review,
    /// After losses running, the lesson on the mistake that lost this game.
    pub lesson: Option<Lesson>,
    /// Until the line through the winning marks is whole.
    pub strike_frames_left: u8,
    /// Until Enter plays again.
    pub guard_frames_left: u8,
}

impl GameResult {
    pub const FRAME: Duration = Duration::from_millis(33);

    pub fn open(mut play: Play, outcome: Outcome, context: &Context) -> Screen {
        let game = context.game();
        play.feedback = None;
        let verdict = Verdict::of(outcome, game.sides());
        let lines = game.position().deciding_lines();
        Screen::Result(Self {
            play,
            outcome,
            verdict,
            lines,
            review: context.reviews.of(game.position()),
            lesson: None,
            strike_frames_left: STRIKE_FRAMES,
            guard_frames_left: GUARD_FRAMES,
        })
    }

    /// How much of the line is drawn, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - f32::from(self.strike_frames_left) / f32::from(STRIKE_FRAMES)
    }

    pub fn ignores_enter(&self) -> bool {
        self.guard_frames_left > 0
    }

    pub fn tick(&mut self) {
        self.strike_frames_left = self.strike_frames_left.saturating_sub(1);
        self.guard_frames_left = self.guard_frames_left.saturating_sub(1);
    }

    /// Asks for any lesson that is due, and for the review that sums up a draw or a loss. A winner
    /// is only congratulated.
    pub fn request(&self, game: &Match) -> Option<EngineRequest> {
        if self.lesson.is_none()
            && let Some(request) = game.lesson_request()
        {
            return Some(request);
        }
        let is_quick = game.rules().size().area() <= QUICK_REVIEW_AREA;
        let is_wanted = self.verdict != Verdict::Win && !self.review.is_complete() && is_quick;
        is_wanted.then(|| EngineRequest::Review(Box::new(self.review.clone())))
    }

    pub fn on_reply(&mut self, reply: EngineReply) {
        match reply {
            EngineReply::Review(review) => self.review = *review,
            EngineReply::Lesson(lesson) => self.lesson = Some(lesson),
            _ => {}
        }
    }

    pub fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        self.play.feedback = None;
        // Any key completes the line at once.
        self.strike_frames_left = 0;
        match command {
            Command::Confirm if self.ignores_enter() => {}
            Command::Confirm | Command::NewGame => return Play::open(Action::Rematch, context),
            Command::Undo | Command::Back => return self.play.on_command(command, context),
            Command::Review => {
                return ReviewView::after(Self { guard_frames_left: 0, ..self }, context);
            }
            Command::Hint => {
                if let Some(lesson) = self.lesson {
                    return PracticeView::open(Topic::Lesson(lesson), context);
                }
            }
            Command::Level => self.play.feedback = context.set_next_level(),
            Command::Redo => self.play.feedback = context.session.apply(Action::Redo),
            _ => {}
        }
        Screen::Result(self)
    }

    pub fn key_hints(&self, game: &Match) -> Vec<(Command, Label)> {
        let mut key_hints = vec![
            (Command::Back, Label::DoMenu),
            (Command::Confirm, Label::DoPlayAgain),
            (Command::Review, Label::DoReview),
            (Command::Undo, Label::DoUndo),
        ];
        if self.lesson.is_some() {
            key_hints.insert(2, (Command::Hint, Label::DoLesson));
        }
        if game.sides().has_computer() {
            key_hints.push((Command::Level, Label::DoLevel));
        }
        key_hints.push((Command::Copy, Label::DoCopy));
        key_hints
    }
}
