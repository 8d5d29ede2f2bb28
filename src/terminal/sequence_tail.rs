//! Dropping the rest of an escape sequence that crossterm has cut in two.
//!
//! Esc and Left in one read arrive as Esc, `[`, `D`, and so does an arrow that a slow link splits.
//! Taken as keys, such a tail would change the level or place a mark.

use std::time::{Duration, Instant};

use crate::input::Key;

/// A character that comes later than this after the one before was typed.
const LONGEST_GAP: Duration = Duration::from_millis(500);

#[derive(Default)]
enum State {
    #[default]
    Idle,
    AfterEsc,
    /// What has followed `[` or `O` so far.
    InSequence(String),
    /// This many more keys belong to it.
    Skipping(usize),
}

#[derive(Default)]
pub struct TailFilter {
    state: State,
    last_key_at: Option<Instant>,
}

impl TailFilter {
    /// Whether `key` is one that the player pressed.
    pub fn passes(&mut self, key: Key, now: Instant) -> bool {
        if self.last_key_at.is_some_and(|last| now - last > LONGEST_GAP) {
            self.state = State::Idle;
        }
        self.last_key_at = Some(now);
        let (state, passes) = match (std::mem::take(&mut self.state), key) {
            (State::Skipping(left @ 1..), _) => (State::Skipping(left - 1), false),
            (_, Key::Esc) => (State::AfterEsc, true),
            (State::AfterEsc, Key::Char('[' | 'O')) => (State::InSequence(String::new()), false),
            (State::InSequence(body), Key::Char(c)) => (after(body, c), false),
            _ => (State::Idle, true),
        };
        self.state = state;
        passes
    }
}

/// The state once `c` has followed `body` in a sequence.
fn after(body: String, c: char) -> State {
    match (body.as_str(), c) {
        // The Linux console's function keys, and a mouse report of the old kind.
        ("", '[') => State::Skipping(1),
        ("", 'M') => State::Skipping(3),
        // A paste. crossterm drops its closing mark, so it ends with the first pause.
        ("200", '~') => State::Skipping(usize::MAX),
        // These end a sequence.
        (_, '@'..='~') => State::Idle,
        _ => State::InSequence(format!("{body}{c}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What passes of `input`, in which `^` is Esc and `_` is a pause.
    fn passed(input: &str) -> String {
        let mut filter = TailFilter::default();
        let mut now = Instant::now();
        let mut passed = String::new();
        for c in input.chars() {
            let key = if c == '^' { Key::Esc } else { Key::Char(c) };
            if c == '_' {
                now += 2 * LONGEST_GAP;
            } else if filter.passes(key, now) {
                passed.push(c);
            }
        }
        passed
    }

    #[test]
    fn a_tail_is_dropped_and_the_key_after_it_is_not() {
        for tail in ["[D", "OD", "[5~", "[1;5C", "[<0;25;6M", "[[A", "[M d5", "[200~dq 5_", "[_"] {
            assert_eq!(passed(&format!("^{tail}5")), "^5", "{tail}");
        }
        assert_eq!(passed("^^[D^d5[D^_O1"), "^^^d5[D^O1");
    }
}
