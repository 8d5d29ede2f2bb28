//! The game is killed on each screen that has something to lose, and opened again.
//!
//! On the classic board the keys 1 to 9 play the cells in reading order.
#![cfg(test)]
#![cfg(unix)]

mod common;

use std::fs;

use common::{
    Home,
    pty::{LEFT, Pty, eventually},
};
use serde_json::json;

const BACK_TAB: &str = "\x1b[Z";

/// Kills the game once the file `name` holds `text`. The screen never waits for the disk, so the
/// test has to.
#[track_caller]
fn kill_once_saved(mut game: Pty, home: &Home, name: &str, text: &str) {
    let path = home.path().join(name);
    let is_saved = || fs::read_to_string(&path).is_ok_and(|saved| saved.contains(text));
    assert!(eventually(is_saved), "{name} never held {text}");
    game.signal("KILL").exit_code();
}

#[test]
fn in_a_game() {
    let home = Home::new();
    let mut game = home.open("--two-players --game gomoku", &[]);
    game.expect("Black to move").send("\r");
    kill_once_saved(game, &home, "unfinished.json", "h8");
    // The pointer starts on Continue.
    home.open("", &[]).expect("› Continue").send("\r").expect("Gomoku").expect("Black played h8");
}

#[test]
fn on_the_study_board_the_game_is_kept_without_the_side_line() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("X to move").send("15v").expect("move 2 of 2").send("9").expect("Side line: c3");
    kill_once_saved(game, &home, "unfinished.json", "a1 b2");
    home.run("--plain", "7\nmoves\n").says(&["classic: a1 b2\n"]);
}

#[test]
fn in_the_prompt_what_was_typed_is_not_played() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("X to move").send(&format!("1:b2 c3{LEFT}{LEFT}a3 ")).expect("b2 a3 c3");
    kill_once_saved(game, &home, "unfinished.json", "a1");
    home.run("--plain", "7\nmoves\n").says(&["classic: a1\n"]);
}

#[test]
fn in_your_games_every_game_is_kept() {
    let home = Home::new();
    let mut game = home.open("--two-players", &[]);
    game.expect("X to move").send("14253").expect("X wins").send("\x1b");
    game.select("Your games").send("\r").expect("Opponent").send("\r").expect("of 5");
    kill_once_saved(game, &home, "games.jsonl", "a1 a2 b1 b2 c1");
    assert_eq!(home.run("stats --json", "").json()["two_player_games"], 1);
}

#[test]
fn at_auto_the_game_goes_on_at_its_step_and_still_counts() {
    let home = Home::new();
    let mut game = home.open("--game gomoku --level auto --first you --seed 1", &[]);
    game.expect("Auto 10").send(":a1\r").expect("The computer played");
    kill_once_saved(game, &home, "unfinished.json", r#""step": 10"#);
    let scattered_moves = "c1 e1 g1 i1 k1 m1 o1 a15 c15 e15 g15 i15 k15".replace(' ', "\n");
    home.run("--plain --seed 1", format!("7\n{scattered_moves}")).says(&["Auto 10", "Down to"]);
    assert_eq!(home.run("stats --json", "").json()["steps"], json!({"gomoku": [5]}));
}

#[test]
fn in_the_week_of_dailies_an_answer_that_was_shown_still_forfeits_its_day() {
    let home = Home::new();
    let mut game = home.open("puzzle --daily=2020-12-22", &[]);
    game.expect("to win in").send(BACK_TAB).expect("4 or more in a row wins");
    game.send("tt").expect("With the answer shown");
    kill_once_saved(game, &home, "progress.json", r#""answer_shown": true"#);
    let monday = "puzzle --plain --daily=2020-12-21";
    assert!(!home.run(monday, "nudge\n").out.contains("will not count"));
    Home::new().run(monday, "nudge\n").says(&["will not count"]);
}
