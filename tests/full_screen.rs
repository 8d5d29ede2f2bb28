//! The real binary on a pseudo-terminal: a whole game, and every way out.
//!
//! On the classic board the keys 1 to 9 play the cells in reading order, so 1 is a1 and 5 is b2.
#![cfg(test)]
#![cfg(unix)]

mod common;

use std::{io::Read, thread, time::Duration};

use common::{
    Home,
    pty::{CTRL_C, CTRL_Z, LEFT, Pty, UP, click, detached_terminal, eventually, paste},
};

/// What `kill %1` does to a stopped job in an interactive shell, and the wait for its end.
const KILL: &str = "kill %1; kill -CONT %1; while kill -0 %1; do wait; done; echo gone";

#[test]
fn a_whole_game_by_keys_and_mouse() {
    let home = Home::new();
    let mut game = home.open("--seed 1", &[]);
    game.expect("Medium").send("dd").expect("Expert");
    game.select("Play").send("\r").expect("Who goes first?");
    game.select("You").send("\n").expect("Your turn");
    game.send(&[UP, LEFT, "\r"].concat()).expect("O b2");
    game.send("5").expect("That cell is taken");
    let click_on_b1 = click(25, 6);
    game.send(&click_on_b1).expect("O c1");
    game.send("4").expect("Computer wins").expect("You lost the game with a2");
    game.send("v").expect("X a2 was a mistake").send("q");
    assert_eq!(game.exit_code(), 0);
    game.assert_restored();
    assert_eq!(home.run("stats --json", "").json()["losses"], 1);
}

#[test]
fn down_and_enter_choose_a_row_of_the_menu() {
    let home = Home::new();
    home.open("", &[]).select("Two players").send("\r").expect("X to move");
}

#[test]
fn a_double_click_on_a_row_of_the_menu_plays_no_move() {
    let home = Home::new();
    let mut game = home.open("", &[]);
    game.expect("Two players").wait_for_end_of_frame();
    let row = game.screen().contents().lines().position(|line| line.contains("Two players"));
    // The board has a cell in the same place.
    let double_click = click(32, row.unwrap() as u16 + 1).repeat(2);
    game.send(&double_click).send("1").expect("1. X a1");
}

#[test]
fn ctrl_c_and_signals_give_the_terminal_back_and_keep_the_game() {
    for (way_out, code) in [(CTRL_C, 0), ("INT", 1), ("TERM", 1), ("HUP", 1), ("QUIT", 1)] {
        let home = Home::new();
        let mut game = home.open("--two-players", &[]);
        game.expect("X to move").send("1").expect("X a1");
        if way_out == CTRL_C {
            game.send(CTRL_C);
        } else {
            game.signal(way_out);
        }
        assert_eq!(game.exit_code(), code, "{way_out}");
        game.assert_restored();
        home.open("", &[]).select("Continue").send("\r").expect("X a1");
    }
}

#[test]
fn suspending_gives_the_terminal_back_until_fg() {
    for by_key in [true, false] {
        let home = Home::new();
        let mut shell = home.shell(r#""$0" --two-players; echo prompt; read _; fg"#);
        shell.expect("X to move").send("1").expect("X a1");
        if by_key {
            shell.send(CTRL_Z);
        } else {
            shell.signal_foreground("TSTP");
        }
        shell.expect("prompt").assert_restored();
        assert!(shell.send("\n").expect("X a1").screen().alternate_screen());
        shell.send("2").expect("O b1").send("q").assert_restored();
    }
}

#[test]
fn with_no_shell_to_resume_it_the_game_plays_on() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("X to move").send(&[CTRL_Z, "1"].concat()).expect("X a1");
    game.signal("TSTP").send("2").expect("O b1").send("3").expect("X c1");
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_started_in_the_background_can_be_killed_or_brought_forward() {
    let wait_until_stopped = r#"until grep -q stopped /proc/$!/status; do sleep 0.01; done"#;
    for mode in ["", "--plain"] {
        let script = format!(r#""$0" {mode} & {wait_until_stopped}; {KILL}"#);
        Home::new().shell(&script).expect("gone");
    }
    let home = Home::new();
    let mut shell = home.shell(&format!(r#""$0" --two-players & {wait_until_stopped}; fg"#));
    shell.expect("X to move").send("1").expect("X a1").send("q").assert_restored();
}

// On macOS a process cannot end until its output to the terminal has drained.
#[cfg(target_os = "linux")]
#[test]
fn a_signal_ends_and_saves_the_game_while_the_terminal_is_stalled() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("X to move").stall();
    game.send("1");
    assert!(eventually(|| home.path().join("unfinished.json").exists()));
    assert_eq!(game.signal("TERM").exit_code(), 1);
    assert!(game.has_its_line_modes_back());
    let continue_game = "7\n";
    home.run("--plain", continue_game).says(&["1  X . ."]);
}

#[test]
fn ctrl_z_also_stops_a_script_that_started_the_game() {
    let home = Home::new();
    let mut shell = home.shell(r#"sh -c '"$0"; :' "$0"; echo prompt; read _; kill -KILL %1"#);
    shell.expect("Enter").send(CTRL_Z).expect("prompt").assert_restored();
    shell.send("\n").exit_code();
}

#[test]
fn a_suspended_game_can_be_killed_from_a_shell() {
    let home = Home::new();
    home.shell(&format!(r#""$0"; {KILL}"#))
        .expect("Enter")
        .send(CTRL_Z)
        .expect("gone")
        .assert_restored();
}

#[test]
fn the_process_ends_when_the_terminal_vanishes_without_a_signal() {
    let home = Home::new();
    let (master, device) = detached_terminal();
    let mut command = home.command("");
    let mut child = command.stdin(device.try_clone().unwrap()).stdout(device).spawn().unwrap();
    // This closes the test's own handles on the device.
    drop(command);
    // Some output shows that the game has started.
    master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(master);
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn pastes_and_pointer_motion_draw_nothing() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    let pointer_motion = "\x1b[<35;10;10M";
    game.expect("q quit").send(&paste("q5\r")).send(pointer_motion);
    assert_no_frame_since_the_first(game);
}

#[test]
fn an_idle_game_sleeps_and_draws_nothing() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("q quit").wait_for_end_of_frame();
    let bytes_before = game.byte_count();
    // The loop wakes every 500 ms to check for a hangup. Let that fall due at least once.
    thread::sleep(Duration::from_millis(700));
    // Once the game is asleep again, it has done that check, however busy the machine is.
    #[cfg(target_os = "linux")]
    assert!(eventually(|| stays_asleep(game.pid())), "the idle game keeps running");
    assert_eq!(game.byte_count(), bytes_before, "the idle game wrote to the terminal");
    assert_no_frame_since_the_first(game);
}

/// Makes a move and quits before counting the frames. Input is handled in order, so by then all
/// earlier input has been handled and all output read, with no guess at how long that takes.
#[track_caller]
fn assert_no_frame_since_the_first(mut game: Pty) {
    game.send("1").expect("1. X a1").send("q").assert_restored();
    assert_eq!(game.frame_count(), 2, "one frame for the start and one for the move");
}

/// Whether every thread of the process sleeps through the next 200 ms without waking once.
///
/// A busy machine cannot make a spinning or polling thread pass: one that is waiting for a CPU is
/// in the state "running", and one that has had its turn has more context switches.
#[cfg(target_os = "linux")]
fn stays_asleep(pid: u32) -> bool {
    let status_of_all_threads = |field: &str| {
        let mut lines = Vec::new();
        for task in std::fs::read_dir(format!("/proc/{pid}/task")).unwrap() {
            let status = std::fs::read_to_string(task.unwrap().path().join("status")).unwrap();
            lines.extend(status.lines().filter(|line| line.contains(field)).map(String::from));
        }
        lines
    };
    let switches_before = status_of_all_threads("ctxt_switches:");
    thread::sleep(Duration::from_millis(200));
    let is_asleep = status_of_all_threads("State:").iter().all(|state| state.contains("sleeping"));
    is_asleep && status_of_all_threads("ctxt_switches:") == switches_before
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
    // On a busy machine the reply can come before the undo, so there are ten tries. If keys had to
    // wait for the reply, all ten would fail.
    let undo_beats_the_reply = |_| {
        let home = Home::new();
        let mut game = home.open("--game gomoku --level expert --first you", &[]);
        game.expect("Your turn").send("\ru").expect("Took back h8").wait_for_end_of_frame();
        // After a reply, the message would go on to name that move too.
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
        game.select("Play").send("\r").expect("Who goes first?");
        game.select("You").send("\r5").expect("X b2").send("q").assert_restored();
        String::from_utf8(game.bytes()).unwrap()
    };
    let colour = "\x1b[38;5;";
    let colour_beyond_16 = "38;5;209";
    let enable_mouse = "\x1b[?1000h";

    let normal = output("", &[]);
    assert!(!normal.is_ascii());
    assert!(normal.contains(colour));
    assert!(!normal.contains(colour_beyond_16));
    assert!(normal.contains(enable_mouse));

    assert!(!output("", &[("NO_COLOR", "1")]).contains(colour));
    for (term, colorterm) in [
        ("xterm-256color", ""),
        ("xterm", "truecolor"),
        ("rxvt-unicode-256color", "rxvt-xpm"),
        // `TERM` is all that ssh passes on.
        ("xterm-kitty", ""),
        ("foot", ""),
        ("alacritty", ""),
        ("xterm-ghostty", ""),
        ("xterm-256color-italic", ""),
        ("screen.xterm-256color", ""),
    ] {
        let variables = [("TERM", term), ("COLORTERM", colorterm), ("CI", "true")];
        assert!(output("", &variables).contains(colour_beyond_16), "{term}");
    }
    for (term, colorterm) in [("screen", ""), ("screen.xterm", "truecolor"), ("rxvt", "rxvt-xpm")] {
        let variables = [("TERM", term), ("COLORTERM", colorterm)];
        assert!(!output("", &variables).contains(colour_beyond_16), "{term}");
    }
    assert!(!output("--no-mouse", &[]).contains(enable_mouse));
    assert!(output("--ascii", &[]).is_ascii());
    assert!(output("", &[("LC_ALL", "C")]).is_ascii());
    assert!(!output("", &[("LANG", "en_IN")]).is_ascii());
    assert!(output("", &[("LANG", "en_US.ISO-8859-1")]).is_ascii());
    assert!(output("", &[("TERM", "linux"), ("LANG", "zh_CN.UTF-8")]).is_ascii());
}

#[test]
fn a_dumb_terminal_gets_plain_mode() {
    let home = Home::new();
    let mut game = home.open("", &[("TERM", "dumb")]);
    game.expect("plain text").expect("0 Exit").send("0\n");
    assert_eq!(game.exit_code(), 0);
    assert!(!game.bytes().contains(&b'\x1b'));
}

#[test]
fn a_resize_after_an_unknown_key_is_drawn() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    let keypad_centre = "\x1b[E";
    game.expect("X to move").send(keypad_centre);
    thread::sleep(Duration::from_millis(100));
    game.resize(30, 10).expect("too small");
}

#[test]
fn a_long_burst_of_input_is_read_to_its_end() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("X to move").send(&(LEFT.repeat(1_200) + "\r")).expect("X a2");
    assert_eq!(game.send(&("k".repeat(3_000) + "q")).exit_code(), 0);
    let output = String::from_utf8(game.bytes()).unwrap();
    // These codes would ask the terminal to report every motion of the pointer.
    assert!(!output.contains("[?1002h") && !output.contains("[?1003h"));
}

#[test]
fn esc_and_a_sequence_in_one_read_are_only_esc() {
    // What follows Esc in Left (two forms), Page Up and a click.
    for tail in ["[D", "OD", "[5~", "[<0;25;6M"] {
        let home = Home::new();
        let mut game = home.open("--first you", &[]);
        game.expect("Your turn").send("?").expect("Rules");
        game.send(&format!("\x1b\x1b{tail}")).expect("Your turn");
        assert_eq!(game.send("q").exit_code(), 0);
        // Taken as keys, the tail would have changed the level or made a move.
        assert!(!home.path().join("settings.json").exists(), "{tail}");
        assert!(!home.path().join("unfinished.json").exists(), "{tail}");
    }
}

#[test]
fn a_terminal_of_no_size_gets_plain_mode() {
    Home::new().shell(r#"stty rows 0 columns 0; "$0""#).expect("plain text").expect("0 Exit");
}

#[test]
fn a_pasted_game_opens_and_its_copy_reaches_the_clipboard_and_outlasts_the_screen() {
    let home = Home::new();
    let mut game = home.open("", &[]);
    game.expect("Your games").send(":").expect("paste its moves");
    game.send(&(paste("misere:\r\n1. B2 ") + "\r")).expect("X b2");
    game.send("y").expect("misere: b2");
    assert_eq!(game.send("q").exit_code(), 0);
    assert!(eventually(|| game.ends_with(b"misere: b2\r\n")));
    let output = String::from_utf8_lossy(&game.bytes()).into_owned();
    // OSC 52 sets the clipboard, here to "misere: b2" in Base64.
    assert!(output.contains("\x1b]52;c;bWlzZXJlOiBiMg=="));
}

#[test]
fn gnu_screen_under_a_chinese_locale_gets_chinese_words_on_an_ascii_board() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[("STY", "1.pts-0"), ("LANG", "zh_CN.UTF-8")]);
    game.expect("轮到").wait_for_end_of_frame();
    let is_box_or_block = |c| ('\u{2500}'..='\u{259f}').contains(&c);
    assert!(!game.screen().contents().contains(is_box_or_block));
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_clean() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("X to move").send("q").assert_restored();
    let output = String::from_utf8(game.bytes()).unwrap();
    let mut terminal = vt100::Parser::default();
    terminal.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!(terminal.screen().contents().trim(), "");
    assert_eq!(terminal.screen().cursor_position(), (0, 0));
}

#[test]
fn at_vanishing_the_word_on_a_lost_line_outlasts_the_computers_reply() {
    let home = Home::new();
    let mut game = home.open("--game vanishing --seed 4 --first you", &[]);
    game.expect("Your turn");
    for (key, reply) in [("5", "2. O"), ("2", "4. O"), ("7", "6. O"), ("3", "8. O")] {
        game.send(key).expect(reply);
    }
    game.wait_for_end_of_frame();
    assert!(game.screen().contents().contains("the oldest mark left first"));
}
