//! The week of daily puzzles around a date.

use jiff::{ToSpan, civil::Date};

use super::progress::{DailyEnd, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Solved,
    /// Its puzzle can be opened, and has not been solved unaided.
    Unsolved,
    ToCome,
}

/// The first day of the week that holds `date`.
pub fn monday_of(date: Date) -> Date {
    date.saturating_sub(i64::from(date.weekday().to_monday_zero_offset()).days())
}

impl Progress {
    /// Monday to Sunday of the week that holds `date`.
    pub fn week(&self, date: Date, today: Date) -> Vec<(Date, DayState)> {
        let state = |day: Date| match self.daily(day).end {
            Some(DailyEnd::Solved) => DayState::Solved,
            _ if day > today => DayState::ToCome,
            _ => DayState::Unsolved,
        };
        monday_of(date).series(1.day()).take(7).map(|day| (day, state(day))).collect()
    }
}
