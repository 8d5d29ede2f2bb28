//! What the player has chosen to practise.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::{
    coach::practice::{
        Task,
        board_key::BoardKey,
        daily::Daily,
        lesson::{Course, Lesson},
        missed::{Miss, PastGame},
    },
    engine::Rules,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Lesson(Lesson),
    /// It follows a course's lessons, and comes before any exam.
    Card(Course, AfterCard),
    /// Every lesson of the course is finished.
    Passed(Course),
    Puzzle {
        rules: Rules,
        /// None for the length that the player has reached.
        turns: Option<u16>,
        /// None for a random puzzle.
        seeded: Option<Seeded>,
    },
    /// The puzzle of `date`, opened on `today`.
    Daily {
        date: Date,
        today: Date,
    },
    /// The games to look through for missed wins. None until the history has been read.
    MissedWins(Option<Vec<PastGame>>),
    Queue(Queue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterCard {
    Menu,
    Exam,
    Passed,
}

/// A series of puzzles that depends on a seed alone, and not on what was seen in other runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeded {
    pub seed: u64,
    pub seen: BTreeSet<BoardKey>,
}

/// The missed wins, and then the puzzles that were failed or skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    /// The one on the board first. A failed puzzle has no `Miss`.
    pub waiting: Vec<(Task, Option<Miss>)>,
    /// There may be more missed wins than were looked for.
    pub is_partial: bool,
    /// One has been left unsolved in this round.
    pub has_unsolved: bool,
}

impl Topic {
    pub fn puzzle(rules: Rules) -> Self {
        Self::Puzzle { rules, turns: None, seeded: None }
    }

    pub fn daily(today: Date) -> Self {
        Self::Daily { date: today, today }
    }

    /// Where a lesson that is chosen from a menu begins: an exam begins with the card.
    pub fn opening(lesson: Lesson) -> Self {
        match lesson {
            Lesson::Exam => Self::Card(lesson.course(), AfterCard::Exam),
            _ => Self::Lesson(lesson),
        }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        match *self {
            Self::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    pub fn is_exam(&self) -> bool {
        *self == Self::Lesson(Lesson::Exam)
    }

    /// The daily puzzle of the day before or after this one's, if that day has come.
    pub fn day_beside(&self, days: i64) -> Option<Self> {
        let Self::Daily { date, today } = *self else { return None };
        let date = date.checked_add(jiff::Span::new().days(days)).ok()?;
        (date <= today).then_some(Self::Daily { date, today })
    }

    /// The game that is practised. In the queue each puzzle has its own.
    pub(super) fn rules(&self) -> Option<Rules> {
        match *self {
            Self::Lesson(lesson) => Some(lesson.course().rules()),
            Self::Card(course, _) | Self::Passed(course) => Some(course.rules()),
            Self::Puzzle { rules, .. } => Some(rules),
            Self::Daily { date, .. } => Some(Daily::on(date).rules),
            Self::MissedWins(_) | Self::Queue(_) => None,
        }
    }
}
