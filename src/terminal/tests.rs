//! The ways out that no input can cause: an error and a panic. The test binary runs itself on a
//! pseudo-terminal and breaks on purpose, so the real program needs no back door.

#[path = "../../tests/common/pty.rs"]
mod pty;

use std::{env, thread};

use portable_pty::CommandBuilder;

use super::{modes::FullScreen, *};

const FAULT: &str = "SANZIQI_TEST_FAULT";

fn break_down(fault: &str) {
    exit_on_panic(Mouse::Captured, || println!("saved"));
    let _screen = FullScreen::open(Mouse::Captured).unwrap();
    match fault {
        "main" => panic!("on purpose"),
        "worker" => thread::spawn(|| panic!("on purpose")).join().unwrap(),
        // After an error, the screen is just dropped.
        _ => {}
    }
}

#[test]
fn the_terminal_comes_back_after_an_error_or_a_panic_on_any_thread() {
    if let Ok(fault) = env::var(FAULT) {
        return break_down(&fault);
    }
    for fault in ["error", "main", "worker"] {
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "the_terminal_comes_back_after_an_error"]);
        command.env(FAULT, fault);
        command.env("RUST_BACKTRACE", "0");
        let mut terminal = pty::Pty::spawn(command);
        let code = terminal.exit_code();
        terminal.assert_restored();
        if fault != "error" {
            assert_eq!(code, 1, "{fault}");
            terminal.expect("on purpose").expect("saved");
        }
    }
}
