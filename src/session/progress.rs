//! What the player has learned and solved. None of it counts as a game.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{ToSpan, civil::Date};

use crate::{
    coach::practice::{
        Task,
        board_key::BoardKey,
        daily::Daily,
        lesson::{Course, Lesson},
        puzzle::Puzzle,
    },
    engine::{Position, Rules},
};

/// Only so many failed and skipped puzzles wait to come back. The oldest give way.
const MAX_RETRIES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub lessons: BTreeSet<Lesson>,
    pub puzzles: BTreeMap<Rules, PuzzleRecord>,
    pub dailies: BTreeMap<Date, DailyRecord>,
    /// The puzzles that were failed or skipped, the oldest first.
    pub retries: Vec<Task>,
    /// The missed wins and the failed puzzles that have been solved, and so are counted.
    pub recovered: Vec<Position>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub solved: u64,
    /// The turns that the next puzzle will take.
    pub length: u16,
    /// For each length, the puzzles that have been set since it last ran out.
    pub seen: BTreeMap<u16, BTreeSet<BoardKey>>,
}

/// How the player has done at one day's puzzle, however often it was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord {
    pub wrong_moves: u32,
    /// Whichever came first. The wrong moves are counted until then.
    pub end: Option<DailyEnd>,
    /// It was solved, having been opened on its own day. Streaks are made of such days.
    pub on_its_day: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyEnd {
    Solved,
    AnswerShown,
}

/// One step of progress. Steps are saved, and not totals, so that two windows add up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressEvent {
    Lesson(Lesson),
    /// The puzzle in this position was solved when it was set. If it is to come back, it still is.
    Puzzle(Position),
    /// The length of the next puzzle in this game.
    Length(Rules, u16),
    /// A puzzle of this length was set.
    Seen(Rules, u16, BoardKey),
    /// The game has no new puzzles of this length, so the old ones may be set again.
    RanOut(Rules, u16),
    /// A puzzle was failed or skipped.
    Retry(Task),
    /// A missed win or a failed puzzle was solved.
    Recovered(Position),
    DailyWrongMove(Date),
    DailyAnswerShown(Date),
    /// The puzzle of `date` was solved, having been opened on `today`.
    Daily {
        date: Date,
        today: Date,
    },
}

impl Progress {
    pub fn apply(&mut self, event: &ProgressEvent) {
        match *event {
            ProgressEvent::Lesson(lesson) => {
                self.lessons.insert(lesson);
            }
            ProgressEvent::Puzzle(ref position) => self.count_puzzle(position),
            ProgressEvent::Length(rules, length) => self.record(rules).length = length,
            ProgressEvent::Seen(rules, turns, key) => {
                self.record(rules).seen.entry(turns).or_default().insert(key);
            }
            ProgressEvent::RanOut(rules, turns) => {
                self.record(rules).seen.remove(&turns);
            }
            ProgressEvent::Retry(ref task) => self.add_retry(task),
            ProgressEvent::Recovered(ref position) => self.recover(position),
            ProgressEvent::DailyWrongMove(date) => {
                if let Some(record) = self.open_daily(date) {
                    record.wrong_moves = record.wrong_moves.saturating_add(1);
                }
            }
            ProgressEvent::DailyAnswerShown(date) => {
                if let Some(record) = self.open_daily(date) {
                    record.end = Some(DailyEnd::AnswerShown);
                }
            }
            ProgressEvent::Daily { date, today } => self.count_daily(date, today),
        }
    }

    fn record(&mut self, rules: Rules) -> &mut PuzzleRecord {
        self.puzzles.entry(rules).or_default()
    }

    fn add_retry(&mut self, task: &Task) {
        if !self.retries.contains(task) {
            self.retries.push(task.clone());
        }
        if self.retries.len() > MAX_RETRIES {
            self.retries.remove(0);
        }
    }

    fn count_puzzle(&mut self, position: &Position) {
        if self.retries.iter().any(|task| task.position == *position) {
            self.count_once(position);
        } else {
            self.count_solved(position.rules());
        }
    }

    fn recover(&mut self, position: &Position) {
        self.retries.retain(|task| task.position != *position);
        self.count_once(position);
    }

    fn count_once(&mut self, position: &Position) {
        if !self.recovered.contains(position) {
            self.count_solved(position.rules());
            self.recovered.push(position.clone());
        }
    }

    /// The record of the puzzle of `date`, unless that has come to an end.
    fn open_daily(&mut self, date: Date) -> Option<&mut DailyRecord> {
        let record = self.dailies.entry(date).or_default();
        record.end.is_none().then_some(record)
    }

    fn count_daily(&mut self, date: Date, today: Date) {
        if let Some(record) = self.open_daily(date) {
            record.end = Some(DailyEnd::Solved);
            self.count_solved(Daily::on(date).rules);
        }
        // A clock that was ahead may have let it be solved already, as an earlier day's.
        let record = self.dailies.entry(date).or_default();
        record.on_its_day |= date == today && record.end == Some(DailyEnd::Solved);
    }

    fn count_solved(&mut self, rules: Rules) {
        let record = self.record(rules);
        record.solved = record.solved.saturating_add(1);
    }

    pub fn solved(&self) -> u64 {
        self.puzzles.values().fold(0, |sum, record| sum.saturating_add(record.solved))
    }

    pub fn solved_in(&self, rules: Rules) -> u64 {
        self.puzzles.get(&rules).map_or(0, |record| record.solved)
    }

    pub fn finished_in(&self, course: Course) -> usize {
        course.lessons().iter().filter(|lesson| self.lessons.contains(lesson)).count()
    }

    /// The first lesson of `course` that is not finished. None once the course is passed.
    pub fn next_lesson(&self, course: Course) -> Option<Lesson> {
        course.lessons().iter().copied().find(|lesson| !self.lessons.contains(lesson))
    }

    pub fn puzzle_length(&self, rules: Rules) -> u16 {
        let length = self.puzzles.get(&rules).map_or(0, |record| record.length);
        let offered = Puzzle::lengths(rules);
        length.clamp(*offered.start(), *offered.end())
    }

    pub fn seen_in(&self, rules: Rules) -> BTreeSet<BoardKey> {
        let Some(record) = self.puzzles.get(&rules) else { return BTreeSet::new() };
        record.seen.values().flatten().copied().collect()
    }

    pub fn daily(&self, date: Date) -> DailyRecord {
        self.dailies.get(&date).copied().unwrap_or_default()
    }

    /// A streak lasts until a whole day has been missed. It may end tomorrow, after flying west.
    pub fn days_running(&self, today: Date) -> u32 {
        let last_days = [-1, 0, 1].map(|days| today.saturating_add(days.days()));
        last_days.into_iter().map(|last| self.run_ending_on(last)).max().unwrap_or(0)
    }

    pub fn longest_streak(&self) -> u32 {
        let is_last = |day: &Date| !day.tomorrow().is_ok_and(|next| self.daily(next).on_its_day);
        let last_days = self.dailies.keys().copied().filter(is_last);
        last_days.map(|last| self.run_ending_on(last)).max().unwrap_or(0)
    }

    fn run_ending_on(&self, last: Date) -> u32 {
        last.series(-1.day()).take_while(|&day| self.daily(day).on_its_day).count() as u32
    }
}
