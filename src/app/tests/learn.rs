use std::collections::HashSet;

use super::*;
use crate::{
    controller::{Exercise, Phase, Practice, Progress, Stage},
    engine::{Cell, Course, Goal, Lesson, Ruling, testing::ample},
};

const LEARN: &str = "Up Up Up Up Up Enter";
const DAILY: &str = "Up Up Up Up Enter";
const PUZZLES: &str = "Up Up Up Enter";

fn learning(game: &str) -> Driver {
    let mut driver = Driver::new(game, Level::Medium);
    driver.press(LEARN);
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

fn wrong_move(driver: &Driver) -> Option<Cell> {
    let task = &exercise(driver).task;
    let is_wrong =
        |&cell: &Cell| matches!(task.rule_on(cell, 0, &ample()), Some(Ruling::Wrong(..)));
    task.position.legal_moves().into_iter().find(is_wrong)
}

fn solve(driver: &mut Driver) -> &mut Driver {
    while !matches!(exercise(driver).phase, Phase::Solved(..)) {
        let answer = exercise(driver).task.answer(&ample()).unwrap();
        driver.place(&answer.cell.to_string());
    }
    driver
}

#[test]
fn every_course_can_be_finished_and_none_of_it_is_a_game() {
    for (row, course) in Course::ALL.into_iter().enumerate() {
        let driver = &mut learning("classic");
        driver.press(&"Down ".repeat(row)).press(if course.lessons().len() > 1 {
            "Enter Enter"
        } else {
            "Enter"
        });
        while matches!(driver.app.screen(), Screen::Practice(_)) {
            solve(driver).press("Enter");
        }
        assert!(progress(driver).lessons.iter().eq(course.lessons()));
        assert_eq!(matches!(driver.app.screen(), Screen::Card), course == Course::NeverLose);
        assert!(driver.changes.iter().all(|change| matches!(change, Change::Achieve(_))));
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_then_taken_back() {
    let driver = &mut learning("classic");
    let start = exercise(driver.press("Enter Down Enter")).shown.clone();
    let wrong = wrong_move(driver).unwrap();
    let punished = &exercise(driver.place(&wrong.to_string())).shown;
    assert_eq!(punished.outcome(), Some(Outcome::Win(start.to_move().other())));
    let again = exercise(driver.press("Enter"));
    assert_eq!((&again.shown, &again.phase), (&start, &Phase::Asking));
    assert_eq!(exercise(driver.press("n")).index, 0);
}

#[test]
fn a_lessons_positions_come_turned_and_mirrored() {
    let driver = &mut learning("classic");
    driver.press("Enter Enter");
    let starts: HashSet<_> =
        (0..60).map(|_| exercise(driver.press("Esc Enter")).shown.clone()).collect();
    assert!(starts.len() == 8);
}

#[test]
fn the_exam_has_no_answers_and_a_losing_move_starts_its_game_again() {
    let driver = &mut learning("classic");
    assert_eq!(exercise(driver.press("Enter Up Up Enter t")).phase, Phase::Asking);
    while wrong_move(driver).is_none() {
        let cell = exercise(driver).shown.legal_moves()[0];
        driver.place(&cell.to_string());
    }
    let wrong = wrong_move(driver).unwrap();
    assert_eq!(exercise(driver.place(&wrong.to_string()).press("Enter")).shown.moves(), []);
    assert!(!progress(solve(driver)).lessons.contains(&Lesson::Exam));
}

#[test]
fn puzzles_get_longer_when_solved_and_shorter_when_failed() {
    let driver = &mut learning("vanishing");
    let goal = |driver: &mut Driver| exercise(driver).task.goal;
    assert_eq!(goal(driver.press(PUZZLES)), Goal::Win { turns: 1 });
    assert_eq!(goal(solve(solve(driver).press("Enter")).press("Enter")), Goal::Win { turns: 3 });
    assert_eq!(goal(driver.press("n")), Goal::Win { turns: 3 });
    let wrong = wrong_move(driver).unwrap().to_string();
    assert_eq!(
        goal(
            solve(driver.place(&wrong).press("Enter").place(&wrong).press("Enter")).press("Enter")
        ),
        Goal::Win { turns: 2 }
    );
    assert_eq!(progress(driver).solved(), 3);
    assert_eq!(goal(solve(driver.press("t Enter")).press("Enter")), Goal::Win { turns: 1 });
    assert_eq!(progress(driver).solved(), 3);
}

#[test]
fn todays_puzzle_depends_on_the_date_and_the_game_alone() {
    let on = |day, keys| {
        let mut driver = Driver::new("5x5", Level::Easy);
        driver.today = Date::constant(2027, 1, day);
        let puzzle = exercise(driver.press(LEARN).press(keys).press(DAILY)).task.clone();
        assert_eq!(progress(solve(&mut driver)).days_running(Date::constant(2027, 1, day)), 1);
        puzzle
    };
    assert_eq!(on(1, ""), on(1, "Up Up Up Enter Esc Down Down Down"));
    assert_ne!(on(1, ""), on(2, ""));
}

#[test]
fn a_missed_win_comes_back_until_it_is_solved_unaided_and_the_waiting_game_stays() {
    let driver = &mut two_players("classic");
    driver.place("a1 b1 c1 b2 b3 a2 c2 c3 a3").press("Enter 5 Esc").press(LEARN);
    assert_eq!(exercise(driver.press("Up Up Enter")).shown.moves(), cells("a1 b1"));
    assert!(matches!(practice(solve(driver.press("t")).press("Enter")).stage, Stage::NoneFound));
    assert_eq!(exercise(driver.press("Enter Enter")).shown.moves(), cells("a1 b1"));
    assert!(matches!(practice(solve(driver).press("Esc Enter")).stage, Stage::NoneFound));
    assert_eq!(
        driver.press("Esc Esc Down Down Down Down Down Enter").position().moves(),
        cells("b2")
    );
}

#[test]
fn the_screen_is_live_while_a_puzzle_is_made() {
    let driver = &mut learning("gomoku");
    assert!(matches!(practice(driver.hurry(PUZZLES).hurry("Enter t 5")).stage, Stage::Making(_)));
    assert!(matches!(
        driver.hurry("Esc").app.screen(),
        Screen::Menu(Menu { kind: MenuKind::Learn, .. })
    ));
    assert_eq!(driver.app.tick_interval(), None);
}
