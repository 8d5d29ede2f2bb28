//! Telling a typed character from the release of a key.
//!
//! Windows reports both presses and releases. But it pastes a symbol that is not on the keyboard as
//! an Alt code, which crossterm reports as a release alone.

use std::{collections::HashSet, mem};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

#[derive(Default)]
pub struct ReleaseFilter {
    /// The characters that have been pressed and not yet released.
    held: HashSet<char>,
    /// If Shift is let go first, a key is released as another character: `2` as `é` in France.
    follows_press: bool,
}

impl ReleaseFilter {
    /// Whether `event` types something.
    pub fn passes(&mut self, event: KeyEvent) -> bool {
        let is_press = event.kind != KeyEventKind::Release;
        let follows_press = mem::replace(&mut self.follows_press, is_press);
        let KeyCode::Char(c) = event.code else { return is_press };
        if is_press {
            self.held.insert(c);
            return true;
        }
        let was_pressed = self.held.remove(&c) || follows_press;
        // An input method swallows the presses of the letters that it takes, but not their releases.
        !was_pressed && !c.is_ascii()
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    /// What passes of `events`, in which `+` is a press and `-` a release.
    fn typed(events: &str) -> String {
        let mut filter = ReleaseFilter::default();
        let mut text = String::new();
        for event in events.split(' ') {
            let c = event.chars().nth(1).unwrap();
            let kind =
                if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            if filter.passes(KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind)) {
                text.push(c);
            }
        }
        text
    }

    #[test]
    fn a_symbol_that_is_pasted_as_an_alt_code_is_typed() {
        assert_eq!(typed("+h -h +8 -8 -… +i -i -， -，"), "h8…i，，");
    }

    #[test]
    fn no_key_is_typed_again_by_its_release() {
        assert_eq!(typed("+é +ü -é -ü +É -é +2 -é +! -1 -a"), "éüÉ2!");
    }
}
