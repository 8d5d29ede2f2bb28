//! What the player has learned and solved. None of it counts as a game.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use crate::engine::{Course, Lesson, Position, Puzzle, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub lessons: BTreeSet<Lesson>,
    pub puzzles: BTreeMap<Rules, PuzzleRecord>,
    pub streak: Option<Streak>,
    /// The missed wins that have since been solved.
    pub recovered: Vec<Position>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub solved: u64,
    /// The turns that the next puzzle will take.
    pub length: u16,
    /// The last date whose puzzle was solved.
    pub daily: Option<Date>,
}

/// The days running, up to `last`, on which that day's puzzle was solved in some game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub last: Date,
    pub days: u32,
}

impl Streak {
    /// A streak lasts until a whole day has been missed. Its last day may be tomorrow, after
    /// flying west, but any later date came from a wrong clock.
    fn is_alive(self, today: Date) -> bool {
        let days_ago = (today - self.last).get_days();
        days_ago.abs() <= 1
    }
}

/// One step of progress. Steps are saved, and not totals, so that two windows add up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Lesson(Lesson),
    Puzzle(Rules),
    /// The length of the next puzzle in this game.
    Length(Rules, u16),
    Daily(Rules, Date),
    /// A missed win was solved.
    Recovered(Position),
}

impl Progress {
    pub fn apply(&mut self, achievement: &Achievement) {
        match achievement {
            Achievement::Lesson(lesson) => {
                self.lessons.insert(*lesson);
            }
            Achievement::Puzzle(rules) => self.count_solved(*rules),
            Achievement::Length(rules, length) => {
                self.puzzles.entry(*rules).or_default().length = *length;
            }
            Achievement::Daily(rules, date) => self.count_daily(*rules, *date),
            Achievement::Recovered(position) => {
                if !self.recovered.contains(position) {
                    self.count_solved(position.rules());
                    self.recovered.push(position.clone());
                }
            }
        }
    }

    fn count_daily(&mut self, rules: Rules, date: Date) {
        if self.has_solved_daily(rules, date) {
            return;
        }
        self.count_solved(rules);
        self.puzzles.entry(rules).or_default().daily = Some(date);
        if self.streak.is_none_or(|streak| streak.last < date || !streak.is_alive(date)) {
            let days = self.days_running(date).saturating_add(1);
            self.streak = Some(Streak { last: date, days });
        }
    }

    fn count_solved(&mut self, rules: Rules) {
        let record = self.puzzles.entry(rules).or_default();
        record.solved = record.solved.saturating_add(1);
    }

    pub fn solved(&self) -> u64 {
        self.puzzles.values().fold(0, |sum, record| sum.saturating_add(record.solved))
    }

    pub fn finished_in(&self, course: Course) -> usize {
        course.lessons().iter().filter(|lesson| self.lessons.contains(lesson)).count()
    }

    pub fn puzzle_length(&self, rules: Rules) -> u16 {
        let length = self.puzzles.get(&rules).map_or(0, |record| record.length);
        let offered = Puzzle::lengths(rules);
        length.clamp(*offered.start(), *offered.end())
    }

    pub fn has_solved_daily(&self, rules: Rules, today: Date) -> bool {
        self.puzzles.get(&rules).is_some_and(|record| record.daily == Some(today))
    }

    pub fn days_running(&self, today: Date) -> u32 {
        self.streak.filter(|streak| streak.is_alive(today)).map_or(0, |streak| streak.days)
    }
}
