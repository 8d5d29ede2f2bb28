//! What the app does while the prompt is open: editing, submitting and closing it.

use super::{App, Overlay, Page, Screen};
use crate::{
    engine::Position,
    input::{
        Key, Prompt,
        keymap::{self, Command},
    },
    notation::{self, list},
    session::{EngineRequest, Opponent},
    text::Message,
};

impl App {
    pub fn prompt(&self) -> Option<&Prompt> {
        self.context.prompt.as_ref()
    }

    /// Whether the prompt is open, and Enter would read it as a whole game and not as one move.
    pub fn is_typing_list(&self) -> bool {
        let Some(prompt) = self.prompt() else { return false };
        match self.screen.position_to_move_in(&self.context) {
            Some(position) => prompt.is_list(position),
            None => true,
        }
    }

    pub(super) fn on_key_in_prompt(&mut self, key: Key) {
        if let Key::Char(c) = key {
            self.edit_prompt(|prompt| prompt.insert(&c.to_string()));
        } else if let Some(request) = keymap::edit_for(key) {
            self.edit_prompt(|prompt| prompt.edit(request));
        } else if let Some(command) = keymap::command_for(key) {
            self.on_command(command);
        }
    }

    /// The cursor follows the text as soon as that names a cell.
    pub(super) fn edit_prompt(&mut self, edit: impl FnOnce(&mut Prompt)) {
        let Some(prompt) = &mut self.context.prompt else { return };
        edit(prompt);
        if let Some(prompt) = self.prompt()
            && let Some(position) = self.screen.position_to_move_in(&self.context)
            && let Ok(cell) = notation::typed_move(prompt.text(), position, self.charset())
        {
            self.screen.point_at(cell);
        }
    }

    pub(super) fn on_command_in_prompt(&mut self, command: Command) {
        let is_empty = self.prompt().is_some_and(|prompt| prompt.text().is_empty());
        match command {
            Command::Back => self.close_prompt(),
            Command::Confirm if is_empty => self.close_prompt(),
            Command::Confirm if self.is_typing_list() => self.submit_list(),
            Command::Confirm => self.submit_move(),
            Command::Scroll(_) | Command::Nudge(_) => self.pass_to_screen(command),
            // A list is too much work to lose to a stray key.
            _ if self.is_typing_list() => {}
            _ => {
                self.close_prompt();
                self.pass_to_screen(command);
            }
        }
    }

    pub(super) fn close_prompt(&mut self) {
        self.context.prompt = None;
        if self.is_on_import_page() {
            self.pass_to_screen(Command::Back);
        }
    }

    /// The engine's move can end the game under an open prompt. A cell is of no use then, but a
    /// list goes on to a page of its own.
    pub(super) fn settle_prompt(&mut self) {
        let Some(prompt) = self.prompt() else { return };
        if self.is_on_import_page() || self.screen.position_to_move_in(&self.context).is_some() {
            return;
        }
        if list::is_list(prompt.text()) {
            self.transition(|screen, context| Overlay::open(Page::Import, screen, context));
        } else {
            self.close_prompt();
        }
    }

    fn is_on_import_page(&self) -> bool {
        matches!(self.screen, Screen::Overlay(Overlay { page: Page::Import, .. }))
    }

    fn submit_list(&mut self) {
        let selected = self.screen.rules(&self.context);
        let charset = self.charset();
        let covered_board = match &self.screen {
            Screen::Overlay(overlay) => overlay.underneath.board(&self.context.session),
            _ => None,
        };
        let is_over_game = self.screen.game(&self.context).is_some_and(Position::is_under_way);
        let Some(prompt) = &mut self.context.prompt else { return };
        // The player meant it as a move, and would lose that board to a game of one move.
        if covered_board.is_some_and(|board| !prompt.is_list(board)) {
            prompt.error = Some(Message::TakesNoMove);
            return;
        }
        let was_asked_for = prompt.asks_for_enter();
        let Some(game) = prompt.read_game(selected, charset) else { return };
        // Someone who types one cell, thinks again and types another has made a list.
        if is_over_game && !was_asked_for {
            prompt.awaits_second_enter = true;
            return;
        }
        let opponent = match self.screen {
            Screen::Playing(_) => self.game().sides().opponent(),
            _ => Opponent::default(),
        };
        self.context.prompt = None;
        self.transition(|_screen, context| Screen::import(game, opponent, context));
    }

    /// After a bad cell the prompt stays open, so that another Enter cannot play at the cursor.
    fn submit_move(&mut self) {
        let Some(mut prompt) = self.context.prompt.take() else { return };
        let request = self.screen.request(self.session());
        if matches!(request, Some(EngineRequest::Move { .. } | EngineRequest::Ruling { .. })) {
            // Confirm plays nothing now, and makes the screen say that it is not the player's turn.
            self.pass_to_screen(Command::Confirm);
            prompt.is_early = true;
            self.context.prompt = Some(prompt);
            return;
        }
        let Some(position) = self.screen.position_to_move_in(&self.context) else { return };
        match prompt.read_move(position, self.charset()) {
            Some(cell) => self.transition(|screen, context| screen.on_typed_move(cell, context)),
            None => self.context.prompt = Some(prompt),
        }
    }
}
