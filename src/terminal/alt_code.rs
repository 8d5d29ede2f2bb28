//! Telling a typed character from the release of a key.
//!
//! Windows reports both presses and releases. But it pastes a symbol that is not on the keyboard as
//! an Alt code, which crossterm reports as a release alone.

use std::collections::HashSet;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

#[derive(Default)]
pub struct ReleaseFilter {
    /// In lower case, since Shift may be let go first.
    held: HashSet<String>,
}

impl ReleaseFilter {
    /// Whether `event` types something.
    pub fn passes(&mut self, event: KeyEvent) -> bool {
        let is_release = event.kind == KeyEventKind::Release;
        // An ASCII character has a key, and may be released as another: `!` as `1`.
        let symbol = match event.code {
            KeyCode::Char(c) if !c.is_ascii() => c.to_lowercase().to_string(),
            _ => return !is_release,
        };
        if is_release {
            let was_pressed = self.held.remove(&symbol);
            return !was_pressed;
        }
        self.held.insert(symbol);
        true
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
        assert_eq!(typed("+é +ü -é -ü +É -é +! -1 -a"), "éüÉ!");
    }
}
