//! `puzzle`, and Learn in plain mode, through pipes.
#![cfg(test)]

mod common;

use common::{Home, run};

/// The first word of the hint's line.
fn last_answer(output: &str) -> &str {
    let answer = output.rsplit("Move for").nth(1).unwrap().lines().nth(1).unwrap();
    answer.split(' ').next().unwrap()
}

#[test]
fn a_puzzle_in_json_is_confirmed_by_analyze_and_saves_nothing() {
    let home = Home::new();
    for (game, moves, plies) in [("classic", 3, 5), ("misere", 2, 4), ("vanishing", 5, 9)] {
        let arguments = format!("puzzle --json --game {game} --moves {moves} --seed 4");
        let puzzle = home.run(&arguments, "").json();
        assert_eq!(puzzle, run(&arguments, "").json());
        let names = puzzle["moves"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let analysis =
            run(&format!("analyze --json --game {game} {}", Vec::from_iter(names).join(" ")), "")
                .json();
        let winning = analysis["moves"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["value"] == "win" && it["plies"] == plies);
        assert_eq!(
            puzzle["solutions"],
            serde_json::Value::from_iter(winning.map(|it| it["move"].clone()))
        );
        assert!([&puzzle, &analysis].iter().all(|it| it["plies"] == plies && it["game"] == game));
        assert_eq!(puzzle["to_move"], analysis["to_move"]);
    }
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_length_that_a_game_lacks_exits_2_and_says_which_it_has() {
    for arguments in ["--moves 4", "--moves 0 --json", "--moves -1", "--moves 70000 --plain"] {
        let refusal = run(&format!("puzzle {arguments}"), "");
        assert_eq!(
            (refusal.code, refusal.err.as_str()),
            (2, "error: classic has puzzles of 1 to 3 moves\n")
        );
    }
}

#[test]
fn a_puzzle_is_solved_in_plain_text_after_a_wrong_move() {
    let (home, puzzle) = (Home::new(), run("puzzle --json --moves 1 --seed 3", "").json());
    let is_known = |cell: &&str| puzzle.to_string().contains(*cell);
    let wrong = "a1 b1 c1 a2 b2 c2 a3 b3 c3".split(' ').find(|cell| !is_known(cell)).unwrap();
    let input = format!("z9\n{wrong}\n{}\n", puzzle["solutions"][0].as_str().unwrap());
    let solved = home.run("puzzle --plain --moves 1 --seed 3", input);
    solved.says(&["to win in 1", "off the board", "misses the win", "taken back", "Solved"]);
    assert_eq!(run("puzzle --plain --moves 3", "new\nnew\n").out.matches("to win in 3").count(), 3);
    home.run("stats", "").says(&["No finished games", "Puzzles solved: 1"]);
}

#[test]
fn a_lesson_is_finished_in_plain_text_and_remembered() {
    let mut input = String::from("8\n1\n2\n");
    for _ in 0..3 {
        let answer = run("--plain --seed 1", format!("{input}hint\n")).out;
        input += &format!("{}\n", last_answer(&answer));
    }
    let home = Home::new();
    home.run("--plain --seed 1", input).says(&[
        "8 Learn",
        "Block: 1 of 3",
        "threat",
        "finishes this lesson",
        "Fork: 1 of 3",
    ]);
    home.run("--plain", "8\n1\n8\n").says(&[
        "Never lose: 1 of 7",
        "2 Block: done",
        "1. Win",
        "8. Take an edge",
    ]);
    assert_eq!(home.run("stats --json", "").json()["games"], 0);
}
