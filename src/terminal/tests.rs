//! The ways out that no input can cause: an error and a panic. The test binary runs itself on a
//! pseudo-terminal and breaks on purpose, so the real program needs no back door.

#[path = "../../tests/common/pty.rs"]
mod pty;

use std::{env, thread};

use anyhow::bail;
use portable_pty::CommandBuilder;

use super::{modes::FullScreen, *};
use crate::{app::testing::Driver, engine::Level, text::Charset, ui::Colours};

const FAULT: &str = "SANZIQI_TEST_FAULT";

fn break_down(fault: &str) -> Result<Exit> {
    let events = EventQueue::new();
    catching_panics(&events, || {
        if fault == "worker" {
            thread::spawn(|| panic!("on purpose")).join().unwrap_err();
            let (store, _) = Store::open(None, events.reporter());
            let app = Driver::new("classic", Level::Easy).app;
            let theme = Theme::new(Colours::Full, Charset::Ascii);
            return event_loop::run(app, &theme, Mouse::Captured, &store, &events, &mut Vec::new());
        }
        let _screen = FullScreen::open(Mouse::Captured)?;
        assert_ne!(fault, "main", "on purpose");
        bail!("on purpose")
    })
}

#[test]
fn the_terminal_comes_back_after_an_error_or_a_panic_on_any_thread() {
    if let Ok(fault) = env::var(FAULT) {
        return println!("ended by: {}", break_down(&fault).unwrap_err());
    }
    for fault in ["error", "main", "worker"] {
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "the_terminal_comes_back_after_an_error"]);
        command.env(FAULT, fault);
        command.env("RUST_BACKTRACE", "0");
        let mut terminal = pty::Pty::spawn(command);
        assert_eq!(terminal.exit_code(), 0);
        terminal.assert_restored();
        terminal.expect("on purpose");
    }
}
