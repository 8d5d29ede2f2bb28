//! What the tests of lessons and of puzzles share.

use super::*;
use crate::{
    coach::practice::Ruling,
    engine::{Cell, testing::ample},
    session::{Exercise, Practice, Progress},
};

/// On the Learn menu, with `game` selected.
pub fn learning(game: &str) -> Driver {
    let mut driver = Driver::new(game, Level::Medium);
    driver.press("[Learn]");
    driver
}

pub fn practice(driver: &Driver) -> &Practice {
    driver.practice().unwrap()
}

pub fn exercise(driver: &Driver) -> &Exercise {
    practice(driver).exercise().unwrap()
}

pub fn progress(driver: &Driver) -> &Progress {
    driver.context().session.progress()
}

/// A move that fails the exercise, if there is one.
pub fn wrong_move(driver: &Driver) -> Option<Cell> {
    let task = &exercise(driver).task;
    let is_wrong = |&cell: &Cell| matches!(task.judge(cell, 0, &ample()), Some(Ruling::Wrong(_)));
    task.position.legal_moves().into_iter().find(is_wrong)
}

/// Plays a wrong move, and takes it back.
pub fn slip(driver: &mut Driver) -> &mut Driver {
    let wrong = wrong_move(driver).unwrap();
    driver.place(&wrong.to_string()).press("Enter")
}

/// Plays the engine's answers until the exercise is solved.
pub fn solve(driver: &mut Driver) -> &mut Driver {
    while !exercise(driver).is_solved() {
        if exercise(driver).is_asking() {
            let answer = exercise(driver).task.answer(None, &ample()).unwrap();
            driver.place(&answer.cell.to_string());
        } else {
            driver.press("Enter");
        }
    }
    driver
}
