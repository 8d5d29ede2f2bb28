//! Snapshots, and what particular screens must show.

use insta::assert_snapshot;
use ratatui::layout::Rect;

use super::*;
use crate::{
    engine::{
        Random,
        testing::{cell, cells},
    },
    store::{Report, StoreWarning},
};

fn screenshots(names: &[&str], language: Language, size: (u16, u16), charset: Charset) -> String {
    let page = |name: &&str| {
        let shot =
            Shot::themed(&mut visit(name, language), size, &Theme::new(Colours::Full, charset));
        format!("== {name}\n{}\n", shot.text())
    };
    names.iter().map(page).collect()
}

const FEW: [&str; 11] = [
    "learn",
    "card",
    "lesson",
    "lesson_wrong",
    "menu_with_continue",
    "hint",
    "analysis",
    "review",
    "ultimate",
    "statistics",
    "help",
];

#[test]
fn english() {
    assert_snapshot!(screenshots(
        &TOUR.map(|[name, ..]| name),
        Language::English,
        (80, 24),
        Charset::Unicode
    ));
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
        "statistics",
        "gomoku",
        "gomoku_result",
        "loss",
        "vanishing",
    ];
    let page = |name| {
        let shot = Shot::of(&mut visit(name, Language::English), (80, 24));
        format!("== {name}\n{}\n", shot.with_styles())
    };
    assert_snapshot!(names.map(page).concat());
}

#[test]
fn large() {
    assert_snapshot!(screenshots(
        &["menu", "analysis", "gomoku", "result"],
        Language::English,
        (130, 46),
        Charset::Unicode
    ));
}

#[test]
fn chinese() {
    assert_snapshot!(screenshots(&FEW, Language::Chinese, (80, 24), Charset::Unicode));
}

#[test]
fn smallest_in_ascii() {
    assert_snapshot!(screenshots(&FEW, Language::English, (40, 16), Charset::Ascii));
}

#[test]
fn too_small_names_the_size_that_then_fits() {
    for (name, needed) in [("hint", (40, 16)), ("gomoku", (40, 20)), ("largest", (42, 24))] {
        let driver = &mut visit(name, Language::English);
        for size in [(needed.0 - 1, needed.1), (needed.0, needed.1 - 1)] {
            let note = format!("too small: needs {}x{}", needed.0, needed.1);
            assert!(Shot::of(driver, size).text().contains(&note), "{name}");
        }
        assert!(Shot::of(driver, needed).drawn.viewport.fits);
    }
}

#[test]
fn without_colour_none_is_set_and_the_winning_lines_still_stand_out() {
    let theme = Theme::new(Colours::Off, Charset::Unicode);
    for [name, ..] in TOUR {
        let shot = Shot::themed(&mut visit(name, Language::English), (80, 24), &theme);
        assert!(
            shot.buffer.content.iter().all(|c| (c.fg, c.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
    }
    let shot = Shot::themed(&mut visit("result", Language::English), (80, 24), &theme);
    assert_eq!(
        cells_where(&shot, |it| it.symbol() == "█" && !it.modifier.contains(Modifier::DIM)),
        cells("a1 c1 b2 a3 c3")
    );
    let shot = Shot::themed(&mut visit("gomoku_result", Language::English), (80, 24), &theme);
    assert_eq!(
        cells_where(&shot, |it| it.modifier.contains(Modifier::REVERSED)),
        cells("h8 i8 j8 k8 l8")
    );
    assert_eq!(cells_where(&shot, |it| it.symbol() == "○"), cells("a1 a3 a5 a7"));
}

#[test]
fn sixteen_colours_are_all_that_a_basic_terminal_gets() {
    let theme = Theme::new(Colours::Basic, Charset::Unicode);
    for [name, ..] in TOUR {
        let shot = Shot::themed(&mut visit(name, Language::English), (80, 24), &theme);
        let mut colours = shot.buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]);
        assert!(!colours.any(|colour| matches!(colour, Color::Indexed(_))), "{name}");
    }
}

#[test]
fn the_line_is_drawn_in_and_no_key_is_lost_to_it() {
    let just_won = || {
        let mut driver = Driver::new("classic", Level::Easy);
        driver.press("Down Enter 1 4 2 5").hurry("3");
        driver
    };
    let ink = |driver: &mut Driver| Shot::of(driver, (80, 24)).text().matches(['█', '▀']).count();
    let driver = &mut just_won();
    let frames = Vec::from_iter((0..12).map(|_| ink(driver.send(Event::Tick))));
    assert!(frames.is_sorted() && frames[0] < frames[5] && frames[5] < frames[9], "{frames:?}");
    assert_eq!((frames[9], driver.app.tick_interval()), (frames[11], None));

    assert_eq!(ink(just_won().hurry("Enter")), frames[11]);
    assert!(matches!(just_won().hurry("v").app.screen(), Screen::Review(_)));
    assert_eq!(just_won().hurry("u").position().moves().len(), 4);
    assert_eq!(just_won().hurry("n").position().moves(), []);
}

#[test]
fn a_winner_is_congratulated_and_after_three_running_is_offered_the_next_level() {
    let driver = &mut Driver::new("classic", Level::Easy);
    let (random, mut running) = (&mut Random::from_seed(1), 0);
    driver.press("Enter Enter");
    while running < 3 {
        driver.press("n");
        while let Some(cell) = Level::Expert.choose(driver.position(), &driver.limit, random) {
            driver.place(&cell.to_string());
        }
        let text = Shot::of(driver, (80, 24)).text();
        running = if text.contains("You win") { running + 1 } else { 0 };
        assert!(running == 0 || (text.contains("Well played") && !text.contains("decided")));
        assert_eq!(text.contains("Press d to try Medium"), running == 3, "{text}");
    }
    assert_eq!(driver.press("d").game().level(), Some(Level::Medium));
}

#[test]
fn stones_have_row_1_at_the_bottom_and_sides_by_colour() {
    let driver = &mut Driver::new("gomoku", Level::Easy);
    let shot = Shot::of(driver.press("Down Enter Up Enter"), (80, 24));
    let row_of = |label| shot.lines().iter().position(|line| line.trim_start().starts_with(label));
    assert!(row_of("15 ").is_some() && row_of("15 ") < row_of("9 ") && row_of("9 ") < row_of("1 "));
    assert!(shot.text().contains("White to move. Black played h9."));
    for (name, language, words) in [
        ("gomoku_result", Language::English, "Black wins"),
        ("gomoku_result", Language::Chinese, "黑棋赢了"),
        ("gomoku_review", Language::English, "White a"),
        ("crosses", Language::English, "O to move"),
    ] {
        assert!(Shot::of(&mut visit(name, language), (80, 24)).text().contains(words), "{words}");
    }
}

fn click_on(driver: &mut Driver, words: &str) {
    let shot = Shot::of(driver, (40, 16));
    let mut lines = (0..).zip(shot.lines());
    let (x, y) =
        lines.find_map(|(y, line)| Some((text::width(&line[..line.find(words)?]), y))).unwrap();
    driver.send(Event::Click(shot.drawn.target_at(x as u16, y).unwrap())).wait();
}

#[test]
fn the_mouse_alone_can_change_the_level_play_and_quit() {
    let driver = &mut Driver::new("classic", Level::Medium);
    for words in ["‹", "Play", "You", "7"] {
        click_on(driver, words);
    }
    assert_eq!(
        (driver.game().level(), driver.position().moves()[0]),
        (Some(Level::Easy), cell("a3"))
    );
    click_on(driver, "q quit");
    assert!(driver.has_quit);
}

#[test]
fn the_move_list_follows_the_game_and_scrolls_back_no_further_than_its_start() {
    let driver = &mut Driver::new("19x19x8", Level::Easy);
    driver.press("Down Enter");
    for column in 'a'..='s' {
        driver.place(&format!("{column}1 {column}3 {column}5"));
    }
    let mut shows = |keys: &str, entry| {
        keys.split_whitespace().for_each(|key| drop(Shot::of(driver.press(key), (80, 24))));
        Shot::of(driver, (80, 24)).text().contains(entry)
    };
    assert!(shows("", "57. ● s5") && !shows("", " 1. ● a1"));
    assert!(shows(&"PgUp ".repeat(30), " 1. ● a1"));
    assert!(!shows("PgDn", " 1. ● a1"));
}

#[test]
fn in_a_tight_window_a_warning_outlasts_the_coach_and_no_sentence_is_cut() {
    let ultimate = &mut Driver::new("ultimate", Level::Easy);
    let shot = Shot::of(ultimate.press("Down Enter Enter a t"), (40, 16));
    assert!(shot.lines()[14].ends_with('.'), "{}", shot.text());
    assert!(Shot::of(ultimate.place("a1"), (40, 16)).text().contains("Play in the centre board"));

    let long = &mut Driver::new("ultimate", Level::Easy);
    let shot =
        Shot::of(long.press("Down Enter").place("e5 e4 e2 e6 e8 d4 b2").press("t"), (40, 16));
    assert!(shot.lines()[14].ends_with("board."), "{}", shot.text());

    let review = &mut visit("review", Language::English);
    review.press("Esc Enter 5 Esc Down Down Down Down Down Enter Enter Enter 5");
    assert!(Shot::of(review, (40, 16)).text().contains("replaces your saved game"));
}

#[test]
fn trouble_shows_until_a_key_is_pressed_and_its_path_is_escaped() {
    let driver = &mut Driver::new("classic", Level::Easy);
    driver.send(Event::Store(Report::Warning(StoreWarning::SetAside("/a\x1b[2J".into()))));
    assert!(Shot::of(driver, (80, 24)).text().contains(r"set aside as /a\u{1b}[2J"));
    assert!(!Shot::of(driver.press("Enter"), (80, 24)).text().contains("set aside"));
}

#[test]
fn the_footer_holds_still_through_a_game() {
    for size in [(40, 16), (80, 24)] {
        let driver = &mut Driver::new("classic", Level::Expert);
        let footer = Shot::of(driver.press("Enter Enter"), size).lines().pop();
        for key in ["1", "a", "t", "u", "r", "d", "n"] {
            assert_eq!(Shot::of(driver.hurry(key), size).lines().pop(), footer);
            assert_eq!(Shot::of(driver.wait(), size).lines().pop(), footer);
        }
    }
}

#[test]
fn in_the_smallest_window_help_brings_every_other_command_to_the_mouse() {
    let driver = &mut Driver::new("classic", Level::Hard);
    let by_way_of_help = |driver: &mut Driver, meaning| {
        click_on(driver, "? help");
        for _ in 0..10 {
            if Shot::of(driver, (40, 16)).text().contains(meaning) {
                break;
            }
            click_on(driver, "PgDn scroll");
        }
        click_on(driver, meaning);
    };
    ["Play", "You"].into_iter().for_each(|words| click_on(driver, words));
    by_way_of_help(driver, "next difficulty");
    click_on(driver.place("a1"), "u undo");
    by_way_of_help(driver, "redo");
    by_way_of_help(driver, "analysis on");
    assert_eq!(driver.position().moves().len(), 2);
    assert!(driver.game().level() == Some(Level::Expert) && driver.play().coach.values().is_some());
    by_way_of_help(driver, "new game");
    assert_eq!(driver.position().moves(), []);
    click_on(driver, "Esc menu");
    assert!(matches!(driver.app.screen(), Screen::Menu(_)));
}

#[test]
fn both_halves_of_a_wide_character_are_written_over() {
    let (before, blank) = (
        Shot::of(&mut visit("menu", Language::Chinese), (80, 24)).buffer,
        Buffer::empty(Rect::new(0, 0, 80, 24)),
    );
    let written = Vec::from_iter(before.diff(&blank).into_iter().map(|(x, y, _)| (x, y)));
    let mut wide =
        before.area.positions().filter(|&at| text::width(before[at].symbol()) > 1).peekable();
    assert!(wide.peek().is_some() && wide.all(|at| written.contains(&(at.x + 1, at.y))));
}
