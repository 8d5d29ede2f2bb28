//! `puzzle`, and Learn in plain mode, through pipes.
#![cfg(test)]

mod common;

use std::fs;

use common::{Home, run};
use serde_json::{Value, json};

/// The cell that the last hint names: the first word on the line after the last but one prompt.
fn hinted_cell(output: &str) -> &str {
    let after_prompt = output.rsplit("Move for").nth(1).unwrap();
    let hint = after_prompt.lines().nth(1).unwrap();
    hint.split(' ').next().unwrap()
}

#[test]
fn a_puzzle_in_json_is_confirmed_by_analyze_and_saves_nothing() {
    let home = Home::new();
    for (game, moves, plies) in [("classic", 3, 5), ("misere", 2, 4), ("vanishing", 5, 9)] {
        let arguments = format!("puzzle --json --game {game} --moves {moves} --seed 4");
        let puzzle = home.run(&arguments, "").json();
        assert_eq!(puzzle, run(&arguments, "").json());
        let cells: Vec<String> = serde_json::from_value(puzzle["moves"].clone()).unwrap();
        let analysis = run(&format!("analyze --json --game {game} {}", cells.join(" ")), "").json();
        let candidates = analysis["moves"].as_array().unwrap();
        let winning_cells: Vec<&Value> = candidates
            .iter()
            .filter(|candidate| candidate["value"] == "win" && candidate["plies"] == plies)
            .map(|candidate| &candidate["move"])
            .collect();
        assert_eq!(puzzle["solutions"], json!(winning_cells));
        for report in [&puzzle, &analysis] {
            assert_eq!(report["plies"], plies);
            assert_eq!(report["game"], game);
        }
        assert_eq!(puzzle["to_move"], analysis["to_move"]);
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_length_that_a_game_lacks_exits_2_and_says_which_it_has() {
    for arguments in ["--moves 4", "--moves 0 --json", "--moves -1", "--moves 70000 --plain"] {
        let refusal = run(&format!("puzzle {arguments}"), "");
        assert_eq!(refusal.code, 2);
        assert_eq!(refusal.err, "error: classic has puzzles of 1 to 3 moves\n");
    }
}

#[test]
fn a_puzzle_is_solved_in_plain_text_after_a_wrong_move() {
    let home = Home::new();
    let puzzle = run("puzzle --json --moves 1 --seed 3", "").json();
    // A cell that the JSON does not name is neither taken nor a solution.
    let mut cells = "a1 b1 c1 a2 b2 c2 a3 b3 c3".split(' ');
    let wrong = cells.find(|cell| !puzzle.to_string().contains(cell)).unwrap();
    let right = puzzle["solutions"][0].as_str().unwrap();
    let input = format!("z9\n{wrong}\n{right}\n");
    let solved = home.run("puzzle --plain --moves 1 --seed 3", input);
    solved.says(&["to win in 1", "off the board", "misses the win", "taken back", "Solved"]);
    home.run("stats", "").says(&["No finished games", "Puzzles solved: 1"]);
}

#[test]
fn new_gives_another_puzzle_of_the_same_length() {
    let three_puzzles = || run("puzzle --plain --moves 3 --seed 3", "new\nnew\n").out;
    let shown = three_puzzles();
    assert_eq!(shown.matches("to win in 3").count(), 3);
    assert_eq!(three_puzzles(), shown, "the seed decides the later puzzles too");
}

/// `input`, and then so many right moves. Each is found by a run of its own, which asks for it.
fn with_answers(arguments: &str, input: &str, moves: usize) -> String {
    let mut input = input.to_owned();
    for _ in 0..moves {
        let output = run(arguments, format!("{input}hint\n")).out;
        input += &format!("{}\n", hinted_cell(&output));
    }
    input
}

#[test]
fn a_course_in_plain_text_has_its_card_at_hand_and_ends_in_a_game() {
    // Learn, and the course Vanishing. Then its offer, going first, and a word of the main menu.
    let input = with_answers("--plain --seed 1", "8\n5\nhelp\n", 4) + "1\n1\nmenu\nreview\n";
    let output = run("--plain --seed 1", input);
    output.says(&["go down the list", "3 of 3", "You passed", "Level: Medium", "no finished game"]);
}

#[test]
fn a_lesson_is_finished_in_plain_text_and_remembered() {
    // Learn, the course Never lose, the lesson Block.
    let input = with_answers("--plain --seed 1", "8\n1\n2\n", 3);
    let home = Home::new();
    home.run("--plain --seed 1", input).says(&[
        "8 Learn",
        "Block: 1 of 3",
        "threat",
        "finishes this lesson",
        "Fork: 1 of 3",
    ]);
    // Learn, the course Never lose, its card of rules.
    home.run("--plain", "8\n1\n8\n").says(&[
        "Never lose: 1 of 8",
        "2 Block: done",
        "1. Make three",
        "9. Take an edge",
    ]);
    assert_eq!(home.run("stats --json", "").json()["games"], 0);
}

#[test]
fn a_puzzle_can_be_solved_with_no_board() {
    let puzzle = run("puzzle --json --moves 1 --seed 3", "").json();
    let solution = puzzle["solutions"][0].as_str().unwrap();
    let solved = run("puzzle --no-board --moves 1 --seed 3", format!("{solution}\n"));
    solved.says(&["On the board: X on", "to win in 1", "Solved"]);
    assert!(!solved.out.contains("a b c"), "{}", solved.out);
}

#[test]
fn a_daily_puzzle_has_its_date_and_takes_no_other_choice() {
    let puzzle = run("puzzle --daily=2020-12-24 --json", "").json();
    assert_eq!((&puzzle["date"], &puzzle["game"]), (&json!("2020-12-24"), &json!("gomoku")));
    assert!(run("puzzle --daily --json", "").json()["date"].is_string());
    assert_eq!(run("puzzle --json", "").json().get("date"), None);

    for (arguments, cause) in [
        ("--daily=9999-01-01", "not out yet"),
        ("--daily=2026-02-30", "like 2026-12-25"),
        ("--daily=tomorrow --json", "like 2026-12-25"),
        ("--daily --game classic", "cannot be used with"),
        ("--daily --moves 2", "cannot be used with"),
        ("--daily --seed 1", "cannot be used with"),
    ] {
        let refusal = run(&format!("puzzle {arguments}"), "");
        assert!(refusal.code == 2 && refusal.err.contains(cause), "{arguments}: {}", refusal.err);
    }
}

#[test]
fn an_earlier_daily_puzzle_is_solved_in_plain_text_and_adds_to_no_streak() {
    let home = Home::new();
    let start = "puzzle --plain --daily=2020-12-22";
    let input = with_answers(start, "earlier\n", 2);
    home.run(start, input).says(&[
        "your fourth mark removes your oldest",
        "You won with",
        "sanziqi 2020-12-21 4x4: win in 2. Solved in 1 try. 0 days running.",
    ]);
    home.run(start, "").says(&["Week of 2020-12-21: solved Mon."]);
}

#[test]
fn two_losses_running_in_plain_text_offer_a_lesson() {
    let lose = "a1\nb1\na2\n";
    let input = format!("{lose}1\n1\n{lose}lesson\n");
    let output = run("--plain --level expert --first you --seed 1", input);
    output.says(&["a lesson that can help: Block", "Block: 1 of 3"]);
    assert_eq!(output.out.matches("a lesson that").count(), 1);
}

#[test]
fn running_out_of_one_length_forgets_no_puzzle_of_another() {
    let home = Home::new();
    home.run("puzzle --plain --moves 2", "new\nnew\n");
    home.run("puzzle --plain --moves 3", "new\n".repeat(40)).says(&["run out of new puzzles"]);
    let saved: Value =
        fs::read_to_string(home.path().join("progress.json")).unwrap().parse().unwrap();
    let seen = &saved["puzzles"]["classic"]["seen"];
    assert_eq!((seen["2"].as_array().unwrap().len(), seen.get("3")), (3, None));
}

#[test]
fn todays_puzzle_is_in_plain_modes_first_menu() {
    run("--plain", "10\n").says(&["10 Today's puzzle", "Type earlier", "to win in"]);
}
