//! `open`, move lists in files and `--no-board` for screen readers, through pipes.
#![cfg(test)]

mod common;

use std::fs;

use common::{Home, finish, run};

const MIB: usize = 1024 * 1024;

#[test]
fn an_unfinished_game_is_played_on_and_a_finished_one_reviewed() {
    let home = Home::new();
    home.run("--plain --two-players", "b2\n");
    home.run("open --plain a1a2b1", "moves\n").says(&["Move for O", "classic: a1 a2 b1"]);
    home.run("open --no-board gomoku: h8 a1 h9 a2 h10 a3 h11", "")
        .says(&["X played h11. That threatens to win at h7 and h12."]);
    assert_eq!(home.run("open 1-0", "").code, 2);
    let reviewed_twice = ["X wins", "O b1 was a mistake", "O b1 was a mistake"];
    home.run("open --plain 1 2 5 9 7 4 3", "review\n").says(&reviewed_twice);
    home.run("--plain", "moves\n9\nh8\n\n[Site \"x\"]\n\n1. a1 b2\n2. c3\n\nmoves\n").says(&[
        "classic: b2",
        "--game gomoku",
        "Opened, with O to move",
        "classic: a1 b2 c3",
    ]);
    assert_eq!(home.run("stats --json", "").json()["recent"], serde_json::json!([]));

    home.run("open --plain --level hard a1 a2 b1 b2", "c1\n").says(&["You win"]);
    let group = &home.run("stats --json", "").json()["groups"][0];
    assert_eq!(group["level"], "hard");
    assert_eq!(group["helped"], true);
}

#[test]
fn a_game_that_was_printed_as_arguments_opens_in_quotes_too() {
    let home = Home::new();
    finish(home.command("open --plain").args(["--game misere a1 b2"]), "moves\n")
        .says(&["misere: a1 b2"]);
}

#[test]
fn a_file_is_read_up_to_1_mib_and_anything_else_is_refused_with_its_cause() {
    let home = Home::new();
    let path = home.path().join("game.txt");
    let with_file = |command: &str| finish(home.command(command).arg(&path), "");
    let padded = |length: usize| format!("a1{}", " ".repeat(length - 2)).into_bytes();
    for command in ["open --plain --file", "analyze --file"] {
        for (contents, cause) in [
            (padded(MIB + 1), "1 MiB"),
            (b"\xff\xfea\x001\x00".to_vec(), "not UTF-8"),
            (b"(;GM[4];B[hh])".to_vec(), "SGF"),
            (b"Piskvorky 15x15, 11:11, 0\r\n8,8,0".to_vec(), "Piskvork"),
            (b"h8i9".to_vec(), "move 1: h8 is off the board"),
        ] {
            fs::write(&path, contents).unwrap();
            let refusal = with_file(command);
            assert_eq!((refusal.code, refusal.out.as_str()), (2, ""), "{cause}");
            assert!(refusal.err.contains(cause), "{}", refusal.err);
        }
        fs::write(&path, padded(MIB)).unwrap();
        with_file(command).says(&["1  X . ."]);
        fs::remove_file(&path).unwrap();
        assert!(with_file(command).err.contains("Cannot read"));
    }
}

#[test]
fn gomoku_with_no_board_announces_moves_and_threats_and_answers_questions() {
    let moves = "h8\na1\ni8\ng8\nj8\na3\nk8\n";
    let questions = "board\nrow 8\ncolumn a\naround h8\nmarks\nrow 16\nrow\n";
    let ending = "a5\nl8\nmoves\n5\nreview";
    let game = run("--no-board --two-players --game gomoku", [moves, questions, ending].concat());
    game.says(&[
        "X played h8.\nMove for O",
        "X played k8. That threatens to complete row 8 at l8.",
        "Gomoku, from a1 to o15, after 7 moves.\nRow 1: O on a1.\nRow 3: O on a3.\nRow 8: X on h8, i8, j8, k8; O on g8.\n",
        "Row 8: X on h8",
        "Column a: O on a1, a3.",
        "h8 is X. Next to it: X on i8; O on g8. Two away: X on j8.",
        "On the board: X on h8, i8, j8, k8; O on a1, a3, g8.",
        "16 is off the board",
        "Ask: board",
        "That completes row 8.\nX wins",
        "gomoku: h8 a1",
        "Recent games",
        "mistake",
    ]);
    assert!(!game.out.contains(". ."), "{}", game.out);
    assert_eq!(game.out.matches("1 Play\n").count(), 1, "{}", game.out);
}

#[test]
fn ultimate_with_no_board_tells_of_the_small_boards_and_the_drawing_can_be_turned_back_on() {
    let game =
        run("--no-board --two-players --game ultimate", "b1\nd1\nc1\ng1\na1\nboard\nnoboard\n");
    game.says(&[
        "X played b1.\nPlay in the top middle board, d1 to f3.",
        "That threatens to take its board at a1.",
        "That takes the top left board.\nPlay in any open board.",
        "The top left board: won by X.\nThe top middle board: O on d1.",
        "drawn again",
        "X X X | O . .",
    ]);
    assert_eq!(game.out.matches("a b c").count(), 1);
}
