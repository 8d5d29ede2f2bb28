//! What every screen can reach.

use jiff::civil::Date;

use super::{Direction, Effect, Prompt, Viewport};
use crate::{
    engine::Position,
    session::{
        Action, Choice, Exercise, Feedback, LevelChoice, Match, Practice, Reviews, Session, Topic,
    },
    text::{self, Locale},
};

pub(super) struct Context {
    pub session: Session,
    pub locale: Locale,
    /// None unless the player is typing a cell or a move list.
    pub prompt: Option<Prompt>,
    /// The game or the result that the last command sent to the clipboard.
    pub copied: Option<String>,
    pub reviews: Reviews,
    /// None until a menu has been drawn.
    pub today: Option<Date>,
    pub viewport: Viewport,
    /// What the present update has asked for so far.
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text.clone()));
        self.copied = Some(text);
    }

    pub fn choose_next_level(&mut self) {
        let level = level_after(self.session.settings().level);
        self.session.apply(Action::Choose(Choice::Level(level)));
    }

    /// Moves the game on the board to the next level.
    pub fn set_next_level(&mut self) -> Option<Feedback> {
        self.session.apply(Action::SetLevel(level_after(self.game().record().level)))
    }

    /// Where the player is to move in the lesson or puzzle.
    pub fn practice_position(&self) -> &Position {
        let Some(practice) = self.session.practice() else { return self.game().position() };
        match practice.exercise() {
            Some(exercise) => &exercise.task.position,
            None => practice.shown(),
        }
    }

    /// Whether a refutation in a lesson or a puzzle has moves left to show.
    pub fn is_playing_out(&self) -> bool {
        let exercise = self.session.practice().and_then(Practice::exercise);
        exercise.is_some_and(Exercise::is_playing_out)
    }

    /// The result to copy, if a daily puzzle is open and has one.
    pub fn daily_result(&self) -> Option<String> {
        let Topic::Daily { date, today } = self.session.practice()?.topic else { return None };
        let words = text::words(self.session.settings().language());
        words.daily_result(self.session.progress(), date, today)
    }

    pub fn game(&self) -> &Match {
        self.session.current()
    }
}

/// The key for the level does what the Right arrow does in the Level row.
fn level_after(level: LevelChoice) -> LevelChoice {
    Direction::Right.cycle(&LevelChoice::ALL, level)
}
