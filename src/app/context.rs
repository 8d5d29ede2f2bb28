//! What every screen can reach.

use jiff::civil::Date;

use super::{Effect, Prompt, Viewport};
use crate::{
    controller::{Action, Choice, Controller, Feedback, GameId, Match, Reviews},
    engine::{Cell, Position},
    text::Locale,
};

pub(super) struct Context {
    pub controller: Controller,
    pub locale: Locale,
    /// None unless the player is typing a cell or a move list.
    pub prompt: Option<Prompt>,
    /// The game that the last command sent to the clipboard.
    pub copied: Option<String>,
    /// Where the cursor was in the game that was left for the menu.
    pub last_cursor: Option<(GameId, Cell)>,
    pub reviews: Reviews,
    /// None until a menu has been drawn.
    pub today: Option<Date>,
    pub viewport: Viewport,
    /// What the present update has asked for so far.
    pub effects: Vec<Effect>,
}

impl Context {
    /// Applies `action`, and asks for its changes to be saved.
    pub fn apply(&mut self, action: Action) -> Option<Feedback> {
        let response = self.controller.apply(action);
        self.effects.extend(response.changes.into_iter().map(Effect::Save));
        response.feedback
    }

    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text.clone()));
        self.copied = Some(text);
    }

    pub fn choose(&mut self, choice: Choice) {
        self.apply(Action::Choose(choice));
    }

    pub fn choose_next_level(&mut self) {
        let level = self.controller.next_level();
        self.choose(Choice::Level(level.into()));
    }

    /// Where the player is to move in the lesson or puzzle.
    pub fn practice_position(&self) -> &Position {
        let Some(practice) = self.controller.practice() else { return self.game().position() };
        match practice.exercise() {
            Some(exercise) => &exercise.task.position,
            None => practice.shown(),
        }
    }

    pub fn game(&self) -> &Match {
        self.controller.current()
    }
}
