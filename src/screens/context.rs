//! What every screen can reach.

use jiff::civil::Date;

use crate::{
    input::{Direction, Prompt, StrayKey},
    session::{Action, Choice, Feedback, LevelChoice, Match, Reviews, Session},
    text::Locale,
    widgets::{Theme, Viewport},
};

pub struct Context {
    pub session: Session,
    pub locale: Locale,
    pub theme: Theme,
    /// None unless the player is typing a cell or a move list.
    pub prompt: Option<Prompt>,
    pub stray_key: Option<StrayKey>,
    /// The game or the result that the last command sent to the clipboard.
    pub copied: Option<String>,
    pub reviews: Reviews,
    /// None until a menu has been drawn.
    pub today: Option<Date>,
    pub viewport: Viewport,
    /// Counts up while something is under way, to turn a spinner.
    pub ticks: usize,
}

impl Context {
    pub fn new(session: Session, locale: Locale, theme: Theme) -> Self {
        Self {
            session,
            locale,
            theme,
            prompt: None,
            stray_key: None,
            copied: None,
            reviews: Reviews::default(),
            today: None,
            viewport: Viewport::default(),
            ticks: 0,
        }
    }

    pub fn with_spinner(&self, text: &str) -> String {
        self.theme.with_spinner(text, self.ticks)
    }

    pub fn choose_next_level(&mut self) {
        let level = level_after(self.session.settings().level);
        self.session.apply(Action::Choose(Choice::Level(level)));
    }

    /// Moves the game on the board to the next level.
    pub fn set_next_level(&mut self) -> Option<Feedback> {
        self.session.apply(Action::SetLevel(level_after(self.game().record().level)))
    }

    /// The game on the board, or the one that was there last.
    pub fn game(&self) -> &Match {
        self.session.current()
    }
}

/// The key for the level does what the Right arrow does in the Level row.
fn level_after(level: LevelChoice) -> LevelChoice {
    Direction::Right.cycle(&LevelChoice::ALL, level)
}
