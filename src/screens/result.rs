//! The Result state: the board with its line struck through, and the result beside it.

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::{Screen, context::Context, transition::Transition, typing};
use crate::{
    coach::{practice::lesson::Lesson, review::Review},
    engine::{Outcome, Position},
    input::{Command, Direction, KeyHint, Target},
    menu_rows::MenuKind,
    session::{Action, EngineReply, EngineRequest, Feedback, Topic, Verdict},
    text::{Label, Message},
    widgets::{
        Aside, DecidingLines, Drawn, GameView, Priority, ResultCard, StatusItem, Viewport, layout,
    },
};

const FRAME: Duration = Duration::from_millis(33);
/// The line through the winning marks is drawn over this many frames.
const STRIKE_FRAMES: u8 = 10;
/// For this many frames Enter does not play again, so that a doubled press cannot skip the result.
const GUARD_FRAMES: u8 = 12;
/// Boards up to this size are reviewed at once, to sum the game up. Larger ones take seconds.
const QUICK_REVIEW_AREA: usize = 25;
/// A winner's banner gets a star on each side if it is no wider than this.
const MAX_STARRED_WIDTH: u16 = 20;

pub struct GameResult {
    pub outcome: Outcome,
    pub verdict: Verdict,
    /// After losses running, the lesson on the mistake that lost this game.
    pub lesson: Option<Lesson>,
    /// The answer to the last key, where the board alone would not show it.
    pub feedback: Option<Feedback>,
    /// How far the move list is scrolled back from its end.
    scroll: usize,
    /// Until the line through the winning marks is whole.
    strike_frames_left: u8,
    /// Until Enter plays again.
    guard_frames_left: u8,
}

impl Screen for GameResult {
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition {
        self.feedback = None;
        // Any key completes the line at once.
        self.strike_frames_left = 0;
        match command {
            Command::Confirm if self.ignores_enter() => {}
            Command::Confirm | Command::NewGame => return Transition::PlayAgain,
            Command::Undo => return Transition::ResultUndone,
            Command::Back => return Transition::Menu(MenuKind::Main),
            Command::Review => {
                self.guard_frames_left = 0;
                return Transition::Review;
            }
            Command::Hint => {
                if let Some(lesson) = self.lesson {
                    return Transition::Practice(Topic::Lesson(lesson));
                }
            }
            Command::Level => self.feedback = context.set_next_level(),
            Command::Redo => self.feedback = context.session.apply(Action::Redo),
            _ => {}
        }
        Transition::Stay
    }

    fn on_click(&mut self, target: Target, context: &mut Context) -> Transition {
        match target {
            Target::Cell(_) => self.on_command(Command::Confirm, context),
            _ => Transition::Stay,
        }
    }

    fn scroll_by(&mut self, lines: isize, viewport: Viewport) {
        self.scroll = viewport.scrolled(self.scroll, -lines);
    }

    fn board<'a>(&'a self, context: &'a Context) -> Option<&'a Position> {
        Some(context.game().position())
    }

    /// Asks for any lesson that is due, and for the review that sums up a draw or a loss. A winner
    /// is only congratulated.
    fn request(&self, context: &Context) -> Option<EngineRequest> {
        let game = context.game();
        if self.lesson.is_none()
            && let Some(request) = game.lesson_request()
        {
            return Some(request);
        }
        if self.verdict == Verdict::Win || game.rules().size().area() > QUICK_REVIEW_AREA {
            return None;
        }
        if context.reviews.kept(game.position()).is_some_and(Review::is_complete) {
            return None;
        }
        Some(EngineRequest::Review(Box::new(context.reviews.of(game.position()))))
    }

    /// The app keeps every review, so only a lesson is kept here.
    fn on_reply(&mut self, reply: EngineReply, _: &mut Context) -> Transition {
        if let EngineReply::Lesson(lesson) = reply {
            self.lesson = Some(lesson);
        }
        Transition::Stay
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.ignores_enter().then_some(FRAME)
    }

    fn on_tick(&mut self, _: &Context) {
        self.strike_frames_left = self.strike_frames_left.saturating_sub(1);
        self.guard_frames_left = self.guard_frames_left.saturating_sub(1);
    }

    fn footer(&self, context: &Context, _: Viewport) -> Vec<KeyHint> {
        let mut hints = vec![
            (Command::Back, Label::DoMenu),
            (Command::Confirm, Label::DoPlayAgain),
            (Command::Review, Label::DoReview),
            (Command::Undo, Label::DoUndo),
        ];
        if self.lesson.is_some() {
            hints.insert(2, (Command::Hint, Label::DoLesson));
        }
        if context.game().sides().has_computer() {
            hints.push((Command::Level, Label::DoLevel));
        }
        hints.push((Command::Copy, Label::DoCopy));
        hints
    }

    fn other_commands(&self) -> Vec<KeyHint> {
        vec![
            (Command::NewGame, Label::DoNewGame),
            (Command::Scroll(Direction::Down), Label::ScrollHelp),
        ]
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        let theme = &context.theme;
        let words = self.words(context);
        let game = context.game();
        let lines = game.position().deciding_lines();
        let is_celebrated = self.verdict == Verdict::Win;
        let banner = &self.banner(context);
        let comment = &self.comment(context);

        let mut view = GameView::of_match(game, self.scroll, theme, words);
        view.board.ending =
            Some(DecidingLines { lines: &lines, progress: self.progress(), is_celebrated });
        view.panel.aside =
            Aside::Result(ResultCard { verdict: self.verdict, banner, comment, theme, words });
        view.on_click = Some(self.offered_command());
        if let Some(feedback) = &self.feedback {
            view.add_feedback(feedback);
        } else {
            view.status.extend(self.about_level(context));
            view.status.push(self.next_step(context));
        }
        view.status.extend(self.lesson_offer(context));
        view.add_lost_line(game);
        typing::show(&mut view, area, context);
        view.render(area, buffer, drawn);
    }
}

impl GameResult {
    pub fn new(outcome: Outcome, context: &Context) -> Self {
        Self {
            outcome,
            verdict: Verdict::of(outcome, context.game().sides()),
            lesson: None,
            feedback: None,
            scroll: 0,
            strike_frames_left: STRIKE_FRAMES,
            guard_frames_left: GUARD_FRAMES,
        }
    }

    /// How much of the line is drawn, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - f32::from(self.strike_frames_left) / f32::from(STRIKE_FRAMES)
    }

    fn ignores_enter(&self) -> bool {
        self.guard_frames_left > 0
    }

    fn banner(&self, context: &Context) -> String {
        let game = context.game();
        let text = self.words(context).verdict(self.outcome, game.sides(), game.rules());
        if self.verdict == Verdict::Win && layout::width(&text) <= MAX_STARRED_WIDTH {
            let star = context.theme.glyphs.star;
            format!("{star} {text} {star}")
        } else {
            text
        }
    }

    fn comment(&self, context: &Context) -> String {
        let words = self.words(context);
        let game = context.game();
        if self.verdict == Verdict::Loss {
            return words.label(Label::GoodTry).into();
        }
        match (self.outcome, game.record().opponent()) {
            (Outcome::Win(_), Some(opponent)) => words.message(&Message::Beat(opponent)),
            (Outcome::Win(mark), None) => words.message(&Message::WellPlayed(game.seat(mark))),
            (Outcome::Draw(_), Some(opponent)) => words.message(&Message::HeldToDraw(opponent)),
            (Outcome::Draw(_), None) => words.label(Label::EvenlyMatched).into(),
        }
    }

    /// The key that the status invites first.
    fn offered_command(&self) -> Command {
        match (self.lesson, self.verdict) {
            (Some(_), _) => Command::Hint,
            (None, Verdict::Win) => Command::Confirm,
            (None, _) => Command::Review,
        }
    }

    fn lesson_offer(&self, context: &Context) -> Option<StatusItem> {
        let words = self.words(context);
        let offer = words.lesson_offer(self.lesson?);
        let sentences = vec![offer.into(), words.label(Label::LessonKeyOffer).into()];
        Some(StatusItem::of_sentences(sentences, context.theme.title, Priority::Warning))
    }

    /// What the game did to Auto's step, or a level to try.
    fn about_level(&self, context: &Context) -> Option<StatusItem> {
        let game = context.game();
        let message = match (game.step_change(), game.scored_elsewhere()) {
            (Some(change), _) => Message::StepChange(change),
            (None, Some(level)) => Message::ScoredAt(level),
            (None, None) => Message::Suggest(game.suggestion()?),
        };
        let text = self.words(context).message(&message);
        Some(StatusItem::new(text, context.theme.notice, Priority::Warning))
    }

    /// What to do next. After a draw or a loss, it begins with what decided the game.
    fn next_step(&self, context: &Context) -> StatusItem {
        let theme = &context.theme;
        let words = self.words(context);
        let game = context.game();
        if self.verdict == Verdict::Win {
            return StatusItem::new(
                words.label(Label::PlayAgainOffer),
                theme.faint,
                Priority::Routine,
            );
        }
        let review = context.reviews.kept(game.position());
        let mut sentences = match review.and_then(Review::summary) {
            Some(summary) => words.summary(summary, game.position().moves(), game.sides()),
            None => Vec::new(),
        };
        // A click on the status can take up only one offer.
        if self.offered_command() == Command::Review {
            sentences.push(words.label(Label::ReviewTeaser).into());
        }
        StatusItem::of_sentences(sentences, theme.plain, Priority::Advice)
    }
}
