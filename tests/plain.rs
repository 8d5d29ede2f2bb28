//! Plain mode, through pipes.
//!
//! In the inputs, the main menu's numbers are 1 Play, 2 Two players, 3 Level, 4 Game, 5 Statistics,
//! 6 Language, 7 Continue, 8 Learn, 9 Open and 0 Exit. On a 3x3 board, 1 to 9 are the cells.
#![cfg(test)]

mod common;

use common::{Home, finish, run};

#[test]
fn a_pipe_gets_a_whole_game_in_plain_text_and_then_the_menu_again() {
    let game = run("--level expert --seed 1", "1\n1\na1\nb1\na2\n0\n");
    game.says(&["1 Play", "0 Exit", "Who goes first?", "1 You\n2 Computer\n3 Take turns", "a b c"]);
    game.says(&["The computer played b2.", "played c1.", "played a3.", "Computer wins", "1 Play"]);
    assert_eq!(game.code, 0);
    assert_eq!(game.err.lines().count(), 1, "the notice that plain mode was chosen");
    assert!(game.out.chars().all(|c| c == '\n' || (c.is_ascii() && !c.is_control())));
    assert_eq!(run("--plain", "").err, "");
}

#[test]
fn every_way_to_type_a_move_works() {
    let input = "\u{feff}  1 1 \r\n\r\n2,2\n(3,3)\nB1\n８\n（３，１）\nｃ１\n2\u{3000}3\na2";
    run("--plain --two-players", input).says(&["1  X O X\n 2  X O O\n 3  O X X", "It's a draw"]);
}

#[test]
fn each_kind_of_bad_move_gets_its_own_message_and_another_try() {
    let input = [&b"5\n4 4\nb2\n\x1b[31mred\n\xff\xfe\n"[..], &[b'9'; 70_000], b"\n1\n"].concat();
    let game = run("--plain --two-players", input);
    game.says(&[
        "4 4 is off the board",
        "b2 is taken",
        r"\u{1b}[31mred",
        "not UTF-8",
        "too long",
        "1  O . .",
    ]);
    assert_eq!(game.code, 0);
    assert!(!game.out.contains('\x1b'));
}

#[test]
fn the_coach_and_the_commands_are_there() {
    let input = "undo\na1\nhint\nanalysis\nundo\nredo\nlevel\nlevel expert\nhelp\nreview\nb1\na2\nreview\nundo\nQUIT\n1\n";
    let game = run("--plain --first you --level expert", input);
    game.says(&[
        "Nothing to undo",
        "it is a draw",
        "draw: b1",
        "Took back a1 and b2",
        "Replayed a1 and b2",
        "now Easy",
        "now Expert",
    ]);
    game.says(&[
        "take turns",
        "no finished game",
        "Computer wins",
        "You lost the game with a2",
        "Better: a3",
        "Took back a2",
    ]);
    assert!(!game.out.contains("Who goes first?"));
}

#[test]
fn the_score_runs_on_and_turns_are_taken_across_the_menu() {
    let games = run("--plain --level expert --seed 1", "1\n3\na1\nb1\na2\n1\n3\n");
    games.says(&[
        "Move for X",
        "You: 0   Computer: 1   Draws: 0",
        "The computer played",
        "Move for O",
    ]);
}

#[test]
fn words_at_the_menu_leave_a_waiting_game_and_the_flags_alone() {
    let home = Home::new();
    home.run("--plain --first you --level easy", "b2\n");
    let run = home.run("--plain --level expert --game 4x4", "review\nmenu\nnew\n1\n");
    run.says(&["no finished game", "Level: Expert", "7 Continue", "Who goes first?", "a b c d"]);
}

#[test]
fn the_other_games_explain_themselves() {
    let play = |game: &str, moves: &str| {
        run(&format!("--plain --two-players --game {game}"), moves.replace(' ', "\n"))
    };
    play("vanishing", "1 2 3 5 8 4 1").says(&["1  x O X", "a1 vanishes next", "a1 is still taken"]);
    play("vanishing", &"1 2 3 4 6 7 8 9 ".repeat(3)).says(&["It's a draw by repetition"]);
    play("misere", "1 4 2 8 3").says(&["O wins: X made a line"]);
    play("ultimate", "a1 e5").says(&["any open board", "Not e5. Play in the top left board"]);
    run("--plain", "4\n99x3x3\n7x6x4\n2\ng6\n").says(&[
        "not one of the choices",
        "3 to 19",
        "Game: 7x6x4",
        "6  . . . . . . X",
    ]);
}

#[test]
fn the_language_is_the_flags_else_the_saved_one_else_the_locales() {
    let home = Home::new();
    let menu =
        |arguments: &str, locale: &str| finish(home.command(arguments).env("LANG", locale), "").out;
    assert!(menu("--plain", "fr_FR.UTF-8").contains("Play"));
    assert!(menu("--plain", "zh_CN.UTF-8").contains("开始游戏"));
    home.run("--plain --lang en", "6\n");
    assert!(menu("--plain", "en_US.UTF-8").contains("开始游戏"));
    assert!(menu("--plain --lang en", "zh_CN.UTF-8").contains("Play"));
    assert!(menu("--plain --ascii", "zh_CN.UTF-8").is_ascii());
    assert!(menu("--plain", "zh_CN.GBK").is_ascii());
    assert!(menu("--plain --ascii --lang zh", "C").contains("开始游戏"));
}

#[test]
fn an_undo_or_redo_with_nothing_to_do_leaves_the_level_alone() {
    for (first, moves, word) in [("you", "b2\n", "redo"), ("computer", "", "undo")] {
        let home = Home::new();
        home.run(&format!("--plain --level easy --first {first}"), moves);
        let run = home.run("--plain --level expert", format!("{word}\nmenu\n"));
        run.says(&["Nothing to", "Level: Expert"]);
        assert!(!run.out.contains("Easy"), "{}", run.out);
    }
}

#[test]
fn new_after_a_two_player_game_starts_another() {
    let games = run("--plain --two-players", "1\n4\n2\n5\n3\nnew\n5\n");
    games.says(&["X wins", "Move for X", "Move for O"]);
    assert!(!games.out.contains("Who goes first?"));
}

#[test]
fn lc_all_overrides_lc_messages_and_that_overrides_lang() {
    for (variables, play) in [
        ([("LC_ALL", "fr_FR.UTF-8"), ("LANG", "zh_CN.UTF-8")], "Play"),
        ([("LC_MESSAGES", "fr_FR.UTF-8"), ("LANG", "zh_CN.UTF-8")], "Play"),
        ([("LC_ALL", "zh_CN.UTF-8"), ("LC_MESSAGES", "en_US.UTF-8")], "开始游戏"),
        ([("LC_ALL", ""), ("LANG", "zh_CN.UTF-8")], "开始游戏"),
    ] {
        finish(Home::new().command("--plain").envs(variables), "").says(&[play]);
    }
}

#[test]
fn the_first_language_of_the_list_that_the_game_speaks_is_taken() {
    for (list, play) in [("fr:zh_CN:en", "开始游戏"), ("fr:en:zh_CN", "Play"), ("C:zh_CN", "Play")]
    {
        finish(Home::new().command("--plain").env("LANGUAGE", list), "").says(&[play]);
    }
}

#[test]
fn two_players_take_turns_to_open_and_the_score_follows_the_person() {
    let x_wins = "1\n4\n2\n5\n3\n";
    let abandoned = "5\nnew\n";
    let input = [x_wins, "new\n", abandoned, x_wins, "2\n", x_wins].concat();
    run("--plain --two-players", input).says(&[
        "Player 1 opens",
        "Player 1: 1   Player 2: 0",
        "Player 2 opens",
        "Player 2 opens",
        "Player 2: 1   Player 1: 1",
        "Player 1 opens",
        "Player 1: 2   Player 2: 1",
    ]);
}

#[test]
fn a_finished_game_that_is_taken_up_again_says_that_it_is_not_scored() {
    let game = "1\n4\n2\n5\n3\n";
    assert!(!run("--plain --two-players", game).out.contains("Not scored"));
    run("--plain --two-players", format!("{game}undo\n")).says(&["Not scored a second time."]);
}

#[test]
fn auto_is_the_fifth_level_and_an_opened_game_does_not_move_it() {
    run("--plain", "3\n5\n").says(&["4 Expert", "5 Auto", "now Auto", "Level: Auto 4"]);
    run("--plain", "level AUTO\nlevel\n").says(&["now Auto", "now Medium"]);
    let opened = run("open --plain --level auto a1 a2 b1 b2", "c1\n");
    opened.says(&["helped game", "won't change your Auto step", "You win", "still at step 4"]);
}
