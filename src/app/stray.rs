//! Keys that mean nothing at a board, such as those of a cell's name typed with no prompt.
//!
//! The rest of such a name must not become a move: neither its digit, nor the Enter after that.

use super::App;
use crate::{
    engine::Size,
    input::{
        Key,
        keymap::{self, Command},
    },
};

/// The last key, which was ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrayKey {
    Letter,
    Digit,
    Enter,
}

impl App {
    /// None once the computer's move has ended the game.
    pub fn stray_key(&self) -> Option<StrayKey> {
        self.screen.position_to_move_in(&self.context).and(self.stray_key)
    }

    pub(super) fn on_key_outside_prompt(&mut self, key: Key) {
        let command = keymap::command_for(key);
        let stray_key = match (key, command) {
            (_, Some(Command::Confirm)) => {
                (self.stray_key() == Some(StrayKey::Digit)).then_some(StrayKey::Enter)
            }
            (Key::Char(c), _) => self.as_stray_key(c, command),
            // Backspace may be correcting the name.
            (_, None) => return,
            _ => None,
        };
        // A letter's screen may have more to say, such as why it has no hints.
        if let Some(command) = command
            && matches!(stray_key, None | Some(StrayKey::Letter))
        {
            self.on_command(command);
        }
        self.stray_key = stray_key;
    }

    fn as_stray_key(&self, c: char, command: Option<Command>) -> Option<StrayKey> {
        let size = self.screen.position_to_move_in(&self.context)?.size();
        if c.is_numeric() {
            let is_move = command.is_some() && size == Size::CLASSIC;
            let follows_letter = self.stray_key == Some(StrayKey::Letter);
            return (!is_move || follows_letter).then_some(StrayKey::Digit);
        }
        let working = self.screen.commands(&self.context);
        let works = |command: Command| working.iter().any(|(other, _)| other.is_like(command));
        if command.is_some_and(works) { None } else { Some(StrayKey::Letter) }
    }
}
