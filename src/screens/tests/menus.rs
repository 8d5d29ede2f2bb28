//! What the menus must show.

use strum::VariantArray;

use super::*;
use crate::{
    app::testing::TODAY,
    coach::practice::lesson::Lesson,
    engine::Rules,
    session::{ProgressEvent, Saved},
};

#[test]
fn the_smallest_window_shows_all_three_groups_and_all_that_is_said_of_each_row() {
    for &language in Language::VARIANTS {
        for (game, _) in Rules::NAMED {
            // An unfinished game makes the menu longest.
            let mut driver = Driver::with(saved(game, Level::Expert, language));
            driver.press("[Two players] Enter Esc");
            for _ in 0..10 {
                let roomy = Screenshot::of(&mut driver, (SMALLEST.0, 18)).text();
                let smallest = Screenshot::of(&mut driver, SMALLEST);
                let blank_rows =
                    smallest.lines()[1..13].iter().filter(|row| row.is_empty()).count();
                assert_eq!(blank_rows, 2, "{}", smallest.text());
                assert_eq!(smallest.text().replace('\n', ""), roomy.replace('\n', ""));
                assert!(
                    smallest.lines()[13..15].concat().ends_with(['.', '?', '。', '？']),
                    "{roomy}"
                );
                driver.press("Down");
            }
        }
    }
}

#[test]
fn learn_and_todays_puzzle_show_their_progress() {
    let days_ago = |days| TODAY - jiff::Span::new().days(days);
    for (solved_days_ago, note) in
        [(&[][..], " new"), (&[3, 2], " new"), (&[2, 1], " 2 days"), (&[2, 1, 0], " 3 days (done)")]
    {
        let mut saved = Saved::default();
        saved.progress.apply(&ProgressEvent::Lesson(Lesson::Fork));
        for &days in solved_days_ago {
            let date = days_ago(days);
            saved.progress.apply(&ProgressEvent::Daily { date, today: date });
        }
        let shot = Screenshot::of(&mut Driver::with(saved), SMALLEST);
        assert!(shot.line(shot.row_of("Learn")).ends_with(" 1 of 20"), "{}", shot.text());
        assert!(shot.line(shot.row_of("Today's puzzle")).ends_with(note), "{}", shot.text());
    }
}

#[test]
fn a_page_key_scrolls_help_by_the_height_of_the_view() {
    for height in [16, 17] {
        let mut driver = visit("help", Language::English);
        let whole = Screenshot::of(&mut driver, (40, 60));
        let top = whole.row_of("Rules");
        Screenshot::of(&mut driver, (40, height));
        let second_page = Screenshot::of(driver.press("PgDn"), (40, height));
        // The footer takes a row, and the scrollbar the last column.
        assert!(second_page.line(0).starts_with(&whole.line(top + height - 1)), "{height}");
    }
}

#[test]
fn help_lists_the_keys_of_its_own_screen() {
    for (stop, listed, left_out) in [
        ("menu", "open a game", "undo"),
        ("taken", "1-9", "play on"),
        ("gomoku", "type a cell", "1-9"),
        ("hint", "new game", "difficulty"),
        ("review", "play on", "at the cursor"),
        ("lesson", "hint", "analysis"),
    ] {
        let shot = Screenshot::of(visit(stop, Language::English).press("?"), STANDARD);
        shot.assert_contains(listed);
        shot.assert_lacks(left_out);
    }
}
