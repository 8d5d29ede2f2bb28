//! The documented flags, exit codes, JSON fields and plain mode's numbers and words. Releases
//! promise these, so this file may grow and is never loosened.
#![cfg(test)]

mod common;

use common::{Home, finish, run};
use serde_json::{Value, json};

/// That `actual` has everything in `promised`. An object may have gained fields.
#[track_caller]
fn assert_includes(actual: &Value, promised: &Value) {
    match (actual, promised) {
        (Value::Object(actual), Value::Object(promised)) => {
            for (key, value) in promised {
                assert_includes(actual.get(key).unwrap_or_else(|| panic!("no {key}")), value);
            }
        }
        (Value::Array(actual), Value::Array(promised)) if actual.len() == promised.len() => {
            actual.iter().zip(promised).for_each(|(one, other)| assert_includes(one, other));
        }
        _ => assert_eq!(actual, promised),
    }
}

#[test]
fn every_flag_is_taken_with_each_of_its_values() {
    let games = "classic vanishing misere ultimate 4x4 5x5 gomoku 7x6x4";
    let levels = "easy medium hard expert";
    for (start, values) in [
        ("--plain --game", games),
        ("--plain --level", levels),
        ("--plain --first", "you computer alternate"),
        ("--plain --lang", "en zh"),
        ("--plain --seed", "0 18446744073709551615"),
        ("--plain", "--two-players --ascii --no-mouse"),
        ("", "--help -h --version -V help"),
        ("move --time 1 --seed 1 --game", games),
        ("move --level", levels),
        ("move", "--batch --ascii --lang=zh a1"),
        ("analyze --time 1 --game", games),
        ("analyze", "--json --batch --ascii --lang=zh a1"),
        ("stats", "--json --ascii --lang=zh"),
        ("completions", "bash zsh fish powershell elvish"),
    ] {
        for value in values.split(' ') {
            let run = run(&format!("{start} {value}"), "\n");
            assert_eq!((run.code, run.err.as_str()), (0, ""), "{start} {value}");
            assert_ne!(run.out, "", "{start} {value}");
        }
    }
}

#[test]
fn exit_codes() {
    for (arguments, input, code) in [
        ("--plain", "", 0),
        ("--plain", "quit\n", 0),
        ("move --batch", "a1\n", 0),
        ("--no-such-flag", "", 2),
        ("--two-players --first you", "", 2),
        ("move a1 a1", "", 2),
        ("analyze a1 a1", "", 2),
        ("move --batch", "a1 a1\nb2\n", 2),
        ("analyze --batch", "a1 a1\nb2\n", 2),
    ] {
        assert_eq!(run(arguments, input).code, code, "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn any_other_failure_exits_1() {
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_eq!(Home::new().command("move").stdout(full).output().unwrap().status.code(), Some(1));
}

#[test]
fn the_fields_of_analyze() {
    let playing = json!({
        "game": "classic", "status": "playing", "to_move": "x",
        "value": "draw", "plies": null, "best": "b3",
        "moves": [
            {"move": "c2", "value": "loss", "plies": 2},
            {"move": "b3", "value": "draw", "plies": null},
            {"move": "c3", "value": "loss", "plies": 2},
        ],
    });
    assert_includes(&run("analyze --json a1 b1 c1 b2 a2 a3", "").json(), &playing);
    assert_includes(&run("analyze --batch", "1. a1,b1 2. 3 5 a2 A3\n").json(), &playing);

    for (moves, status) in
        [("1 4 2 5 3", "x-won"), ("1 4 2 5 9 6", "o-won"), ("1 5 9 2 8 7 3 6 4", "draw")]
    {
        let finished = json!({
            "game": "classic", "status": status, "to_move": null,
            "value": null, "plies": null, "best": null, "moves": [],
        });
        assert_includes(&run(&format!("analyze --json {moves}"), "").json(), &finished);
    }
    for (arguments, promised) in [
        ("1 4 2 5 9", json!({"to_move": "o", "value": "win", "plies": 1, "best": "c2"})),
        ("--time 1 --game 15x15x5", json!({"game": "gomoku", "value": "unknown", "plies": null})),
    ] {
        assert_includes(&run(&format!("analyze --json {arguments}"), "").json(), &promised);
    }
}

#[test]
fn the_lines_of_a_batch() {
    assert_eq!(run("move --batch", "a1\na1 a1\n").out, "b2\nerror: move 2: a1 is taken.\n");
    assert_includes(
        &run("analyze --batch", "a1 a1\n").json(),
        &json!({"error": "move 2: a1 is taken."}),
    );
}

#[test]
fn the_fields_of_stats() {
    let home = Home::new();
    home.run("--plain --two-players", "1\n4\n2\n5\n3\n");
    home.run("--plain --first you --level expert", "hint\na1\nb1\na2\n");
    let stats = home.run("stats --json", "").json();
    let promised = json!({
        "games": 1, "wins": 0, "draws": 0, "losses": 1,
        "helped": {"games": 1, "wins": 0, "draws": 0, "losses": 1},
        "current_unbeaten_run": 0, "best_unbeaten_run": 0, "two_player_games": 1,
        "groups": [{
            "game": "classic", "level": "expert", "helped": true,
            "games": 1, "wins": 0, "draws": 0, "losses": 1,
        }],
        "recent": [
            {
                "game": "classic", "level": "expert", "human": "x", "status": "o-won",
                "helped": true, "moves": ["a1", "b2", "b1", "c1", "a2", "a3"],
            },
            {"level": null, "human": "both", "status": "x-won", "helped": false},
        ],
    });
    assert_includes(&stats, &promised);
    let date = stats["recent"][0]["date"].as_str().unwrap();
    assert!(date.parse::<jiff::Timestamp>().is_ok() && date.ends_with('Z'), "{date}");
}

#[test]
fn plain_modes_numbers() {
    for (input, replies) in [
        ("1\n1\n", &["1 Play", "1 You\n2 Computer\n3 Take turns\n0 Back", "Move for X"][..]),
        ("1\n2\n", &["The computer played", "Move for O"]),
        ("2\n5\n", &["2 Two players", "Move for O"]),
        ("3\n4\n", &["3 Level: Medium", "1 Easy\n2 Medium\n3 Hard\n4 Expert", "Level: Expert"]),
        ("4\n7\n", &["4 Game", "1 Classic", "2 Vanishing", "3 Misere", "4 Ultimate", "Game: Gom"]),
        ("4\n5\n4\n6\n", &["Game: 4x4", "Game: 5x5"]),
        ("5\n", &["5 Statistics", "No finished games"]),
        ("6\n", &["6 Language", "开始游戏"]),
        ("2\n5\nmenu\n7\n", &["7 Continue", "2  . X .", "Move for O"]),
    ] {
        run("--plain", input).says(replies);
    }
    assert!(!run("--plain", "0\n1\n").says(&["0 Exit"]).out.contains("Who goes first?"));
}

#[test]
fn plain_modes_words() {
    for (input, reply) in [
        ("c2", "2  . O X"),
        ("2 3", "2  . O X"),
        ("2,3", "2  . O X"),
        ("(2,3)", "2  . O X"),
        ("6", "2  . O X"),
        ("a1\nundo", "Took back a1 and b2"),
        ("a1\nundo\nredo", "Replayed a1 and b2"),
        ("a1\nb1\nhint", "a3"),
        ("a1\nb1\na2\nreview", "was a mistake"),
        ("level", "now Easy"),
        ("level hard", "now Hard"),
        ("a1\nnew\nc3", "1  . . .\n 2  . O .\n 3  . . X"),
        ("a1\nb1\na2\nnew", "Who goes first?"),
        ("menu", "1 Play"),
        ("help", "take turns"),
    ] {
        run("--plain --first you --level expert", input).says(&["Move for X", reply]);
    }
    assert!(!run("--plain --two-players", "quit\n5\n").out.contains("Move for O"));
}

#[test]
fn the_chance_and_the_line_of_analyze() {
    let open = json!({"chance": 0.5, "line": ["b3", "c2", "c3"], "moves": [{"chance": 0.0}, {"chance": 0.5}, {"chance": 0.0}]});
    assert_includes(&run("analyze --json a1 b1 c1 b2 a2 a3", "").json(), &open);
    assert_includes(
        &run("analyze --json 1 4 2 5 3", "").json(),
        &json!({"chance": null, "line": []}),
    );
}

#[test]
fn the_flags_and_words_of_opening_learning_and_playing_by_ear() {
    for (arguments, input, reply) in [
        ("open --plain --game gomoku --level easy h8i9", "moves", "gomoku: h8 i9"),
        ("open --no-board --two-players a1", "b2", "O played b2"),
        ("puzzle --plain --game misere --moves 2 --seed 1", "", "to win in 2"),
        ("--plain", "8", "Never lose"),
        ("--plain", "9\na1\n\n", "Move for O"),
        ("--plain --two-players", "a1\nnoboard\nboard", "Row 1: X on a1"),
        ("--plain --no-board --two-players", "a1\nmarks", "X on a1"),
        ("--no-board --two-players", "a1\nrow 1", "X on a1"),
        ("--no-board --two-players", "a1\ncolumn a", "X on a1"),
        ("--no-board --two-players", "a1\naround b2", "X on a1"),
        ("--no-board --two-players", "a1\nanalysis", "draw: b2"),
    ] {
        assert_eq!(run(arguments, input).says(&[reply]).code, 0);
    }
}

#[test]
fn the_fields_of_puzzle() {
    let promised = json!({"game":"classic","moves":["a1","a3","c1","b1"],"to_move":"x","plies":3,"solutions":["c3"]});
    assert_includes(&run("puzzle --json --moves 2 --seed 1", "").json(), &promised);
    assert_eq!(run("puzzle --json --moves 9", "").code, 2);
}

#[test]
fn every_flag_of_open_and_puzzle_is_taken_with_each_of_its_values() {
    let games = "classic vanishing misere ultimate 4x4 5x5 gomoku 7x6x4";
    for (start, values) in [
        ("open a1 --plain --game", games),
        ("open a1 --plain --level", "easy medium hard expert"),
        ("open a1 --plain", "--two-players --no-board --ascii --lang=zh"),
        ("puzzle --json --seed 1 --game", games),
        ("puzzle --json --seed 1 --moves", "1 2 3"),
        ("puzzle --json --seed", "0 18446744073709551615"),
        ("puzzle --plain", "--ascii --lang=zh"),
        ("", "--no-board"),
    ] {
        for value in values.split(' ') {
            let run = run(&format!("{start} {value}"), "\n");
            assert_eq!((run.code, run.err.as_str()), (0, ""), "{start} {value}");
            assert_ne!(run.out, "", "{start} {value}");
        }
    }
}

#[test]
fn open_and_analyze_read_a_file() {
    let home = Home::new();
    std::fs::write(home.path().join("game.txt"), "misere: b2 a1\n").unwrap();
    let run_in_home = |arguments| finish(home.command(arguments).current_dir(home.path()), "moves");

    run_in_home("open --plain --file game.txt").says(&["misere: b2 a1"]);
    let promised = json!({"game": "misere", "to_move": "x"});
    assert_includes(&run_in_home("analyze --json --file game.txt").json(), &promised);
}

#[test]
fn exit_codes_of_open_and_puzzle() {
    for (arguments, code) in [
        ("open --plain a1", 0),
        ("open --plain 1 4 2 5 3", 0),
        ("puzzle --plain", 0),
        ("open", 2),
        ("open --plain a1 a1", 2),
        ("open --plain --file no-such-file", 2),
        ("open --plain --game classic gomoku: h8", 2),
        ("analyze --file no-such-file", 2),
        ("puzzle --moves 0", 2),
        ("puzzle --plain --json", 2),
    ] {
        assert_eq!(run(arguments, "").code, code, "{arguments}");
    }
}

#[test]
fn every_documented_form_of_a_move_list() {
    for (list, game) in [
        ("gomoku: h8 i9 j10", "gomoku: h8 i9 j10"),
        ("--game gomoku h8i9j10", "gomoku: h8 i9 j10"),
        ("--game gomoku H8; I9", "gomoku: h8 i9"),
        ("--game gomoku Ｈ８，Ｉ９", "gomoku: h8 i9"),
        ("--game gomoku 1.h8 i9", "gomoku: h8 i9"),
        ("--game gomoku 1) h8 i9", "gomoku: h8 i9"),
        ("--game gomoku 1 h8 i9 2 j10", "gomoku: h8 i9 j10"),
        ("--game gomoku 1. X h8 2. O i9??", "gomoku: h8 i9"),
        ("--game gomoku h8 {the centre} i9", "gomoku: h8 i9"),
        (
            r#"--game gomoku -- [Date "2026.01.02"] 1. h8 i9 2. j10 white 3. -- k9 1-0"#,
            "gomoku: h8 i9 j10 k9",
        ),
        ("1 5 9", "classic: a1 b2 c3"),
        ("2,3", "classic: b1 c1"),
    ] {
        run(&format!("open --plain --two-players {list}"), "moves").says(&[&format!("{game}\n")]);
    }
}

#[test]
fn the_numbers_of_plain_modes_learn_menu() {
    let learn = [
        "1 Never lose",
        "2 Gomoku",
        "3 Ultimate",
        "4 Misere",
        "5 Vanishing",
        "6 Today's puzzle",
        "7 Puzzles",
        "8 Your missed wins",
        "0 Back",
    ];
    run("--plain", "8").says(&["8 Learn", "9 Open a game", "0 Exit"]).says(&learn);
    for (input, replies) in [
        ("8\n1", &["1 Win", "2 Block", "3 Fork", "4 Stop a fork", "7 Exam", "8 The card"][..]),
        ("8\n1\n3", &["Never lose  Fork: 1 of", "Move for"]),
        ("8\n2\n1", &["Gomoku  The four: 1 of", "Move for"]),
        ("8\n6", &["Today's puzzle: ", "Move for"]),
        ("8\n4", &["Misere  The mirror: 1 of", "Move for"]),
        ("8\n5", &["Vanishing  Real threats: 1 of", "Move for"]),
        ("8\n1\n7", &["Never lose  Exam: 1 of", "Move for"]),
        ("8\n7", &["Classic  Puzzle", "Move for"]),
        ("8\n0\n3", &["0 Back", "0 Exit", "4 Expert"]),
        ("9\n0\n3", &["0 Back", "0 Exit", "4 Expert"]),
    ] {
        run("--plain --seed 1", input).says(replies);
    }
}

#[test]
fn the_words_of_a_plain_puzzle() {
    for (input, replies) in [
        ("hint", &["c3"][..]),
        ("nudge", &["fork"]),
        ("c3\nb2\nc2", &["Solved"]),
        ("new", &["Classic  Puzzle"]),
        ("moves", &["classic: a1 a3 c1 b1"]),
        ("marks", &["X on a1"]),
        ("help", &["take turns"]),
    ] {
        let run = run("puzzle --plain --moves 2 --seed 1", input);
        assert_eq!(run.says(&[&["Move for X"], replies].concat()).code, 0);
    }
}

#[test]
fn plain_modes_other_spellings() {
    for (input, reply) in [
        ("a1\ncol a", "X on a1"),
        ("a1\nrow1", "X on a1"),
        ("a1\nno-board\nb2", "O played b2"),
        ("a1\nno board\nb2", "O played b2"),
        ("?", "take turns"),
    ] {
        run("--plain --two-players", input).says(&["Move for X", reply]);
    }
    for word in ["q", "exit", "QUIT"] {
        assert!(!run("--plain --two-players", format!("{word}\n5")).out.contains("Move for O"));
    }
}

#[test]
fn each_chinese_word_of_plain_mode_does_what_the_english_one_does() {
    let reply_to = |line| {
        let input = format!("a1\nb1\nundo\n{line}\nmoves");
        run("--plain --lang zh --first you --level expert --seed 1", input).out
    };
    let refusal = reply_to("nonsense");
    for (english, chinese) in [
        ("undo", "悔棋"),
        ("redo", "恢复"),
        ("hint", "提示"),
        ("analysis", "分析"),
        ("review", "复盘"),
        ("level", "难度"),
        ("new", "新局"),
        ("menu", "菜单"),
        ("help", "帮助"),
        ("quit", "退出"),
        ("noboard", "盲棋"),
        ("board", "棋盘"),
        ("moves", "棋谱"),
        ("marks", "棋子"),
        ("row 1", "行 1"),
        ("column a", "列 a"),
        ("around b2", "周围 b2"),
    ] {
        let reply = reply_to(english);
        assert_ne!(reply, refusal.replace("nonsense", english), "{english} is refused");
        assert_eq!(reply_to(chinese), reply, "{english}");
    }
}

#[test]
fn the_flags_of_auto_and_the_daily_puzzle_and_their_exit_codes() {
    for (arguments, code) in [
        ("--plain --level auto", 0),
        ("open --plain --level auto a1", 0),
        ("move --step 1", 0),
        ("move --game gomoku --step 2 h8", 0),
        ("puzzle --no-board", 0),
        ("puzzle --daily --plain", 0),
        ("puzzle --daily=2020-12-21 --no-board", 0),
        ("move --level auto", 2),
        ("move --step 0", 2),
        ("move --step 1 --level easy", 2),
        ("puzzle --daily=9999-01-01", 2),
        ("puzzle --daily --game classic", 2),
        ("puzzle --daily --moves 2", 2),
        ("puzzle --daily --seed 1", 2),
    ] {
        assert_eq!(run(arguments, "").code, code, "{arguments}");
    }
}

#[test]
fn the_fields_of_a_daily_puzzle() {
    let puzzle = run("puzzle --daily=2020-12-21 --json", "").json();
    assert_includes(&puzzle, &json!({"date": "2020-12-21", "game": "4x4", "plies": 3}));
    assert!(puzzle["moves"].is_array() && puzzle["to_move"].is_string());
    assert_eq!(puzzle["solutions"].as_array().unwrap().len(), 1);
}

#[test]
fn the_fields_of_stats_at_auto() {
    let home = Home::new();
    let scattered_moves = "a1 c1 e1 g1 i1 k1 m1 o1 a15 c15 e15 g15 i15 k15".replace(' ', "\n");
    home.run("--plain --game gomoku --level auto --first you --seed 1", scattered_moves);
    let promised = json!({
        "steps": {"gomoku": [5]},
        "groups": [{"game": "gomoku", "level": "auto", "losses": 1}],
        "recent": [{"level": "auto"}],
    });
    assert_includes(&home.run("stats --json", "").json(), &promised);
}

#[test]
fn plain_modes_numbers_for_auto_the_daily_puzzle_and_every_lesson() {
    for (input, replies) in [
        ("3\n5", &["5 Auto", "3 Level: Auto"][..]),
        ("10", &["10 Today's puzzle", "Today's puzzle: ", "Move for"]),
        ("8\n1", &["5 The openings", "6 Opposite corners", "9 Set a trap"]),
        ("8\n2", &["2 The open three", "3 The four-three", "4 A win by fours"]),
        ("8\n2", &["5 Build threes", "6 Defend early", "7 The card"]),
        ("8\n3", &["1 Where a move sends", "2 The free move", "3 Which boards", "4 The card"]),
    ] {
        run("--plain", input).says(replies);
    }
}

#[test]
fn plain_modes_words_for_auto_and_learning_in_both_languages() {
    let daily = "puzzle --plain --daily=2020-12-22";
    for (arguments, input, reply) in [
        ("--plain --first you", "level auto", "now Auto"),
        ("--plain --first you --level auto", "level", "now Medium"),
        ("--plain", "lesson", "1 Never lose"),
        ("--plain --lang zh", "课程", "1 不再输棋"),
        (daily, "earlier", "2020-12-21"),
        (&format!("{daily} --lang zh"), "前一天", "2020-12-21"),
        ("puzzle --plain --moves 2 --seed 1 --lang zh", "思路", "双杀"),
    ] {
        run(arguments, input).says(&[reply]);
    }
}
