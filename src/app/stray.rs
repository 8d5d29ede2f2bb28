//! Telling which keys are part of a cell's name that was typed with no prompt.
//!
//! The rest of such a name must not become a move: neither its digit, nor the Enter after that.

use super::App;
use crate::{
    engine::Size,
    input::{Command, Key, StrayKey},
};

impl App {
    /// None if `key` has a meaning here, which is `command`.
    pub(super) fn as_stray_key(&self, key: Key, command: Option<Command>) -> Option<StrayKey> {
        let size = self.position_to_move_in()?.size();
        let last = self.context.stray_key;
        match (key, command) {
            (_, Some(Command::Confirm)) => {
                (last == Some(StrayKey::Digit)).then_some(StrayKey::Enter)
            }
            (Key::Char(c), _) if c.is_numeric() => {
                let is_move = command.is_some() && size == Size::CLASSIC;
                let follows_letter = last == Some(StrayKey::Letter);
                (!is_move || follows_letter).then_some(StrayKey::Digit)
            }
            (Key::Char(_), _) => {
                let hints = self.all_hints();
                let works =
                    |command: Command| hints.iter().any(|(other, _)| other.is_like(command));
                if command.is_some_and(works) { None } else { Some(StrayKey::Letter) }
            }
            // Backspace may be correcting the name.
            (_, None) => last,
            (_, Some(_)) => None,
        }
    }
}
