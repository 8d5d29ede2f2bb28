//! The prompt, which belongs to the app: opening, editing, submitting and closing it.

use super::App;
use crate::{
    engine::Position,
    input::{Command, Key, Prompt, keymap},
    notation::{self, list},
    screens::{Import, Playing, Transition},
    session::{EngineRequest, Opponent},
    text::Message,
};

impl App {
    pub fn prompt(&self) -> Option<&Prompt> {
        self.context.prompt.as_ref()
    }

    /// Whether the prompt is open, and Enter would read it as a whole game and not as one move.
    pub(super) fn is_typing_list(&self) -> bool {
        let Some(prompt) = self.prompt() else { return false };
        match self.position_to_move_in() {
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
            && let Some(position) = self.position_to_move_in()
            && let Ok(cell) =
                notation::typed_move(prompt.text(), position, self.context.locale.charset)
        {
            self.screens.top_mut().point_at(cell);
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

    /// Where no move can be typed, the prompt gets a page of its own.
    pub(super) fn open_prompt(&mut self) {
        self.context.prompt = Some(Prompt::default());
        if self.position_to_move_in().is_some() {
            // To the screen it is a use of the cursor, which clears the answer to the last key.
            let transition = self.screens.top_mut().on_command(Command::Prompt, &mut self.context);
            self.follow(transition);
        } else {
            self.open_import_page();
        }
    }

    fn open_import_page(&mut self) {
        let rules = self.screens.top().rules(&self.context);
        self.screens.push(Import::new(rules));
    }

    pub(super) fn close_prompt(&mut self) {
        self.context.prompt = None;
        if self.screens.top().is::<Import>() {
            self.screens.pop();
        }
    }

    /// The engine's move can end the game under an open prompt. A cell is of no use then, but a
    /// list goes on to a page of its own.
    pub(super) fn settle_prompt(&mut self) {
        let Some(prompt) = self.prompt() else { return };
        if self.screens.top().is::<Import>() || self.position_to_move_in().is_some() {
            return;
        }
        if list::is_list(prompt.text()) {
            self.open_import_page();
        } else {
            self.close_prompt();
        }
    }

    fn submit_list(&mut self) {
        let selected = self.screens.top().rules(&self.context);
        let charset = self.context.locale.charset;
        let board = self.screens.active().board(&self.context);
        let is_over_game =
            self.screens.top().game(&self.context).is_some_and(Position::is_under_way);
        let is_one_move =
            self.prompt().zip(board).is_some_and(|(prompt, board)| !prompt.is_list(board));
        let Some(prompt) = &mut self.context.prompt else { return };
        // The board below takes no move now, and would be lost to a game of one move.
        if is_one_move {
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
        let opponent = if self.screens.top().is::<Playing>() {
            self.context.game().sides().opponent()
        } else {
            Opponent::default()
        };
        self.context.prompt = None;
        self.follow(Transition::Import(game, opponent));
    }

    /// After a bad cell the prompt stays open, so that another Enter cannot play at the cursor.
    fn submit_move(&mut self) {
        let Some(mut prompt) = self.context.prompt.take() else { return };
        let request = self.request();
        if matches!(request, Some(EngineRequest::Move { .. } | EngineRequest::Ruling { .. })) {
            // Confirm plays nothing now, and makes the screen say that it is not the player's turn.
            self.pass_to_screen(Command::Confirm);
            prompt.is_early = true;
            self.context.prompt = Some(prompt);
            return;
        }
        let Some(position) = self.position_to_move_in() else { return };
        match prompt.read_move(position, self.context.locale.charset) {
            Some(cell) => {
                let transition = self.screens.top_mut().on_typed_move(cell, &mut self.context);
                self.follow(transition);
            }
            None => self.context.prompt = Some(prompt),
        }
    }
}
