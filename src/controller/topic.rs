//! What the player has chosen to practise.

use jiff::civil::Date;

use crate::engine::{Lesson, PastGame, Position, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Lesson(Lesson),
    Puzzle {
        rules: Rules,
        /// None for the length that the player has reached.
        turns: Option<u16>,
        /// None for a random puzzle.
        seed: Option<u64>,
    },
    Daily(Rules, Date),
    MissedWin {
        /// The games to look through. None until the history has been read.
        games: Option<Vec<PastGame>>,
        /// The positions that have come up since the player chose this topic.
        offered: Vec<Position>,
    },
}

impl Topic {
    pub fn puzzle(rules: Rules) -> Self {
        Self::Puzzle { rules, turns: None, seed: None }
    }

    pub fn missed_win(games: Option<Vec<PastGame>>) -> Self {
        Self::MissedWin { games, offered: Vec::new() }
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

    /// The game that is practised. A missed win's game is not known until it has been found.
    pub(super) fn rules(&self) -> Option<Rules> {
        match *self {
            Self::Lesson(lesson) => Some(lesson.course().rules()),
            Self::Puzzle { rules, .. } | Self::Daily(rules, _) => Some(rules),
            Self::MissedWin { .. } => None,
        }
    }
}
