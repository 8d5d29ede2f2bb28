//! What lessons and puzzles show, and what a click on it does.

use strum::VariantArray;

use super::*;
use crate::{engine::Size, input::Command, session::Phase};

#[test]
fn in_the_smallest_window_each_positions_words_come_on_a_page_before_its_board() {
    let mut driver = visit("ultimate_lesson", Language::English);
    Screenshot::of(&mut driver, SMALLEST).assert_contains("Three in a row takes");
    // A key for the board does nothing yet.
    click_on(driver.press("t t"), SMALLEST, "Enter or a click");
    Screenshot::of(&mut driver, SMALLEST).assert_contains("Send X to the centre board");

    driver.press("t t Enter Enter");
    Screenshot::of(&mut driver, SMALLEST).assert_contains("X has two in a row");
}

#[test]
fn every_prompt_that_says_enter_can_be_clicked() {
    let mut prompts = 0;
    for stop in TOUR.iter().filter(|stop| !["help", "open"].contains(&stop.name)) {
        for size in [SMALLEST, (40, 24), STANDARD] {
            let shot = Screenshot::of(&mut visit(stop.name, Language::English), size);
            for (row, line) in (0..).zip(shot.lines()) {
                let Some(start) = line.find("Enter") else { continue };
                let target = shot.drawn.target_at(text::width(&line[..start]) as u16, row);
                assert_eq!(target, Some(Target::Command(Command::Confirm)), "{}", shot.text());
                prompts += 1;
            }
        }
    }
    assert!(prompts > 50, "{prompts}");
}

#[test]
fn on_3x3_a_lesson_or_a_puzzle_never_calls_a_cell_b2() {
    let names: Vec<String> = Size::CLASSIC.cells().map(|cell| cell.to_string()).collect();
    for &language in Language::VARIANTS {
        for start in [
            "[Never lose] [Fork]",
            "[Never lose] [Stop a fork]",
            "[Misere] Enter",
            "[Puzzles] Enter",
        ] {
            let mut driver = Driver::with(saved("classic", Level::Easy, language));
            driver.press("[Learn]").press(start);
            for key in "Enter 1 Enter 2 Enter 6 Enter t t Enter Enter t t Enter Enter 5".split(' ')
            {
                let text = Screenshot::of(driver.press(key), STANDARD).text();
                assert!(!names.iter().any(|name| text.contains(name)), "{text}");
            }
        }
    }
}

#[test]
fn the_offer_of_a_lesson_and_a_day_of_the_week_can_be_clicked() {
    let mut driver = visit("two_losses", Language::English);
    let result = Screenshot::of(&mut driver, STANDARD).text();
    assert!(!result.contains("Press v"), "{result}");
    assert!(result.find("You lost").unwrap() < result.find("a lesson").unwrap(), "{result}");
    click_on(&mut driver, STANDARD, "lesson that can help").assert_contains("Block: 1 of 3");

    let mut driver = visit("daily", Language::English);
    click_on(&mut driver, STANDARD, "Tue").assert_contains("2026-12-22");
    Screenshot::of(driver.press("BackTab"), STANDARD).assert_contains("This week");
    Screenshot::of(driver.press("BackTab"), STANDARD).assert_contains("Week of 2026-12-14");
}

#[test]
fn a_daily_warns_before_its_answer_and_says_what_that_cost() {
    let mut driver = visit("daily", Language::English);
    Screenshot::of(&mut driver, STANDARD).assert_contains("If you see the answer");
    Screenshot::of(driver.press("t"), STANDARD).assert_contains("With the answer shown");
    Screenshot::of(driver.press("Esc"), STANDARD).assert_contains("answer seen");
}

#[test]
fn in_the_smallest_window_an_answer_comes_before_the_question() {
    let mut driver = visit("daily", Language::English);
    Screenshot::of(driver.press("t"), SMALLEST).assert_contains("d3 threatens");
}

#[test]
fn enter_shows_all_of_a_card_before_it_leaves_it() {
    let mut driver = visit("card", Language::English);
    let mut pages = String::new();
    while driver.practice().is_some() {
        pages += &Screenshot::of(&mut driver, SMALLEST).text();
        driver.press("Enter");
    }
    assert!((1..=9).all(|number| pages.contains(&format!("{number}. "))), "{pages}");
}

#[test]
fn a_puzzle_says_which_side_is_yours_and_only_an_ordinary_one_offers_a_skip() {
    for (script, offers_skip) in [("[Learn] [Puzzles] Enter", true), ("[Today's puzzle]", false)] {
        let mut driver = Driver::new("classic", Level::Easy);
        let shot = Screenshot::of(driver.press(script), (120, 40));
        shot.assert_contains("You are ");
        assert_eq!(shot.footer().contains("skip"), offers_skip, "{script}");
    }
}

#[test]
fn a_right_move_is_praised_in_a_colour_that_a_wrong_one_never_has() {
    let theme = Theme::new(Colours::Full, Charset::Unicode);
    let mut praised = Vec::new();
    for digit in 1..=9 {
        let mut driver = Driver::new("classic", Level::Easy);
        driver.press(&format!("[Learn] Enter Enter {digit}"));
        for size in [STANDARD, SMALLEST] {
            let shot = Screenshot::of(&mut driver, size);
            let has_colour =
                shot.buffer.content.iter().any(|cell| Some(cell.fg) == theme.praise.fg);
            assert_eq!(has_colour, shot.text().contains("Yes!"), "{}", shot.text());
            praised.extend(has_colour.then_some(size));
        }
    }
    assert_eq!(praised, [STANDARD, SMALLEST], "the first lesson has one right move");
}

#[test]
fn where_one_move_wins_no_other_is_said_to() {
    let mut slower_moves = 0;
    for digit in 1..=9 {
        let mut driver = Driver::new("classic", Level::Easy);
        driver.press(&format!("[Learn] Enter Enter {digit}"));
        let exercise = driver.practice().unwrap().exercise().unwrap();
        if exercise.phase == Phase::Slower {
            Screenshot::of(&mut driver, STANDARD).assert_contains("That does not win yet.");
            slower_moves += 1;
        }
    }
    assert!(slower_moves > 0);
}

#[test]
fn after_a_losing_move_in_the_exam_enter_has_one_meaning() {
    let mut driver = Driver::new("classic", Level::Easy);
    // The card comes first. Expert answers the corner in the centre, and then needs blocking.
    driver.press("[Learn] [Never lose] [Exam] Enter 1 Enter 2 Enter 4");
    let shot = Screenshot::of(&mut driver, STANDARD);
    shot.assert_contains("Enter starts this game again.");
    assert!(shot.footer().contains("Enter start again"), "{}", shot.text());
}
