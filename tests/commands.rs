//! `move`, `analyze` and the other subcommands, through pipes.
#![cfg(test)]

mod common;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use common::{Home, finish, run};
use serde_json::{Value, json};

#[test]
fn move_prints_one_cell() {
    let reply = run("move 1. a1", "");
    assert_eq!((reply.code, reply.out.as_str(), reply.err.as_str()), (0, "b2\n", ""));
    assert_eq!(run("move --game misere", "").out, "b2\n");
    assert_eq!(run("move --game gomoku a8,a1,b8,c1,c8,e1,d8", "").out, "e8\n");
}

#[test]
fn a_seed_repeats_a_batch_and_one_stream_serves_it() {
    let batch =
        |seed: u8| run(&format!("move --batch --level easy --seed {seed}"), "\n".repeat(30)).out;
    assert_eq!(batch(1), batch(1));
    assert_ne!(batch(1), batch(2));
    // One generator serves the whole batch, so the same question gets different answers.
    let answers = batch(1);
    assert!(answers.lines().any(|line| !answers.starts_with(line)));
}

#[test]
fn a_seeded_move_does_not_gain_from_the_lines_before_it() {
    let asked = "h8 i9 f10 g9 f9 f8 h10 g10 h9 h7 g11 h12 f12 f11";
    let unrelated = "a1 o15 a3 o13 a5 o11 c2 m14 a7 o9";
    for seed in 0..4 {
        let last_answer = |earlier: &str| {
            let input = format!("{earlier}\n").repeat(8) + asked;
            let arguments = format!("move --batch --game gomoku --time 2 --seed {seed}");
            run(&arguments, input).out.lines().last().unwrap().to_owned()
        };
        assert_eq!(last_answer(asked), last_answer(unrelated), "seed {seed}");
    }
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    let cases = [
        ("move a1 b2 a1", "move 3: a1 is taken"),
        ("analyze a1 d4", "move 2: d4 is off the board"),
        ("analyze --json a1 what", "move 2: \"what\" is unreadable"),
        ("move a1 a2 b1 b2 c1", "the game is over"),
        ("analyze a1 a2 b1 b2 c1 c2", "move 6: c2 comes after the game is over"),
        ("move --game ultimate a1 e5", "top left board, a1 to c3"),
        ("--game 20x20x5", "3 to 19"),
        ("--game chess", "classic, vanishing"),
        ("--level godlike", "easy, medium, hard, expert"),
        ("move --time 0", "1 or more"),
        ("move --batch a1", "--batch"),
        ("--game gomoku move", "subcommand first"),
    ];
    for (arguments, cause) in cases {
        let refusal = run(arguments, "");
        assert_eq!((refusal.code, refusal.out.as_str()), (2, ""), "{arguments}");
        assert!(refusal.err.contains(cause), "{arguments}: {}", refusal.err);
    }
}

#[test]
fn arguments_are_never_echoed_as_control_codes() {
    for arguments in ["move \x1b]0;x\x07", "--game \x1b[2J\x07", "--\x07\u{9b}", "\x08"] {
        let refusal = run(arguments, "");
        assert_eq!(refusal.code, 2);
        assert!(refusal.err.chars().all(|c| c == '\n' || !c.is_control()), "{:?}", refusal.err);
    }
}

#[test]
fn analyze_gives_the_promised_json() {
    let line = run("analyze --json a1", "").out;
    let start = r#"{"game":"classic","status":"playing","to_move":"o","value":"draw","plies":null,"best":"b2","moves":[{"move":"b1","value":"loss","plies":6,"#;
    assert!(line.starts_with(start) && line.lines().count() == 1, "{line}");

    let finished = json!({
        "game": "classic", "status": "x-won", "to_move": null, "value": null, "plies": null,
        "best": null, "moves": [], "chance": null, "line": [],
    });
    assert_eq!(run("analyze --json 1 4 2 5 3", "").json(), finished);

    let unproven = run("analyze --json --time 20 --game 15x15x5 h8", "").json();
    assert_eq!(unproven["game"], "gomoku");
    assert_eq!(unproven["value"], "unknown");
    assert_eq!(unproven["moves"].as_array().unwrap().len(), 224);
}

#[test]
fn analyze_explains_in_words() {
    run("analyze a1", "").says(&[
        "1  X . .",
        "O to move",
        "draw: b2",
        "loss in 3: b1 c1",
        "Hint: b2 follows the rule: answer a corner with the centre",
    ]);
    run("analyze 1 2 5 9 7 4 3", "").says(&[
        "X wins",
        "O lost the game with b1",
        "O b1 was a mistake",
        "Better: b2",
    ]);
    run("analyze --time 30 --game gomoku h8 h9 i8 a1 j8", "").says(&[
        "X threatens to win with an open four",
        "Best: ",
        "Expected: ",
        "open three",
    ]);
    run("analyze --time 30 --game gomoku h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8", "").says(&[
        "X: 2 mistakes",
        "O's chances: ",
        "7. X l8 was a mistake. It missed a win in 2 moves",
        "9. X m8 was a mistake",
        "Better: k8",
    ]);
    run("analyze --lang zh a1", "").says(&["轮到 O", "下 b2，记住要诀"]);
}

#[test]
fn a_batch_goes_on_after_bad_lines() {
    // A good line after a byte order mark, an illegal move, bad UTF-8, a long line and a good one.
    let input = [&b"\xef\xbb\xbfa1\r\na1 a1\n\xff\n"[..], &[b'a'; 70_000], b"\n1 4 2 5"].concat();
    let moves = run("move --batch", &input);
    moves.says(&["b2\nerror: move 2", "\nerror: ", "UTF-8", "\nerror: ", "64 KiB", "\nc1\n"]);
    assert_eq!(moves.code, 2);
    assert_eq!(moves.out.lines().count(), 5);

    let analyses = run("analyze --batch --lang zh", &input);
    let is_error = |line: &str| line.parse::<Value>().unwrap()["error"].is_string();
    let errors: Vec<bool> = analyses.out.lines().map(is_error).collect();
    assert_eq!(errors, [false, true, true, true, false]);
    assert_eq!(analyses.code, 2);
    assert!(analyses.out.is_ascii());
}

#[test]
fn a_batch_answers_each_line_at_once_and_a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    let mut child = home.command("move --batch").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(input, "a1").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "b2");
    drop(output);
    // Another test's child can hold the pipe open for a moment, so write until it breaks.
    while writeln!(input, "a1").is_ok() {}
    let end = child.wait_with_output().unwrap();
    assert_eq!(end.status.code(), Some(0));
    assert_eq!(end.stderr, b"");
}

#[test]
fn move_and_analyze_leave_saved_data_alone() {
    let home = Home::new();
    fs::write(home.path().join("settings.json"), "damaged").unwrap();
    for arguments in ["move", "analyze"] {
        assert_eq!(home.run(arguments, "").err, "");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    assert!(home.path().join("settings.json").exists());
}

#[test]
fn help_version_and_completions_work() {
    run("--help", "").says(&["Usage: sanziqi", "--level", "Examples:"]);
    assert_eq!(run("--version", "").out, concat!("sanziqi ", env!("CARGO_PKG_VERSION"), "\n"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = finish(Home::new().command("completions").arg(shell), "");
        assert_eq!(script.says(&["two-players", "analyze"]).code, 0);
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_the_games() {
    for before in ["--game", "move --game", "analyze --game"] {
        // Sets the variables that bash would on Tab after `g`, and calls the completion function.
        let script = format!(
            r#"eval "$("$0" completions bash)"; COMP_WORDS=(sanziqi {before} g)
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _sanziqi sanziqi g --game; echo "${{COMPREPLY[*]}}""#
        );
        let bash =
            std::process::Command::new("bash").args(["-c", &script, common::BINARY]).output();
        assert_eq!(bash.unwrap().stdout, b"gomoku\n");
    }
}

#[test]
fn move_plays_at_a_step_and_names_the_steps_that_a_game_has() {
    assert_eq!(run("move --step 5 a1 a2 b1 b2", "").out, "c1\n");
    for step in ["0", "-1", "10", "999"] {
        let refused = run(&format!("move --step {step}"), "");
        assert_eq!((refused.code, &*refused.err), (2, "error: classic has steps 1 to 9\n"));
    }
    // In a batch, each line may name its own game.
    let batch = run("move --batch --step 10 --time 20", "a1\ngomoku: a8 a1 b8 c1 c8 e1 d8\n");
    assert_eq!(batch.out, "error: classic has steps 1 to 9\ne8\n");
    assert_eq!(run("move --step 2 --level hard", "").code, 2);
}

#[test]
fn move_refuses_auto_and_points_to_step() {
    let refused = run("move --level auto", "");
    assert_eq!(refused.code, 2);
    assert!(refused.err.contains("--step"), "{}", refused.err);
}
