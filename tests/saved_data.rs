//! What is remembered from one run of the real binary to the next.
//!
//! In the inputs, the main menu's numbers are 1 Play, 2 Two players, 3 Level, 4 Game, 5 Statistics,
//! 6 Language, 7 Continue, 8 Learn, 9 Open and 0 Exit. On a 3x3 board, 1 to 9 are the cells.
#![cfg(test)]

mod common;

use std::{fs, path::Path, thread};

use common::{Home, finish};
use serde_json::{Value, json};

const AGAINST_EXPERT: &str = "--plain --first you --level expert --seed 1";
const LOSING_MOVES: &str = "a1\nb1\na2\n";
/// From the main menu, a whole game of two players.
const TWO_PLAYER_GAME: &str = "2\n1\n4\n2\n5\n3\n";
const GAMES_IN_V1: u64 = 8;

fn read_json(home: &Home, name: &str) -> Value {
    fs::read_to_string(home.path().join(name)).unwrap().parse().unwrap()
}

/// A data folder with a copy of the files in `tests/samples/<version>`, which an earlier release
/// wrote. Never edit the samples.
fn sample(version: &str) -> Home {
    let home = Home::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(version);
    for file in fs::read_dir(samples).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    home
}

#[test]
fn version_1_settings_and_unfinished_game_open() {
    let home = sample("v1");
    home.run("--plain", "").says(&["难度：困难", "玩法：7x6x4", "7 继续对局"]);
    let resumed = home.run("--plain --lang en", "7\nredo\nlevel\nundo\nundo\n");
    resumed.says(&[
        "Vanishing",
        "1  . X .\n 2  . O .\n 3  . . X",
        "Move for O",
        "Replayed a1 and c1",
    ]);
    resumed.says(&["The level is now Easy", "Took back b2 and c3"]);
    assert_eq!(resumed.err, "");
}

#[test]
fn version_1_history_opens() {
    let run = sample("v1").run("stats --json", "");
    let stats = run.json();
    let totals = [("games", 6), ("wins", 3), ("draws", 1), ("losses", 2), ("two_player_games", 2)];
    for (key, count) in totals {
        assert_eq!(stats[key], count, "{key}");
    }
    assert_eq!(run.err, "");
    assert_eq!(stats["helped"], json!({"games": 1, "wins": 1, "draws": 0, "losses": 0}));
    let oldest = json!({
        "date": "2026-12-25T09:00:00Z", "game": "classic", "level": "expert", "human": "x",
        "status": "o-won", "helped": false, "moves": ["a1", "b2", "b1", "c1", "a2", "a3"],
    });
    assert_eq!(stats["recent"][7], oldest);
}

#[test]
fn version_1_progress_opens() {
    let home = sample("progress-v1");
    home.run("--plain --two-players", "1\n2\n3\n5\n8\n4\n6\n9\n7\n");
    let run = home.run("--plain", "5\n8\n7\nmenu\n8\n");
    run.says(&[
        "3 of 20",
        "Puzzles solved: 12",
        "Never lose: 2 of 8",
        "Gomoku: 1 of 6",
        "to win in 3",
        "no missed win",
    ]);
    assert_eq!(run.err, "");

    // Opening a puzzle has saved the progress in the newest version, with the days of the streak.
    let saved = read_json(&home, "progress.json");
    assert_eq!(saved["version"], 3);
    let days = saved["dailies"].as_object().unwrap();
    assert!(days.keys().eq(["2026-12-22", "2026-12-23", "2026-12-24", "2026-12-25"]));
    assert!(days.values().all(|day| day["solved"] == true && day["on_its_day"] == true));
}

#[test]
fn versions_2_and_3_of_the_progress_open() {
    for version in ["progress-v2", "progress-v3"] {
        let home = sample(version);
        let run = home.run("--plain", "5\n8\n8\n");
        run.says(&[
            "3 of 20",
            "Puzzles solved: 13",
            "Longest: 4 days",
            "Vanishing",
            "X to win in 2",
        ]);
        assert_eq!(run.err, "");

        // Saving one more thing keeps all the rest. The two samples hold the same.
        home.run("puzzle --plain --daily=2026-12-21", "b1\n");
        let mut expected = read_json(&sample("progress-v3"), "progress.json");
        expected["dailies"]["2026-12-21"] =
            json!({"wrong_moves": 1, "solved": false, "on_its_day": false, "answer_shown": false});
        assert_eq!(read_json(&home, "progress.json"), expected);
    }
}

#[test]
fn games_at_auto_open_and_give_the_steps() {
    let home = sample("auto");
    let stats = home.run("stats --json", "").json();
    assert_eq!(stats["steps"], json!({"classic": [6, 4], "gomoku": [5]}));
    assert_eq!(stats["recent"][0]["level"], "auto");
    assert_eq!(stats["groups"][1]["level"], "auto");
    home.run("stats", "").says(&["Classic: step 4 of 9, best 4", "6 4", "Auto 10", "Auto 6"]);

    let run = home.run("--plain", "7\n");
    run.says(&["Level: Auto 5", "7 Continue", "Level: Auto 5", "Move for X"]);
    assert_eq!(run.err, "");
}

#[test]
fn auto_goes_on_from_run_to_run() {
    let home = Home::new();
    // A player who only dots the edges soon loses.
    let moves = "a1 c1 e1 g1 i1 k1 m1 o1 a15 c15 e15 g15 i15 k15 m15 o15\n".replace(' ', "\n");
    let at_auto = "--plain --game gomoku --first you --level auto --seed 1";
    home.run(at_auto, moves).says(&["Level: Auto 10", "Computer wins", "Down to step 5."]);

    home.run(at_auto, "h8\nundo\nlevel\n").says(&[
        "Level: Auto 5",
        "Took back h8",
        "won't change your Auto step",
        "The level is now Easy",
    ]);
    assert_eq!(home.run("stats --json", "").json()["steps"], json!({"gomoku": [5]}));
}

#[test]
fn version_3_history_opens() {
    let home = sample("history-v3");
    let stats = home.run("stats --json", "").json();
    assert_eq!([&stats["games"], &stats["losses"], &stats["two_player_games"]], [1, 1, 0]);
    assert_eq!(stats["recent"].as_array().unwrap().len(), 1);
    assert_eq!(stats["steps"], json!({"gomoku": [5]}));
    let text = home.run("stats", "");
    text.says(&["left unfinished", "gomoku: a1 b2 a3 c3 a5 d4", "misere: b2"]);
    assert_eq!(text.err, "");
}

#[test]
fn a_game_from_plain_mode_shows_in_stats() {
    let home = Home::new();
    home.run("stats", "").says(&["No finished games yet"]);
    home.run(AGAINST_EXPERT, LOSING_MOVES);
    assert_eq!(read_json(&home, "games.jsonl")["version"], 3, "the newest format is written");
    let json = home.run("stats --json", "").out;
    assert!(json.starts_with(r#"{"games":1,"wins":0,"draws":0,"losses":1,"#));
    home.run("stats", "").says(&[
        "1 game: 0 won, 0 drawn, 1 lost",
        "Classic",
        "Expert",
        "xxx",
        "Computer wins",
    ]);
    assert!(!home.run("--plain", "").out.contains("Continue"));
}

#[test]
fn flags_hold_for_one_run_and_menu_choices_for_good() {
    let home = Home::new();
    home.run("--plain", "3\n3\n");
    home.run("--plain --level easy --game gomoku --lang zh", "1\n1\nh8\n");
    home.run("--plain", "7\n").says(&["Level: Hard", "Game: Classic", "7 Continue", "Gomoku"]);
}

#[test]
fn twenty_copies_with_one_seed_are_all_counted() {
    let home = Home::new();
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| home.run(AGAINST_EXPERT, LOSING_MOVES));
        }
    });
    assert_eq!(home.run("stats --json", "").json()["games"], 20);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_the_game_plays() {
    let home = Home::new();
    fs::write(home.path().join("file"), "").unwrap();
    let inside_a_file = home.path().join("file/home");
    let game =
        finish(home.command(AGAINST_EXPERT).env("SANZIQI_HOME", &inside_a_file), LOSING_MOVES);
    assert_eq!(game.says(&["Computer wins"]).code, 0);
    assert!(game.err.starts_with("Nothing is being saved"), "{}", game.err);
    assert_eq!(game.err.lines().count(), 1, "{}", game.err);
    let stats = finish(home.command("stats").env("SANZIQI_HOME", &inside_a_file), "");
    assert_eq!(stats.says(&["No finished games"]).code, 0);
}

#[test]
fn version_2_unfinished_games_open() {
    let home = sample("v2");
    home.run("--plain --game misere", "7\n").says(&["7 Continue: Gomoku", "O to move"]);
    let classic = home.run("--plain", "7\nredo\nlevel\n");
    classic.says(&["7 Continue: Classic", "Replayed c3 and b1", "now Expert"]);
    assert_eq!(classic.err, "");
}

#[test]
fn version_1s_game_survives_the_move_to_the_newest_version() {
    let home = sample("v1");
    let mut old_game = read_json(&home, "unfinished.json");
    old_game.as_object_mut().unwrap().remove("version");
    home.run("--plain --two-players --game classic", "b2\n");
    let new_file = read_json(&home, "unfinished.json");
    assert_eq!(new_file["version"], 3);
    assert_eq!(new_file["games"][0], old_game);
}

#[test]
fn each_kind_of_game_keeps_its_own_unfinished_one() {
    let home = Home::new();
    for (game, cell) in [("gomoku", "h8"), ("classic", "a1"), ("misere", "b2"), ("classic", "c3")] {
        home.run(&format!("--plain --two-players --game {game}"), format!("{cell}\n"));
    }
    let stats = home.run("stats", "");
    stats.says(&["No finished games", "classic: a1"]);
    assert_eq!(stats.out.matches("  ").count(), 1, "only that game was replaced: {}", stats.out);
    for (selected, name, row) in [
        ("gomoku", "Gomoku", " 8  . . . . . . . X"),
        ("misere", "Misere", "2  . X ."),
        ("ultimate", "Classic", "1  . . .\n 2  . . .\n 3  . . X"),
    ] {
        home.run(&format!("--plain --game {selected}"), "7\n")
            .says(&[&format!("7 Continue: {name}"), row]);
    }
}

fn finished_games(home: &Home) -> u64 {
    let stats = home.run("stats --json", "").json();
    stats["games"].as_u64().unwrap() + stats["two_player_games"].as_u64().unwrap()
}

#[test]
fn a_history_joined_to_itself_counts_each_game_once() {
    let home = sample("v1");
    let before = home.run("stats --json", "").out;
    let path = home.path().join("games.jsonl");
    fs::write(&path, fs::read_to_string(&path).unwrap().repeat(2)).unwrap();
    assert_eq!(home.run("stats --json", "").out, before);
}

#[test]
fn games_piped_in_faster_than_the_disk_are_all_recorded() {
    let home = sample("v1");
    let path = home.path().join("games.jsonl");
    fs::write(&path, fs::read_to_string(&path).unwrap().repeat(5_000)).unwrap();
    let run = home.run("--plain --lang en --game classic", TWO_PLAYER_GAME.repeat(1_500));
    assert_eq!(run.err, "");
    assert_eq!(finished_games(&home), GAMES_IN_V1 + 1_500);
}

#[test]
fn an_unknown_setting_falls_back_alone_and_stays_in_the_file() {
    let home = Home::new();
    let path = home.path().join("settings.json");
    fs::write(&path, r#"{"version":1,"game":"gomoku","level":7,"language":"ja"}"#).unwrap();
    let run = home.run("--plain", "3\n4\n");
    run.says(&["Level: Medium", "Game: Gomoku"]);
    assert!(run.err.contains(r#""level""#) && run.err.contains(r#""language""#), "{}", run.err);
    let saved = read_json(&home, "settings.json");
    assert_eq!(saved, json!({"version": 1, "game": "gomoku", "level": "expert", "language": "ja"}));
}

#[test]
fn a_line_over_the_limit_is_skipped_and_the_limit_is_stated() {
    let home = sample("v1");
    let path = home.path().join("games.jsonl");
    let history = fs::read_to_string(&path).unwrap();
    let (first_line, rest) = history.split_once('\n').unwrap();
    let long_line = "x".repeat(5 * 1024 * 1024);
    fs::write(&path, format!("{first_line}\n{long_line}\n{rest}")).unwrap();
    let warning = home.run("stats --lang en", "").err;
    assert!(warning.contains("1 damaged line") && warning.contains("1 MiB"), "{warning}");
    assert_eq!(finished_games(&home), GAMES_IN_V1);
}

#[cfg(unix)]
mod unix {
    use std::{
        os::unix::fs::{PermissionsExt, symlink},
        process::Command,
    };

    use super::{common::pty::eventually, *};

    #[test]
    fn a_game_that_another_window_replaces_is_kept_however_its_own_window_ends() {
        for mode in ["", "--plain"] {
            for signal in [None, Some("TERM"), Some("KILL")] {
                let home = Home::new();
                let mut window = home.open(&format!("--two-players {mode}"), &[]);
                window.expect("X to move").send("9\r").expect("O to move");
                assert!(eventually(|| home.path().join("unfinished.json").exists()));
                home.run(AGAINST_EXPERT, LOSING_MOVES);
                match signal {
                    Some(name) => window.signal(name),
                    None => window.send("q\r"),
                };
                window.exit_code();
                home.run("stats", "").says(&["1 game:", "left unfinished", "classic: c3"]);
            }
        }
    }

    #[test]
    fn quitting_and_another_windows_game_cost_no_step_and_leaving_ones_own_does() {
        let at_auto = "--plain --game gomoku --first you --level auto --seed 1";
        let home = Home::new();
        let steps = || home.run("stats --json", "").json()["steps"].clone();
        let mut window = home.open(at_auto, &[]);
        window.send("a1\ra3\ra5\rmoves\r").expect("gomoku: a1");
        assert!(eventually(|| home.run("--plain", "7\nmoves\n").out.contains("a5")));
        home.run(at_auto, "o1\no3\no5\n");
        assert_eq!(steps(), json!({}));

        // A game is one's own once it is continued, or when no other window is open.
        home.run("--plain --seed 1", "7\nnew\no1\no3\no5\n").says(&["Down to step 5."]);
        window.send("q\r").exit_code();
        home.run(at_auto, "h8\n").says(&["Down to step 1."]);
        assert_eq!(steps(), json!({"gomoku": [5, 1]}));
    }

    #[test]
    fn a_game_finished_elsewhere_does_not_come_back_from_a_window_that_only_looked() {
        let home = Home::new();
        home.run("--plain --two-players", "1\n4\n2\n5\n");
        let mut window = home.open("", &[]);
        window.select("Continue").send("\r").expect("X to move");
        home.run("--plain", "7\n3\n");
        window.send("q").exit_code();
        assert!(!home.run("--plain", "").out.contains("Continue"));
    }

    #[test]
    fn what_cannot_be_saved_is_printed_and_the_terminal_comes_back() {
        let home = Home::new();
        let mut shell = home.shell(r#"ulimit -f 0; "$0" --two-players; echo "status $?""#);
        shell.expect("X to move").send("1").expect("Nothing is being saved");
        shell.send("4253n9").expect("1. X c3").send("q").expect("status 0").assert_restored();
        shell.expect("Not saved: --game classic a1 a2 b1 b2 c1\nNot saved: --game classic c3");
    }

    /// Chooses Hard, finishes one game and leaves another unfinished.
    fn input_that_writes_three_files() -> String {
        ["3\n3\n", TWO_PLAYER_GAME, "2\n1\n"].concat()
    }

    #[test]
    fn links_are_written_through_and_a_new_folder_is_private() {
        let home = Home::new();
        let elsewhere = Home::new();
        let names = ["settings.json", "unfinished.json", "games.jsonl"];
        for name in names {
            symlink(elsewhere.path().join(name), home.path().join(name)).unwrap();
        }
        home.run("--plain", input_that_writes_three_files());
        assert!(names.iter().all(|name| home.path().join(name).is_symlink()));
        elsewhere.run("--plain", "5\n").says(&["Level: Hard", "Continue", "X wins"]);

        let folder = home.path().join("new");
        finish(home.command("--plain").env("SANZIQI_HOME", &folder), "");
        assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    }

    #[test]
    fn a_fifo_in_any_files_place_holds_nothing_up() {
        for name in
            ["settings.json", "unfinished.json", "games.jsonl", "lock", "open", "settings.json.new"]
        {
            let home = Home::new();
            assert!(Command::new("mkfifo").arg(home.path().join(name)).status().unwrap().success());
            let run = home.run("--plain", format!("5\n{}", input_that_writes_three_files()));
            assert!(!run.err.contains("not answering") && !run.out.contains("Not saved"), "{name}");
            home.run("--plain", "5\n").says(&["Level: Hard", "Continue", "X wins"]);
        }
    }
}
