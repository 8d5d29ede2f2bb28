//! Reading the keyboard and the mouse.

use std::{sync::mpsc::Sender, thread, time::Instant};

use crossterm::event::{
    self, Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};

use super::{alt_code::ReleaseFilter, queue::LoopEvent, sequence_tail::TailFilter};
use crate::{
    app::Event,
    input::{Direction, Key},
};

/// The thread is never joined: once the terminal is gone, `event::read` does not return.
pub fn listen(sender: Sender<LoopEvent>) {
    thread::spawn(move || {
        let mut releases = ReleaseFilter::default();
        let mut filter = TailFilter::default();
        let error = loop {
            match event::read() {
                Ok(Input::Key(key)) if !releases.passes(key) => {}
                Ok(input) => {
                    for event in translate(input, &mut filter) {
                        let _ = sender.send(event);
                    }
                }
                Err(error) => break anyhow::Error::new(error),
            }
        };
        let _ = sender.send(LoopEvent::Failed(error.context("cannot read the terminal")));
    });
}

fn translate(input: Input, filter: &mut TailFilter) -> Vec<LoopEvent> {
    let press = |key| LoopEvent::Event(Event::Key(key));
    match input {
        Input::Key(event) => {
            let mut keys = keys(event);
            keys.retain(|&key| filter.passes(key, Instant::now()));
            keys.into_iter().map(press).collect()
        }
        // On Unix, resizes come from the signal thread.
        #[cfg(not(unix))]
        Input::Resize(..) => vec![LoopEvent::Resized],
        Input::Paste(text) => vec![LoopEvent::Event(Event::Paste(text))],
        Input::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                vec![LoopEvent::Click { column: mouse.column, row: mouse.row, at: Instant::now() }]
            }
            MouseEventKind::ScrollUp => vec![press(Key::Wheel(Direction::Up))],
            MouseEventKind::ScrollDown => vec![press(Key::Wheel(Direction::Down))],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// The keys that `event` stands for: none, one, or Esc and then one.
fn keys(event: KeyEvent) -> Vec<Key> {
    let has = |modifier| event.modifiers.contains(modifier);
    let key = match event.code {
        // Windows reports AltGr as Ctrl with Alt.
        KeyCode::Char(c) if cfg!(windows) && has(KeyModifiers::CONTROL | KeyModifiers::ALT) => {
            Key::Char(c)
        }
        // A line feed arrives as Ctrl-J, and some terminals' Backspace as Ctrl-H.
        KeyCode::Char('h') if has(KeyModifiers::CONTROL) => Key::Backspace,
        KeyCode::Char('j') if has(KeyModifiers::CONTROL) => Key::Enter,
        KeyCode::Char(c) if has(KeyModifiers::CONTROL) => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab if !has(KeyModifiers::SHIFT) => Key::Tab,
        KeyCode::Tab | KeyCode::BackTab => Key::BackTab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Esc => Key::Esc,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return Vec::new(),
    };
    // On Unix, Esc and a key that arrive in one read look like Alt and that key.
    let follows_esc = cfg!(unix) && has(KeyModifiers::ALT) && !matches!(key, Key::Arrow(_));
    if follows_esc { vec![Key::Esc, key] } else { vec![key] }
}
