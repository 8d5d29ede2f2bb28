use super::list::{Assumed, LONGEST_LIST, read, write};
use super::*;
use crate::{
    engine::{
        IllegalMove, Mark, Random, Rules,
        testing::{self, position, rules},
    },
    text::Message,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn classic(text: &str) -> Result<Cell, InputError> {
    cell(text, Size::CLASSIC, Charset::Unicode)
}

#[test]
fn every_way_to_name_a_cell_works() {
    for text in ["2 3", "2,3", "(2,3)", "( 2 , 3 )", "2\t3", "c2", "C2", "c 2", "6"] {
        assert_eq!(classic(text), Ok(testing::cell("c2")), "{text}");
    }
}

#[test]
fn off_the_board_is_told_from_unreadable() {
    for text in ["0", "10", "4 1", "1 4", "0 0", "-1 2", "d1", "a0", "z99", "99999999999 1"] {
        assert_eq!(classic(text), Err(InputError::OffBoard(text.into(), Size::CLASSIC)));
    }
    for text in ["", "()", "c", "1 2 3", "2c", "a1 b2", "a1 1", "(2,3", "1.5", "+1", "棋"] {
        assert_eq!(classic(text), Err(InputError::NotACell(text.into())));
    }
    assert_eq!(cell("6", Size::square(4), Charset::Ascii), Err(InputError::NotACell("6".into())));
}

/// The game, with any stones that set it up taken for moves.
fn list(game: &str, text: &str) -> Result<Position, Message> {
    read(text, Assumed::Selected(rules(game)), Charset::Unicode).map(|game| game.set_up_by(0))
}

#[test]
fn stones_by_colour_are_set_up_and_not_played() {
    let played = |text| {
        read(text, Assumed::Selected(rules("gomoku")), Charset::Unicode).unwrap().played_plies()
    };
    assert_eq!(played("Black: h8 j10 White: i9"), 3..3);
    assert_eq!(played("Black h8 White i9 Black j10"), 0..3);
}

#[test]
fn a_list_on_3x3_may_have_digits_for_moves() {
    for text in [
        "a1 b2 c3",
        "a1,b2, C3,",
        "1. a1 b2 2. c3",
        "1.a1 1...b2 2.c3",
        "1 5 9",
        "1. 1 5 2. 9",
        "1.1 5 2.9",
        "(1) (b2) (09)",
        "(1 5 9)",
        "1 5 9.",
        "1:5:9",
        "1 b2 9",
        "1. 1 2. 5 3. 9.",
        "1 5 9…",
        "#1 1 #2 5 #3 9",
        "1. a1 b2 2. c3 1/2",
        "[Size \"3x3\"] a1 b2 c3",
        "1 a1 b2 2 c3",
        "1: a1 2: b2 3: c3",
        "1: 1 5 2: 9",
        "a1 (3s) b2 [0:12] c3",
        "X: 1 9 O: 5",
        "1-5-9",
        "X 1, O 5, X 9",
        "[\"a1\", \"b2\", \"c3\"]",
    ] {
        assert_eq!(list("classic", text), Ok(position("classic", "a1 b2 c3")), "{text}");
    }
    assert_eq!(list("classic", "2,3"), Ok(position("classic", "b1 c1")));
}

#[test]
fn a_list_reads_as_people_and_programs_write_it() {
    for text in [
        "h8i9j10o9",
        "H8; I9\r\nJ10\rO9",
        "\u{feff}Ｈ８，ｉ９、ｊ１０；ｏ９。",
        "1.h8 i9 2.j10 o9",
        "1) h8 i9 2) j10 o9",
        "1 h8 i9 2 j10 o9 0–1",
        "Black h8, White i9, 黑J10 白棋 O9",
        "1. X h8 2. O i9?? 3. X j10? 4. O o9",
        "│  1. ● h8     › 2. ○ i9??   │\n│  3. ● j10      4. ○ o9     ┃",
        "[Event \"a]b c3\"]\n[Date \"2026.01.02\"]\n\n1. h8 i9 2. j10 white 3. -- o9 1-0",
        "[Date 2026.01.02] 1. h8 {a1 was better} i9 2. j10 swap 3. black o9 1/2-1/2",
        "[Size \"15\"] [Event \"misere\"] h8 {a classic mistake} i9 -- j10 o9",
        "h8_i9_j10_o9",
        "1. B h8 2. W i9 3. B j10 4. W o9 5.",
        "黑1 h8 白2 i9 黑3 j10 白4 o9",
        "0. h8 1. i9 2. j10 3. o9",
        "(1) h8 (2) i9 (3) j10 (4) o9",
        "1. h8 (0:03) i9 (12) 2. j10 [1.5 s] o9 (1m30s) [%clk 0:01:00]",
        "h8 (1) i9 (2) j10 (3) o9 (4)",
        "h8 (1) i9 (2) j10 (1) o9 (15)",
        "h8 (2 minutes) i9【5秒】j10 (0,5s) o9 (1h2m)",
        "[黑方 \"张三\"] [Player1 \"Bob\"] [SetUp \"0\"] [Rule \"freestyle\"] h8 i9 j10 o9",
        "1. h8 i9 j10 o9",
        "h8 i9 2. j10 o9",
        "●h8 ○i9 ●j10 ○o9",
        "1. ● h8 2. ● i9 3. ● j10 4. ● o9",
        "● h8 j10 ○ i9 o9",
        "Black: h8 j10 White: i9 o9",
        "白：i9、o9。黑：h8、j10。",
    ] {
        assert_eq!(list("gomoku", text), Ok(position("gomoku", "h8 i9 j10 o9")), "{text}");
    }
}

#[test]
fn a_games_name_is_heeded_however_it_is_written_or_quoted() {
    for text in [
        "misere: b2 a1",
        "Misère: b2 a1",
        "mise\u{300}re b2 a1",
        "反三子棋：b2 a1",
        "[misere] b2 a1",
        "[misere game] b2 a1",
        "{Misere} b2 a1",
        "[Ruleset \"Misere Tic-Tac-Toe\"] b2 a1",
        "[Date \"2026.01.02\"] [Variant \"Misere\"] b2 a1",
        "b2 a1 (misere)",
        "--game misere b2 a1",
        "—game=misere b2 a1",
        "Not saved: --game misere b2 a1",
        "> > misere: b2\n> > a1",
        "`misere: b2 a1`",
        "```misere: b2 a1```",
        "```text\nmisere: b2 a1\n```",
        "“**misere**: b2 a1”",
        "「misere: b2 a1」",
    ] {
        assert_eq!(list("classic", text), Ok(position("misere", "b2 a1")), "{text}");
    }
    for text in ["15x15x5 h8", "15×15×5: h8", "五子棋：h8"] {
        assert_eq!(list("classic", text), Ok(position("gomoku", "h8")), "{text}");
    }
}

#[test]
fn a_result_in_words_is_skipped_and_ends_the_list() {
    for result in [
        "Black wins",
        "(white won)",
        "X wins!",
        "White resigns",
        "draw",
        "It's a draw.",
        "黑胜",
        "白方获胜",
        "和棋",
    ] {
        for moves in ["h8 i9 j10", "1. h8 i9 2. j10", "Black: h8 j10 White: i9"] {
            let text = format!("{moves} {result}");
            assert_eq!(list("gomoku", &text), Ok(position("gomoku", "h8 i9 j10")), "{text}");
        }
        let refusal = Message::BadMove { number: 2, cause: InputError::AfterResult, fits: None };
        assert_eq!(list("gomoku", &format!("h8 {result} i9")), Err(refusal), "{result}");
    }
}

#[test]
fn dots_between_moves_are_refused_however_they_are_written() {
    let refusal = Err(Message::BadMove { number: 3, cause: InputError::Ellipsis, fits: None });
    for dots in [
        "..",
        "...",
        ". . .",
        "…",
        "……",
        "。。。",
        "[...]",
        "(…)",
        "{[...]}",
        "{... more ...}",
        ", ., .,",
    ] {
        for (before, after) in [("", ""), (" ", ""), ("", " "), ("\n", "\n")] {
            let gap = format!("{before}{dots}{after}");
            assert_eq!(list("gomoku", &format!("h8 i9{gap}k11")), refusal, "{gap}");
            assert!(list("classic", &format!("1 2{gap}9")).is_err(), "{gap}");
        }
    }
    assert_eq!(list("gomoku", "h8. i9.k11..."), Ok(position("gomoku", "h8 i9 k11")));
    // That is how a long game is cut short under the board.
    assert_eq!(list("gomoku", "h8 i9 ..."), refusal);
}

#[test]
fn text_with_no_move_is_refused_unless_it_is_blank_or_names_a_game() {
    let record = "{[C5][甲][乙][先手胜][2017.07.29 14:00][gomoku];B(J,10);W(L,10)}";
    for text in ["{a1,b2,b1}", "｛a1｝", "{}", "gomoku: {h8 i9}", "classic: 1. {a1 b2} 1-0", record]
    {
        assert_eq!(list("classic", text), Err(Message::Refused(InputError::InBraces)), "{text}");
    }
    for text in ["[Date 2026.01.02]", "1-0", "classic: draw", "(0:12)", "???"] {
        assert_eq!(list("classic", text), Err(Message::Refused(InputError::NoMoves)), "{text}");
    }
    for text in ["", " \n", "[]", "classic:", "{classic}"] {
        assert_eq!(list("classic", text), Ok(position("classic", "")), "{text}");
    }
}

#[test]
fn a_diagram_may_begin_with_white() {
    assert_eq!(list("gomoku", "White: i9 Black: h8"), Ok(position("gomoku", "h8 i9")));
}

#[test]
fn long_runs_of_one_thing_do_not_overflow_the_stack() {
    for filler in [" ", "`", "> ", "( ", "{a} "] {
        let text = format!("{} a1", filler.repeat(LONGEST_LIST / 4));
        assert_eq!(list("classic", &text), Ok(position("classic", "a1")), "{filler}");
    }
}

#[test]
fn a_finished_diagram_ends_on_a_stone_of_its_line() {
    let game = list("classic", "X: a1 b1 c1 b3 O: a2 b2 c3");
    assert_eq!(game, Ok(position("classic", "b1 a2 c1 b2 b3 c3 a1")));
}

#[test]
fn a_bad_list_names_the_move_the_cause_and_the_game_that_it_fits() {
    let taken = InputError::Illegal(testing::cell("a1"), IllegalMove::Taken);
    let off = |name: &str| InputError::OffBoard(name.into(), Size::CLASSIC);
    let side_line = |name: &str| InputError::SideLine(name.into());
    for (game, text, number, cause, fits) in [
        ("classic", "1. a1 b2 2. a1", 3, taken.clone(), None),
        ("classic", "1 2 3 5 8 4 9 1", 8, taken, Some("vanishing")),
        ("classic", "h8i9", 1, off("h8"), Some("gomoku")),
        ("classic", "e5 e4 e2 e6", 1, off("e5"), Some("ultimate")),
        ("classic", "a1 s19", 2, off("s19"), Some("19x19x5")),
        ("classic", "5 -1", 2, off("-1"), None),
        ("classic", "classic: h8", 1, off("h8"), None),
        ("classic", "b2 (1,3)", 2, InputError::AmbiguousPair("(1,3)".into()), None),
        ("gomoku", "1. X h8 2. X i9", 2, InputError::WrongMark(Mark::X), None),
        ("gomoku", "White h8 Black i9", 1, InputError::WrongMark(Mark::O), None),
        ("gomoku", "h8 Black i9", 2, InputError::WrongMark(Mark::X), None),
        ("gomoku", "h8 White: i9 j10", 3, InputError::WrongMark(Mark::O), None),
        ("gomoku", "1... h8 2. i9", 1, InputError::WrongMark(Mark::O), None),
        ("gomoku", "h8 i9 … k11", 3, InputError::Ellipsis, None),
        ("gomoku", "h8 ~~i9~~ k11", 2, InputError::NotACell("~~i9~~".into()), None),
        ("classic", "1:5 2:9", 1, InputError::AmbiguousPair("1:5".into()), None),
        ("classic", "b2 c3 2:1", 3, InputError::AmbiguousPair("2:1".into()), None),
        ("classic", "b-2", 1, InputError::NotACell("b-2".into()), None),
        ("gomoku", "1. h8 -- 2. i9", 2, InputError::Pass, None),
        ("gomoku", "h8 (i9 j10) g7", 2, side_line("i9"), None),
        ("gomoku", "h8 [i9] g7", 2, side_line("i9"), None),
        ("gomoku", "1. h8 i9 2. j10 (2. k11) g7", 4, side_line("k11"), None),
        ("classic", "1 (5) 9", 2, side_line("5"), None),
        ("classic", "a1 b 2", 2, InputError::NotACell("b 2".into()), None),
        ("gomoku", "B(G,7);W(G,8)", 1, InputError::NotACell("b(g,7)".into()), None),
        ("gomoku", "B h8; W ii", 2, InputError::NotACell("ii".into()), None),
        ("gomoku", "B h8; W(7,8)", 2, InputError::AmbiguousPair("(7,8)".into()), None),
        ("gomoku", "[renju] h8", 1, InputError::NotACell("renju".into()), None),
        ("gomoku", "gomoku: h8 gomoku: i9", 2, InputError::AfterResult, None),
        ("ultimate", "e5 2 e4", 2, InputError::NoColumn("2".into()), None),
        ("gomoku", "h8 8,9", 2, InputError::NoColumn("8".into()), None),
        ("gomoku", "h8 1-0 1. i9", 2, InputError::AfterResult, None),
        ("gomoku", "h8 [date i9", 2, InputError::NotACell("date".into()), None),
        ("gomoku", "h8 \x1b[2J", 2, InputError::NotACell(r"\u{1b}[2j".into()), None),
    ] {
        assert_eq!(
            list(game, text),
            Err(Message::BadMove { number, cause, fits: fits.map(rules) }),
            "{text}"
        );
    }
}

#[test]
fn other_formats_and_ambiguous_lists_are_refused_by_name() {
    for (text, cause) in [
        ("(;GM[4]SZ[15];B[hh];W[ii])", InputError::Sgf),
        ("Piskvorky 20x20, 11:11, 0\n10,10,0\n", InputError::Piskvork),
        ("1 b2 c3 2 a3", InputError::TwoReadings("a1 b2 c3 b1 a3".into(), "b2 c3 a3".into())),
        ("1:b2 2:c3", InputError::TwoReadings("a1 b2 b1 c3".into(), "b2 c3".into())),
        ("gomoku: 1. h8 2. i9 4. g7", InputError::MissingMove(3)),
        ("gomoku: 1 h8 i9 3 g7", InputError::MissingMove(2)),
        ("gomoku: 5. h8 6. i9", InputError::MissingMove(1)),
        ("gomoku: 1. h8 i9 2. j10 3. g7", InputError::OutOfStep(3)),
        ("gomoku: 1. h8 i9 1. j10", InputError::OutOfStep(1)),
        ("1 b2 2 c3 4 a3", InputError::MissingMove(3)),
        ("b2, a1, 3.", InputError::TwoReadings("b2 a1 c1".into(), "b2 a1".into())),
        ("5 1: 9", InputError::OutOfStep(1)),
        ("gomoku: h8(1) j10(3) i9(2)", InputError::MissingMove(2)),
        ("gomoku: 1. h8 - 2. j10 g7", InputError::OutOfStep(2)),
        ("gomoku: 1. 1. h8", InputError::OutOfStep(1)),
        ("[Variant \"Notakto\"] b2", InputError::UnreadTag("[variant \"notakto\"]".into())),
        ("[playing misere] b2", InputError::UnreadTag("[playing misere]".into())),
        ("{misere rules} b2", InputError::UnreadTag("{misere rules}".into())),
        ("X: a1 c3 O: b2 c1 [White to move]", InputError::UnreadTag("[white to move]".into())),
        ("X: a1 c3 O: b2 c1 (White)", InputError::SideWithoutMove("white".into())),
        ("Black White 1. a1 b2", InputError::SideWithoutMove("black".into())),
        ("1. 5. 9.", InputError::MissingMove(2)),
        ("[Size \"19\"] gomoku: h8", InputError::UnreadTag("[size \"19\"]".into())),
        ("[Black a1] b2", InputError::UnreadTag("[black a1]".into())),
        ("X: a1 b1 c3 O: b2", InputError::StoneCounts { x: 3, o: 1 }),
        ("X: a1 O: b2 c3", InputError::StoneCounts { x: 1, o: 2 }),
        ("X: a1 b1 c1 O: a2 b2 c3", InputError::PlayedOnAfterEnd),
        ("X: a1 b1 O: b1", InputError::Illegal(testing::cell("b1"), IllegalMove::Taken)),
        ("vanishing X: a1 b1 O: b2", InputError::OrderMatters),
        ("ultimate X: e5 e2 O: e4", InputError::OrderMatters),
        ("misere: a1 classic: b2", InputError::TwoGames(rules("misere"), Rules::CLASSIC)),
    ] {
        assert_eq!(list("classic", text), Err(Message::Refused(cause)), "{text}");
    }
    let named = rules("misere");
    let flag = Rules::CLASSIC;
    let conflict = read("misere: a1", Assumed::Demanded(flag), Charset::Ascii);
    assert_eq!(conflict, Err(Message::Refused(InputError::OtherGame { named, flag })));
}

fn any_game() -> impl Strategy<Value = Position> {
    let mut games = Rules::NAMED.map(|(name, _)| name).to_vec();
    games.extend(["19x19x8", "3x19x4"]);
    (select(games), 0..40_usize, any::<u64>()).prop_map(|(game, plies, seed)| {
        let mut position = position(game, "");
        let mut random = Random::from_seed(seed);
        for _ in 0..plies {
            let Some(cell) = random.pick(&position.legal_moves()) else { break };
            position.play(cell).unwrap();
        }
        position
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_copied_game_reads_back_whatever_is_selected(game in any_game()) {
        prop_assert_eq!(list("7x6x4", &write(&game)), Ok(game));
    }

    #[test]
    fn no_way_of_writing_a_list_changes_the_game(
        game in any_game(),
        separator in select(&["", " ", ",", "; ", "\r", "\u{3000}", " - ", "?? ", "\t"][..]),
        // `#` stands for the move's number, and `@` for its mark.
        template in select(&["", " #.", " #) ", " #. @ ", " #: "][..]),
        is_upper: bool,
    ) {
        let mut text = String::new();
        for (ply, cell) in game.moves().iter().enumerate() {
            let numbered = template.replace('#', &(ply + 1).to_string());
            let prefix = numbered.replace('@', &Mark::at_ply(ply).to_string());
            text += &format!("{prefix}{cell}{separator}");
        }
        let text = if is_upper { text.to_uppercase() } else { text };
        prop_assert_eq!(list(&game.rules().to_string(), &text), Ok(game));
    }

    #[test]
    fn a_numbered_list_that_lacks_a_move_is_refused(game in any_game(), gap: prop::sample::Index) {
        let numbered = game.moves().iter().zip(1..).map(|(cell, number)| format!("{number}. {cell}"));
        let mut entries: Vec<String> = numbered.collect();
        prop_assume!(entries.len() > 1);
        let missing = gap.index(entries.len() - 1);
        entries.remove(missing);
        let refusal = Message::Refused(InputError::MissingMove(missing + 1));
        prop_assert_eq!(list(&game.rules().to_string(), &entries.join(" ")), Err(refusal));
    }

    #[test]
    fn any_text_gives_a_game_or_a_message_with_no_control_codes(
        // The characters of move lists, mixed with any others, printable or not.
        text in "([a-dxo0-9 .,:(){}\\[\\]\"-]|\\PC|\\pC){0,24}",
    ) {
        if let Err(message) = list("classic", &text) {
            let said = crate::text::words(Default::default()).message(&message);
            prop_assert!(!said.contains(char::is_control), "{said:?}");
        }
    }
}
