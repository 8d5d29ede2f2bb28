//! What every screen can reach.

use super::events::{Effect, Viewport};
use crate::{
    controller::{Action, Choice, Controller, Feedback, GameId, Match, Reviews},
    engine::Cell,
    text::Locale,
};

pub(super) struct Context {
    pub controller: Controller,
    pub locale: Locale,
    /// Where the cursor was in the game that was left for the menu.
    pub last_cursor: Option<(GameId, Cell)>,
    pub reviews: Reviews,
    pub viewport: Viewport,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn apply(&mut self, action: Action) -> Option<Feedback> {
        let response = self.controller.apply(action);
        self.effects.extend(response.changes.into_iter().map(Effect::Save));
        response.feedback
    }

    pub fn choose(&mut self, choice: Choice) {
        self.apply(Action::Choose(choice));
    }

    pub fn game(&self) -> &Match {
        self.controller.current()
    }
}
