//! The running score of a match.

use super::{level_choice::LevelChoice, sides::Seat};
use crate::engine::Level;

/// After this many wins in a row, the next level is suggested.
const WINS_TO_OUTGROW: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Score {
    first_seat_wins: u32,
    second_seat_wins: u32,
    pub draws: u32,
    streak: Option<WinStreak>,
}

/// The person's wins in a row, all against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct WinStreak {
    wins: u32,
    level: Level,
}

impl Score {
    pub fn wins(&self, seat: Seat) -> u32 {
        match seat {
            Seat::First => self.first_seat_wins,
            Seat::Second => self.second_seat_wins,
        }
    }

    /// Counts a game. `winner` is None for a draw, and `level` is None with two players.
    pub fn add(&mut self, winner: Option<Seat>, level: Option<LevelChoice>) {
        match winner {
            Some(Seat::First) => self.first_seat_wins += 1,
            Some(Seat::Second) => self.second_seat_wins += 1,
            None => self.draws += 1,
        }
        self.streak = match (winner, level) {
            (Some(Seat::First), Some(LevelChoice::Fixed(level))) => {
                Some(WinStreak { wins: self.streak_against(level) + 1, level })
            }
            _ => None,
        };
    }

    /// The wins in a row against `level`, if they are enough to suggest a stronger one.
    pub fn outgrowing_streak(&self, level: Level) -> Option<u32> {
        let wins = self.streak_against(level);
        let has_stronger = level.next() > level;
        (wins >= WINS_TO_OUTGROW && has_stronger).then_some(wins)
    }

    fn streak_against(&self, level: Level) -> u32 {
        match self.streak {
            Some(streak) if streak.level == level => streak.wins,
            _ => 0,
        }
    }
}
