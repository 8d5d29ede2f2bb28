//! The real binary on a pseudo-terminal: a whole game, and every way out.
#![cfg(test)]
#![cfg(unix)]

mod common;

use std::{io::Read, thread, time::Duration};

use common::{
    Home,
    pty::{Pty, detached_terminal, eventually},
};

#[test]
fn a_whole_game_by_keys_and_mouse() {
    let home = Home::new();
    let mut game = home.open("--seed 1", &[]);
    game.expect("Medium")
        .send("dd")
        .expect("Expert")
        .send("\r")
        .expect("Who goes first?")
        .send("\n");
    game.expect("Your turn").send("\x1b[A\x1b[D\r").expect("O b2");
    game.send("5").expect("b2 is taken").send("\x1b[<0;25;6M\x1b[<0;25;6m").expect("O c1");
    game.send("4").expect("Computer wins").expect("Move 5 decided it");
    game.send("v").expect("X a2 was a mistake").send("q");
    assert_eq!(game.exit_code(), 0);
    game.assert_restored();
    assert_eq!(home.run("stats --json", "").json()["losses"], 1);
}

#[test]
fn ctrl_c_and_signals_give_the_terminal_back_and_keep_the_game() {
    for (way_out, code) in [("\x03", 0), ("INT", 1), ("TERM", 1), ("HUP", 1), ("QUIT", 1)] {
        let home = Home::new();
        let mut game = home.open("--two-players", &[]);
        game.expect("X to move").send("1").expect("X a1");
        if code == 0 {
            game.send(way_out)
        } else {
            game.signal(way_out)
        };
        assert_eq!(game.exit_code(), code, "{way_out}");
        game.assert_restored();
        home.open("", &[]).expect("Continue").send("\r").expect("X a1");
    }
}

#[test]
fn a_killed_game_continues() {
    let home = Home::new();
    let mut game = home.open("--two-players --game gomoku", &[]);
    game.expect("X to move").send("\r");
    assert!(eventually(|| home.path().join("unfinished.json").exists()));
    game.signal("KILL").exit_code();
    home.open("", &[]).expect("Continue").send("\r").expect("Gomoku").expect("X h8");
}

#[cfg(target_os = "linux")]
#[test]
fn suspending_gives_the_terminal_back_until_fg() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    let status = format!("/proc/{}/status", game.pid());
    game.expect("X to move").send("1").expect("X a1");
    for by_key in [true, false] {
        if by_key { game.send("\x1a") } else { game.signal("TSTP") }.assert_restored();
        assert!(eventually(|| std::fs::read_to_string(&status).unwrap().contains("T (stopped)")));
        assert!(game.signal("CONT").expect("X a1").screen().alternate_screen());
    }
    game.send("2").expect("O b1").send("q").assert_restored();
}

/// Runs `script` in a shell with job control, with the game as `$0`.
fn in_a_shell(script: &str, home: &Home) -> Pty {
    let mut command = portable_pty::CommandBuilder::new("sh");
    command.args(["-c", &format!("set -m; {script}"), common::BINARY]);
    command.env("SANZIQI_HOME", home.path());
    command.env("TERM", "xterm");
    Pty::spawn(command)
}

#[test]
fn ctrl_z_also_stops_a_script_that_started_the_game() {
    let home = Home::new();
    let mut shell =
        in_a_shell(r#"sh -c '"$0"; :' "$0"; echo prompt; read _; kill -KILL %1"#, &home);
    shell.expect("Enter").send("\x1a").expect("prompt").assert_restored();
    shell.send("\n").exit_code();
}

#[test]
fn a_suspended_game_can_be_killed_from_a_shell() {
    let home = Home::new();
    let script = r#""$0"; kill %1; kill -CONT %1; while kill -0 %1; do wait; done; echo gone"#;
    in_a_shell(script, &home).expect("Enter").send("\x1a").expect("gone").assert_restored();
}

#[test]
fn the_process_ends_when_the_terminal_vanishes_without_a_signal() {
    let (home, (master, device)) = (Home::new(), detached_terminal());
    let mut command = home.command("");
    let mut child = command.stdin(device.try_clone().unwrap()).stdout(device).spawn().unwrap();
    drop(command);
    master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(master);
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn pastes_pointer_motion_and_idleness_draw_nothing() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("q quit");
    assert!(eventually(|| game.ends_with(b"\x1b[?25l")));
    let before = game.byte_count();
    game.send("\x1b[200~q5\r\x1b[201~\x1b[<35;10;10M");
    thread::sleep(Duration::from_millis(700));
    assert_eq!(game.byte_count(), before);
    game.send("1").expect("1. X a1");
}

#[test]
fn a_window_can_shrink_to_nothing_and_grow_back() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("X to move").send("1").expect("X a1");
    game.resize(30, 10).expect("too small").resize(0, 0).resize(100, 40).expect("X a1");
    game.resize(30, 10).expect("too small").send("q");
    assert_eq!(game.exit_code(), 0);
}

#[test]
fn keys_answer_while_the_computer_thinks() {
    // On a busy machine the reply can come first. If keys waited for it, it always would.
    let undo_beats_the_reply = |_| {
        let home = Home::new();
        let mut game = home.open("--game gomoku --level expert --first you", &[]);
        game.expect("Your turn").send("\ru").expect("Took back h8");
        assert!(eventually(|| game.ends_with(b"\x1b[?25l")));
        let was_first = game.screen().contents().contains("Took back h8.");
        assert_eq!(game.send("\rq").exit_code(), 0);
        was_first
    };
    assert!((0..10).any(undo_beats_the_reply));
}

#[test]
fn the_environment_and_flags_tone_the_output_down() {
    let output = |arguments, variables: &[(&str, &str)]| {
        let home = Home::new();
        let mut game = home.open(arguments, variables);
        game.expect("Play").send("\r\r5").expect("X b2").send("q").assert_restored();
        String::from_utf8(game.bytes()).unwrap()
    };
    let (colour, mouse) = ("\x1b[38;5;", "\x1b[?1000h");
    let normal = output("", &[]);
    assert!(!normal.is_ascii() && normal.contains(colour) && normal.contains(mouse));
    assert!(output("--ascii", &[]).is_ascii() && output("", &[("LC_ALL", "C")]).is_ascii());
    assert!(!output("", &[("NO_COLOR", "1")]).contains(colour));
    assert!(!output("--no-mouse", &[]).contains(mouse));
}

#[test]
fn a_dumb_terminal_gets_plain_mode() {
    let home = Home::new();
    let mut game = home.open("", &[("TERM", "dumb")]);
    game.expect("plain text").expect("0 Exit").send("0\n");
    assert_eq!(game.exit_code(), 0);
    assert!(!game.bytes().contains(&0x1b));
}
