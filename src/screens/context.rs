//! What every screen can reach.

use jiff::civil::Date;

use crate::{
    app::Effect,
    input::{Direction, Prompt},
    session::{Action, Choice, Feedback, LevelChoice, Match, Reviews, Session},
    text::Locale,
    widgets::Viewport,
};

pub struct Context {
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

    pub fn game(&self) -> &Match {
        self.session.current()
    }
}

/// The key for the level does what the Right arrow does in the Level row.
fn level_after(level: LevelChoice) -> LevelChoice {
    Direction::Right.cycle(&LevelChoice::ALL, level)
}
