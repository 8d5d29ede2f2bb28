//! Lessons and puzzles.

use std::collections::HashSet;

use jiff::civil::Date;

use super::*;
use crate::app::testing::TODAY;
use crate::{
    controller::{Achievement, Exercise, Phase, Practice, Progress, Stage, Topic},
    engine::{Cell, Course, Goal, Lesson, Ruling, testing::ample},
};

/// On the Learn menu, with `game` selected.
fn learning(game: &str) -> Driver {
    let mut driver = Driver::new(game, Level::Medium);
    driver.press("[Learn]");
    driver
}

fn practice(driver: &Driver) -> &Practice {
    assert!(matches!(driver.app.screen(), Screen::Practice(_)));
    driver.app.controller().practice().unwrap()
}

fn exercise(driver: &Driver) -> &Exercise {
    practice(driver).exercise().unwrap()
}

fn progress(driver: &Driver) -> &Progress {
    driver.app.controller().progress()
}

/// A move that fails the exercise, if there is one.
fn wrong_move(driver: &Driver) -> Option<Cell> {
    let task = &exercise(driver).task;
    let is_wrong = |&cell: &Cell| matches!(task.judge(cell, 0, &ample()), Some(Ruling::Wrong(..)));
    task.position.legal_moves().into_iter().find(is_wrong)
}

/// Plays the engine's answers until the exercise is solved.
fn solve(driver: &mut Driver) -> &mut Driver {
    while !matches!(exercise(driver).phase, Phase::Solved(..)) {
        let answer = exercise(driver).task.answer(&ample()).unwrap();
        driver.place(&answer.cell.to_string());
    }
    driver
}

#[test]
fn every_course_can_be_finished_and_none_of_it_is_a_game() {
    let english = text::words(Language::English);
    for course in Course::ALL {
        let mut driver = learning("classic");
        driver.press(&format!("[{}]", english.course_name(course)));
        // A course of one lesson has no menu of its own.
        if let [first, _, ..] = course.lessons() {
            assert_eq!(menu(&driver).row(), MenuRow::Lesson(*first));
            driver.press(&format!("[{}]", english.lesson_name(*first)));
        }
        while matches!(driver.app.screen(), Screen::Practice(_)) {
            solve(&mut driver).press("Enter");
        }

        assert!(progress(&driver).lessons.iter().eq(course.lessons()));
        let shows_card = matches!(driver.app.screen(), Screen::Card);
        assert_eq!(shows_card, course == Course::NeverLose);
        assert!(driver.changes.iter().all(|change| matches!(change, Change::Achieve(_))));
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_then_taken_back() {
    let mut driver = learning("classic");
    driver.press("[Never lose] [Block]");
    let start = exercise(&driver).shown.clone();
    let opponent = start.to_move().other();

    let wrong = wrong_move(&driver).unwrap();
    driver.place(&wrong.to_string());
    assert_eq!(exercise(&driver).shown.outcome(), Some(Outcome::Win(opponent)));

    driver.press("Enter");
    assert_eq!(exercise(&driver).shown, start);
    assert_eq!(exercise(&driver).phase, Phase::Asking);

    // The position cannot be skipped.
    assert_eq!(exercise(driver.press("n")).index, 0);
}

#[test]
fn a_lessons_positions_come_turned_and_mirrored() {
    const SYMMETRIES_OF_A_SQUARE: usize = 8;
    let mut driver = learning("classic");
    driver.press("[Never lose] [Win]");
    let mut starts = HashSet::new();
    for _ in 0..60 {
        driver.press("Esc [Win]");
        starts.insert(exercise(&driver).shown.clone());
    }
    assert_eq!(starts.len(), SYMMETRIES_OF_A_SQUARE);
}

#[test]
fn the_exam_has_no_answers_and_a_losing_move_starts_its_game_again() {
    let mut driver = learning("classic");
    driver.press("[Never lose] [Exam]");
    assert_eq!(exercise(driver.press("t")).phase, Phase::Asking);

    while wrong_move(&driver).is_none() {
        let cell = exercise(&driver).shown.legal_moves()[0];
        driver.place(&cell.to_string());
    }
    let wrong = wrong_move(&driver).unwrap();
    driver.place(&wrong.to_string()).press("Enter");
    assert_eq!(exercise(&driver).shown.moves(), []);

    // One game is not the whole exam.
    solve(&mut driver);
    assert!(!progress(&driver).lessons.contains(&Lesson::Exam));
}

#[test]
fn puzzles_get_longer_when_solved_and_shorter_when_failed() {
    let goal = |driver: &Driver| exercise(driver).task.goal;
    let mut driver = learning("vanishing");
    driver.press("[Puzzles] Enter");
    assert_eq!(goal(&driver), Goal::Win { turns: 1 });

    solve(&mut driver).press("Enter");
    solve(&mut driver).press("Enter");
    assert_eq!(goal(&driver), Goal::Win { turns: 3 });

    // Skipping a puzzle is not failing it.
    driver.press("n");
    assert_eq!(goal(&driver), Goal::Win { turns: 3 });

    // Two wrong moves in one puzzle cost one step, and it still counts as solved.
    let wrong = wrong_move(&driver).unwrap().to_string();
    driver.place(&wrong).press("Enter");
    driver.place(&wrong).press("Enter");
    solve(&mut driver).press("Enter");
    assert_eq!(goal(&driver), Goal::Win { turns: 2 });
    assert_eq!(progress(&driver).solved(), 3);

    // Looking at the answer costs a step too, and the puzzle does not count.
    driver.press("t Enter");
    solve(&mut driver).press("Enter");
    assert_eq!(goal(&driver), Goal::Win { turns: 1 });
    assert_eq!(progress(&driver).solved(), 3);
}

#[test]
fn todays_puzzle_depends_on_the_date_and_the_game_alone() {
    let daily_puzzle = |day, script_before| {
        let today = Date::constant(2027, 1, day);
        let mut driver = Driver::new("5x5", Level::Easy);
        driver.send(Event::Today(today));
        driver.press(script_before).press("[Today's puzzle]");
        let puzzle = exercise(&driver).task.clone();
        solve(&mut driver);
        assert_eq!(progress(&driver).days_running(today), 1);
        puzzle
    };
    // Making another puzzle first uses up random numbers.
    assert_eq!(daily_puzzle(1, ""), daily_puzzle(1, "[Learn] [Puzzles] Enter Esc Esc Esc"));
    assert_ne!(daily_puzzle(1, ""), daily_puzzle(2, ""));
}

#[test]
fn a_missed_win_comes_back_until_it_is_solved_unaided_and_the_waiting_game_stays() {
    // X misses a forced win after a1 b1. The next game is left unfinished.
    let mut driver = two_players("classic");
    driver.place("a1 b1 c1 b2 b3 a2 c2 c3 a3");
    driver.press("Enter 5 Esc");

    // It is solved with the answer shown, and there is no other.
    driver.press("[Learn] [Your missed wins]");
    assert_eq!(exercise(&driver).shown.moves(), cells("a1 b1"));
    solve(driver.press("t")).press("Enter");
    assert!(matches!(practice(&driver).stage, Stage::NoneFound));

    // It comes back, and is solved unaided.
    driver.press("Enter [Your missed wins]");
    assert_eq!(exercise(&driver).shown.moves(), cells("a1 b1"));
    solve(&mut driver).press("Esc [Your missed wins]");
    assert!(matches!(practice(&driver).stage, Stage::NoneFound));

    assert_eq!(driver.press("Esc Esc [Continue]").position().moves(), cells("b2"));
}

#[test]
fn the_screen_is_live_while_a_puzzle_is_made() {
    let mut driver = learning("gomoku");
    driver.hurry("[Puzzles] [Gomoku] Enter t 5");
    assert!(matches!(practice(&driver).stage, Stage::Making(_)));
    assert_eq!(menu(driver.hurry("Esc")).kind, MenuKind::Puzzles);
    assert_eq!(driver.app.tick_interval(), None);
}

#[test]
fn a_solution_counts_even_if_the_very_next_key_leaves() {
    for leave in ["q", "Esc", "n", "Esc Esc q", "? q"] {
        let mut driver = learning("classic");
        driver.press("[Puzzles] Enter");
        let answer = exercise(&driver).task.answer(&ample()).unwrap();
        driver.send(Event::Click(Target::Cell(answer.cell))).hurry(leave);
        assert!(!driver.has_quit, "{leave}");

        driver.wait();
        let credit = Change::Achieve(Achievement::Puzzle(rules("classic")));
        assert!(driver.changes.contains(&credit), "{leave}");
        assert_eq!(driver.has_quit, leave.ends_with('q'), "{leave}");
    }
}

#[test]
fn a_menu_left_open_past_midnight_serves_the_new_days_puzzle() {
    let tomorrow = TODAY.tomorrow().unwrap();
    let mut driver = Driver::new("classic", Level::Easy);
    driver.press("<Today's puzzle>").send(Event::Today(tomorrow)).press("Enter");
    assert_eq!(practice(&driver).topic, Topic::Daily(rules("classic"), tomorrow));
}

#[test]
fn puzzles_ask_which_game_and_leave_the_selected_game_alone() {
    let mut driver = learning("7x6x4");
    assert_eq!(menu(driver.press("[Puzzles]")).row(), MenuRow::PuzzlesIn(rules("7x6x4")));

    driver.press("[Vanishing]");
    assert_eq!(exercise(&driver).shown.rules(), rules("vanishing"));
    assert_eq!(driver.press("Esc Esc Esc [Play] [You]").position().rules(), rules("7x6x4"));
}
