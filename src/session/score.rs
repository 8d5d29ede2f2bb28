//! The running score of a match, and the level that it suggests.

use std::collections::BTreeMap;

use super::{level_choice::LevelChoice, sides::Seat};
use crate::engine::{Level, Rules, Size};

/// After this many wins or losses in a row, another level is suggested.
const STREAK_TO_SUGGEST: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Score {
    /// How many games had each level and winner, as [`Self::add`] takes them.
    games: BTreeMap<(Option<LevelChoice>, Option<Seat>), usize>,
    streak: Option<Streak>,
    /// The person's losses in a row to the computer, at any level.
    pub losses_running: u32,
}

/// Games in a row with one winner, all at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Streak {
    games: u32,
    winner: Seat,
    level: Level,
}

/// A level that would give more even games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    NextLevel { wins: u32, next: Level },
    AutoAfterWins(u32),
    AutoAfterLosses(u32),
}

impl Score {
    /// The games at `level` that had this `winner`, or with None were drawn.
    pub fn at_level(&self, level: Option<LevelChoice>, winner: Option<Seat>) -> usize {
        self.games.get(&(level, winner)).copied().unwrap_or(0)
    }

    pub fn at_any_level(&self, winner: Option<Seat>) -> usize {
        self.games.iter().filter(|((_, seat), _)| *seat == winner).map(|(_, count)| count).sum()
    }

    /// Counts a game. `winner` is None for a draw, and `level` is None with two players.
    pub fn add(&mut self, winner: Option<Seat>, level: Option<LevelChoice>) {
        *self.games.entry((level, winner)).or_default() += 1;
        let is_loss = winner == Some(Seat::Second) && level.is_some();
        self.losses_running = if is_loss { self.losses_running + 1 } else { 0 };
        let (Some(winner), Some(LevelChoice::Fixed(level))) = (winner, level) else {
            self.streak = None;
            return;
        };
        let continued = self.streak.filter(|old| old.winner == winner && old.level == level);
        let games = continued.map_or(0, |streak| streak.games) + 1;
        self.streak = Some(Streak { games, winner, level });
    }

    /// What to suggest to someone who plays `rules` at `level`.
    pub fn suggestion(&self, rules: Rules, level: Level) -> Option<Suggestion> {
        let streak = self.streak?;
        if streak.level != level || streak.games < STREAK_TO_SUGGEST {
            return None;
        }
        // On 3×3 the four levels are close enough together.
        let is_small = rules.size() == Size::CLASSIC;
        match (streak.winner, level) {
            // Auto has no step above Expert or below Easy.
            (Seat::First, Level::Expert) | (Seat::Second, Level::Easy) => None,
            (Seat::First, _) if is_small => {
                Some(Suggestion::NextLevel { wins: streak.games, next: level.next() })
            }
            (Seat::First, _) => Some(Suggestion::AutoAfterWins(streak.games)),
            (Seat::Second, _) if is_small => None,
            (Seat::Second, _) => Some(Suggestion::AutoAfterLosses(streak.games)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Level::*, Suggestion::*, *};
    use crate::engine::testing::rules;

    #[test]
    fn three_results_alike_suggest_a_level_that_would_even_the_games() {
        for (game, level, results, expected) in [
            ("gomoku", Hard, "WWW", Some(AutoAfterWins(3))),
            ("ultimate", Expert, "WLLLL", Some(AutoAfterLosses(4))),
            ("4x4", Medium, "LLL", Some(AutoAfterLosses(3))),
            ("classic", Easy, "WWW", Some(NextLevel { wins: 3, next: Medium })),
            ("classic", Expert, "LLL", None),
            ("gomoku", Hard, "LLWW", None),
            ("gomoku", Hard, "WWDW", None),
            ("gomoku", Expert, "WWW", None),
            ("gomoku", Easy, "LLL", None),
        ] {
            let mut score = Score::default();
            for result in results.chars() {
                let winner = match result {
                    'W' => Some(Seat::First),
                    'L' => Some(Seat::Second),
                    _ => None,
                };
                score.add(winner, Some(level.into()));
            }
            assert_eq!(score.suggestion(rules(game), level), expected, "{game} {results}");
        }
    }

    #[test]
    fn a_streak_belongs_to_one_level() {
        let mut score = Score::default();
        for level in [Medium, Hard, Hard] {
            score.add(Some(Seat::First), Some(level.into()));
        }
        assert_eq!(score.suggestion(rules("gomoku"), Hard), None);
        score.add(Some(Seat::First), Some(Hard.into()));
        assert_eq!(score.suggestion(rules("gomoku"), Hard), Some(AutoAfterWins(3)));
        assert_eq!(score.suggestion(rules("gomoku"), Medium), None);
    }
}
