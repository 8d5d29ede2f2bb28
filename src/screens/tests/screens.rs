//! Snapshots, and what particular screens must show.

use insta::assert_snapshot;

use super::*;
use crate::{
    engine::{Random, testing::cells},
    screens::ReviewScreen,
    store::{Report, StoreWarning},
};

/// The text of each of these stops of the tour, under its name.
fn screenshots(names: &[&str], language: Language, size: WindowSize, charset: Charset) -> String {
    let theme = Theme::new(Colours::Full, charset);
    let page = |name: &&str| {
        let shot = Screenshot::themed(&mut visit(name, language), size, &theme);
        format!("== {name}\n{}\n", shot.text())
    };
    names.iter().map(page).collect()
}

/// The stops that have snapshots in Chinese and in ASCII too.
const MAIN_STOPS: [&str; 12] = [
    "learn",
    "card",
    "lesson",
    "lesson_wrong",
    "menu_with_continue",
    "hint",
    "analysis",
    "review",
    "ultimate",
    "your_games",
    "statistics",
    "help",
];

#[test]
fn english() {
    let names: Vec<_> = TOUR.iter().map(|stop| stop.name).collect();
    assert_snapshot!(screenshots(&names, Language::English, STANDARD, Charset::Unicode));
}

#[test]
fn styles() {
    let names = [
        "menu",
        "taken",
        "analysis",
        "result",
        "review",
        "ultimate",
        "your_games",
        "statistics",
        "gomoku",
        "gomoku_result",
        "loss",
        "vanishing",
    ];
    let page = |name| {
        let shot = Screenshot::of_stop(name, Colours::Full);
        format!("== {name}\n{}\n", shot.with_styles())
    };
    assert_snapshot!(names.map(page).concat());
}

#[test]
fn large() {
    let names = ["menu", "analysis", "gomoku", "result"];
    assert_snapshot!(screenshots(&names, Language::English, (130, 46), Charset::Unicode));
}

#[test]
fn chinese() {
    assert_snapshot!(screenshots(&MAIN_STOPS, Language::Chinese, STANDARD, Charset::Unicode));
}

#[test]
fn smallest_in_ascii() {
    assert_snapshot!(screenshots(&MAIN_STOPS, Language::English, SMALLEST, Charset::Ascii));
}

#[test]
fn too_small_names_the_size_that_then_fits() {
    for (name, width, height) in [("hint", 40, 16), ("gomoku", 40, 20), ("largest", 42, 24)] {
        let mut driver = visit(name, Language::English);
        let note = format!("too small: needs {width}x{height}");
        Screenshot::of(&mut driver, (width - 1, height)).assert_contains(&note);
        Screenshot::of(&mut driver, (width, height - 1)).assert_contains(&note);
        assert!(Screenshot::of(&mut driver, (width, height)).drawn.viewport.fits, "{name}");
    }
}

/// Every foreground and background on the screen.
fn colours_used(shot: &Screenshot) -> impl Iterator<Item = Color> {
    shot.buffer.content.iter().flat_map(|character| [character.fg, character.bg])
}

#[test]
fn without_colour_none_is_set() {
    for stop in TOUR {
        let shot = Screenshot::of_stop(stop.name, Colours::Off);
        assert!(colours_used(&shot).all(|colour| colour == Color::Reset), "{}", stop.name);
    }
}

#[test]
fn without_colour_the_winning_lines_still_stand_out() {
    let classic = Screenshot::of_stop("result", Colours::Off);
    let bright_marks = classic.cells_where(|character| {
        character.symbol() == "█" && !character.modifier.contains(Modifier::DIM)
    });
    assert_eq!(bright_marks, cells("a1 c1 b2 a3 c3"));

    let gomoku = Screenshot::of_stop("gomoku_result", Colours::Off);
    let reversed = gomoku.cells_where(|character| character.modifier.contains(Modifier::REVERSED));
    assert_eq!(reversed, cells("h8 i8 j8 k8 l8"));
    assert_eq!(gomoku.cells_showing("○"), cells("a1 a3 a5 a7"));
}

#[test]
fn sixteen_colours_are_all_that_a_basic_terminal_gets() {
    for stop in TOUR {
        let shot = Screenshot::of_stop(stop.name, Colours::Basic);
        let uses_256 = colours_used(&shot).any(|colour| matches!(colour, Color::Indexed(_)));
        assert!(!uses_256, "{}", stop.name);
    }
}

#[test]
fn the_winning_line_is_animated_and_no_key_is_lost_to_it() {
    let just_won = || {
        let mut driver = Driver::new("classic", Level::Easy);
        driver.press("[Two players] 1 4 2 5").hurry("3");
        driver
    };
    // The line is made of block characters, so their number grows with it.
    let count_blocks =
        |driver: &mut Driver| Screenshot::of(driver, STANDARD).text().matches(['█', '▀']).count();

    // It grows for ten frames, and the app is idle after twelve.
    let mut driver = just_won();
    let blocks: Vec<usize> = (0..12).map(|_| count_blocks(driver.send(Event::Tick))).collect();
    let whole_line = blocks[11];
    assert!(blocks.is_sorted(), "{blocks:?}");
    assert!(blocks[0] < blocks[5], "{blocks:?}");
    assert!(blocks[5] < blocks[9], "{blocks:?}");
    assert_eq!(blocks[9], whole_line);
    assert_eq!(driver.app.tick_interval(), None);

    // Enter completes the line, and other keys do what they always do.
    assert_eq!(count_blocks(just_won().hurry("Enter")), whole_line);
    assert!(just_won().hurry("v").shows::<ReviewScreen>());
    assert_eq!(just_won().hurry("u").position().moves().len(), 4);
    assert_eq!(just_won().hurry("n").position().moves(), []);
}

#[test]
fn a_winner_is_congratulated_and_after_three_running_is_offered_the_next_level() {
    let mut driver = Driver::new("classic", Level::Easy);
    let mut random = Random::from_seed(1);
    let mut wins_in_a_row = 0;
    driver.press("[Play] [You]");
    while wins_in_a_row < 3 {
        // Expert chooses the player's moves.
        driver.press("n");
        while let Some(cell) = Level::Expert.choose(driver.position(), &driver.limit, &mut random) {
            driver.place(&cell.to_string());
        }

        let shot = Screenshot::of(&mut driver, STANDARD);
        let text = shot.text();
        if text.contains("You win") {
            wins_in_a_row += 1;
            shot.assert_contains("Well played");
            shot.assert_lacks("decided");
        } else {
            wins_in_a_row = 0;
        }
        assert_eq!(text.contains("Press d to try Medium"), wins_in_a_row == 3, "{text}");
    }
    assert_eq!(driver.press("d").game().level(), Some(Level::Medium.into()));
}

#[test]
fn stones_have_row_1_at_the_bottom() {
    let mut driver = Driver::new("gomoku", Level::Easy);
    driver.press("[Two players]");
    // The cursor starts on h8.
    let shot = Screenshot::of(driver.press("Up Enter"), STANDARD);
    shot.assert_contains("White to move. Black played h9.");

    let lines = shot.lines();
    let line_of =
        |label| lines.iter().position(|line| line.trim_start().starts_with(label)).unwrap();
    assert!(line_of("15 ") < line_of("9 "));
    assert!(line_of("9 ") < line_of("1 "));
}

#[test]
fn sides_go_by_colour_only_on_a_board_of_stones() {
    for (name, language, words) in [
        ("gomoku_result", Language::English, "Black wins"),
        ("gomoku_result", Language::Chinese, "黑棋赢了"),
        ("gomoku_review", Language::English, "White a"),
        ("crosses", Language::English, "O to move"),
    ] {
        Screenshot::of(&mut visit(name, language), STANDARD).assert_contains(words);
    }
}

#[test]
fn the_move_list_follows_the_game_and_scrolls_back_no_further_than_its_start() {
    let first_move = " 1.  ●  a1";
    let last_move = "57.  ●  s5";
    let mut driver = Driver::new("19x19x8", Level::Easy);
    driver.press("[Two players]");
    for column in 'a'..='s' {
        driver.place(&format!("{column}1 {column}3 {column}5"));
    }

    let mut shot = Screenshot::of(&mut driver, STANDARD);
    shot.assert_contains(last_move);
    shot.assert_lacks(first_move);

    let page_up = Screenshot::of(driver.press("PgUp"), STANDARD);
    let top_row = shot.row_of("Moves") + 1;
    // The page that is above ends just before the row that was at the top.
    let number_in = |shot: &Screenshot| -> u16 {
        let line = shot.line(top_row);
        let (before_number, _) = line.split_once('.').unwrap();
        before_number.rsplit(' ').next().unwrap().parse().unwrap()
    };
    let rows_in_view = shot.row_of(last_move) + 1 - top_row;
    assert_eq!(number_in(&page_up), number_in(&shot) - 2 * rows_in_view);

    // Far more often than it takes to reach the start.
    for _ in 0..30 {
        shot = Screenshot::of(driver.press("PgUp"), STANDARD);
    }
    shot.assert_contains(first_move);
    Screenshot::of(driver.press("PgDn"), STANDARD).assert_lacks(first_move);
}

/// In the smallest window, the row above the footer.
const LAST_STATUS_ROW: u16 = 14;

#[test]
fn in_a_tight_window_a_warning_outlasts_the_coach() {
    let mut driver = Driver::new("ultimate", Level::Easy);
    driver.press("[Two players]");
    driver.place("g7 a1 c2 h4 d2 c4 g3 a8 b4 e2 e5 f5 h6 d9 c7 h3 f8 g4 c3 i8 g6 b8 e6 d8 b6");
    // Analysis and a hint together.
    let shot = Screenshot::of(driver.press("a t"), SMALLEST);
    assert!(shot.line(LAST_STATUS_ROW).ends_with('.'), "{}", shot.text());
    Screenshot::of(driver.place("b1"), SMALLEST).assert_contains("Play in the bottom middle board");
}

#[test]
fn in_a_tight_window_a_long_hint_is_not_cut_in_mid_sentence() {
    let mut driver = Driver::new("ultimate", Level::Easy);
    driver
        .press("[Two players]")
        .place("b2 d6 c9 g8 a5 c6 i9 g9 a9 b9 d9 c8 h6 e9 d8 b6 d7 b3")
        .press("t");
    Screenshot::of(&mut driver, STANDARD).assert_contains("Your chances");
    let shot = Screenshot::of(&mut driver, SMALLEST);
    assert!(!shot.text().contains("Your"), "{}", shot.text());
    assert!(shot.line(LAST_STATUS_ROW).ends_with("boards."), "{}", shot.text());
}

#[test]
fn three_losses_running_at_gomoku_suggest_auto() {
    let mut driver = Driver::new("gomoku", Level::Hard);
    driver.press("[Play] [You]");
    for losses in 1..=3 {
        let mut edge = cells("a1 o1 a15 o15 a8 o8 h1 h15 a4 o4 a12 o12").into_iter();
        while driver.position().outcome().is_none() {
            driver.place(&edge.next().unwrap().to_string());
        }
        let text = Screenshot::of(&mut driver, STANDARD).text();
        assert_eq!(text.contains("choose Auto in the menu"), losses == 3, "{text}");
        driver.press("n");
    }
}

#[test]
fn a_store_warning_shows_until_a_key_is_pressed_and_its_path_is_escaped() {
    let mut driver = Driver::new("classic", Level::Easy);
    let warning = StoreWarning::SetAside("/a\x1b[2J".into());
    driver.send(Event::Store(Report::Warning(warning)));
    Screenshot::of(&mut driver, STANDARD).assert_contains(r"set aside as /a\u{1b}[2J");
    Screenshot::of(driver.press("[Play]"), STANDARD).assert_lacks("set aside");
}

#[test]
fn the_footer_holds_still_through_a_game() {
    for size in [SMALLEST, STANDARD] {
        let mut driver = Driver::new("classic", Level::Expert);
        let footer = Screenshot::of(driver.press("[Play] [You]"), size).footer();
        for key in ["1", "a", "b", "t", "u", "r", "d", "n"] {
            assert_eq!(Screenshot::of(driver.hurry(key), size).footer(), footer);
            assert_eq!(Screenshot::of(driver.wait(), size).footer(), footer);
        }
    }
}

#[test]
fn both_halves_of_a_wide_character_are_written_over() {
    let menu = Screenshot::of(&mut visit("menu", Language::Chinese), STANDARD).buffer;
    // What ratatui would send to the terminal if the next frame were blank.
    let blank = Buffer::empty(menu.area);
    let written: Vec<_> = menu.diff(&blank).into_iter().map(|(x, y, _)| (x, y)).collect();

    let wide_characters: Vec<_> =
        menu.area.positions().filter(|&point| text::width(menu[point].symbol()) > 1).collect();
    assert!(!wide_characters.is_empty());
    for point in wide_characters {
        assert!(written.contains(&(point.x + 1, point.y)), "the second half at {point}");
    }
}

#[test]
fn under_a_refusal_the_smallest_window_still_says_whose_turn_it_is() {
    let mut driver = visit("vanishing", Language::English);
    let shot = Screenshot::of(driver.press("r"), SMALLEST);
    shot.assert_contains("Nothing to redo.");
    shot.assert_contains("X to move.");
    shot.assert_lacks("vanishes next");
}

#[test]
fn a_stray_key_says_how_to_move() {
    for (stop, keys, words) in [
        ("taken", "ф", "That key does nothing here. Move with the arrows"),
        ("taken", "b 3", "No move was made. Press the cell's number again"),
        ("gomoku", "j 1 0 Enter", "No move was made. To type a cell, press : or ; first"),
    ] {
        Screenshot::of(visit(stop, Language::English).press(keys), STANDARD).assert_contains(words);
    }
}

#[test]
fn the_prompt_keeps_its_caret_in_view_in_a_long_list() {
    let mut driver = visit("menu", Language::English);
    let list = format!("first {}last", "b2 ".repeat(100));
    driver.press(":").send(Event::Paste(list));
    for (key, in_view) in [("End", "b2 last"), ("Home", "Moves: first b2")] {
        Screenshot::of(driver.press(key), STANDARD).assert_contains(in_view);
    }
}

#[test]
fn a_copy_is_shown_under_the_board_until_the_next_key_and_claims_nothing() {
    let mut driver = visit("copied", Language::English);
    let shot = Screenshot::of(&mut driver, STANDARD);
    shot.assert_contains("gomoku: h8 i9");
    shot.assert_contains("Offered to your terminal's clipboard.");
    assert!(shot.cells_where(|_| true).len() == 225, "the board is hidden");
    Screenshot::of(driver.press("Left"), STANDARD).assert_lacks("clipboard");
}

#[test]
fn the_copy_of_a_long_game_is_marked_as_cut() {
    let mut driver = visit("menu", Language::English);
    let rows = (1..=4).flat_map(|row| ('a'..='s').map(move |column| format!("{column}{row} ")));
    let list = format!("19x19x8: {}", rows.collect::<String>());
    driver.press(":").send(Event::Paste(list.clone())).press("Enter y");
    assert_eq!(driver.clipboard, list.trim_end());
    for size in [STANDARD, (42, 24)] {
        let shot = Screenshot::of(&mut driver, size);
        shot.assert_contains(" ...");
        shot.assert_contains("It is printed in full when you quit.");
    }
}

#[test]
fn in_16_colours_a_faint_mark_has_no_colour_to_undo_its_dimness() {
    let shot = Screenshot::of_stop("vanishing", Colours::Basic);
    let faded: Vec<_> = shot.buffer.content.iter().filter(|cell| cell.symbol() == "░").collect();
    assert!(!faded.is_empty());
    assert!(faded.iter().all(|cell| cell.fg == Color::Reset && cell.modifier == Modifier::DIM));
}
