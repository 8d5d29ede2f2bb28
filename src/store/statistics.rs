//! Totals over the finished games.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use jiff::{civil::Date, tz::TimeZone};
use serde::Serialize;

use super::recorded_game::{RecordedGame, drop_repeats};
use crate::{
    coach::practice::missed::PastGame,
    engine::{Level, Mark, Outcome, Rules},
    session::{Ending, GameRecord, LevelChoice, Progress, Sides, Steps},
};

/// Which of the games to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    All,
    Only(Rules),
}

impl Filter {
    pub fn admits(self, rules: Rules) -> bool {
        self == Self::All || self == Self::Only(rules)
    }
}

/// Results against the computer, from the player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Tally {
    /// Wins, draws and losses, in that order.
    pub fn counts(self) -> [u64; 3] {
        [self.wins, self.draws, self.losses]
    }

    /// Divides `width` in proportion to the counts, with at least 1 for any that is not zero.
    pub fn shares(self, width: usize) -> [usize; 3] {
        let share = |count: u64| {
            let rounded_down = (count * width as u64 / self.games.max(1)) as usize;
            if count == 0 { 0 } else { rounded_down.max(1) }
        };
        let mut shares = self.counts().map(share);
        let used: usize = shares.iter().sum();
        // The largest share absorbs the rounding error, so that the shares add up to `width`.
        if let Some(largest) = shares.iter_mut().max() {
            *largest = (*largest + width).saturating_sub(used);
        }
        shares
    }

    fn add(&mut self, outcome: Outcome, human: Mark) {
        self.games += 1;
        match outcome {
            Outcome::Win(winner) if winner == human => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw(_) => self.draws += 1,
        }
    }
}

/// What the games on one row of the statistics table have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub rules: Rules,
    pub level: LevelChoice,
    pub helped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    /// Every game against the computer.
    pub total: Tally,
    /// The part of the total that was helped.
    pub helped: Tally,
    pub groups: BTreeMap<Group, Tally>,
    /// A run is a series of games without a loss.
    pub current_run: u64,
    pub best_run: u64,
    pub two_player_games: u64,
    pub steps: Steps,
    /// Oldest first.
    pub games: Vec<RecordedGame>,
    /// The player's time zone, for showing dates.
    pub zone: TimeZone,
    pub progress: Progress,
    pub today: Date,
}

impl Default for Statistics {
    fn default() -> Self {
        Self {
            total: Tally::default(),
            helped: Tally::default(),
            groups: BTreeMap::new(),
            current_run: 0,
            best_run: 0,
            two_player_games: 0,
            steps: Steps::default(),
            games: Vec::new(),
            zone: TimeZone::UTC,
            progress: Progress::default(),
            today: Date::default(),
        }
    }
}

impl Statistics {
    const MAX_RECENT: usize = 20;
    /// How far back missed wins are looked for.
    const MAX_PAST_GAMES: usize = 200;

    /// Counts the `games`, which are oldest first. Only a game's first result counts.
    pub fn new(mut games: Vec<RecordedGame>, in_progress: &[GameRecord]) -> Self {
        let mut statistics = Self::default();
        let mut scored = HashSet::new();
        for game in &mut games {
            match game.scored_outcome() {
                Some(outcome) if scored.insert(game.key()) => statistics.count(game, outcome),
                Some(_) => game.ending = Ending::Unscored,
                None => {}
            }
        }
        statistics.steps = steps(&games);
        drop_repeats(&mut games, in_progress);
        Self { games, ..statistics }
    }

    fn count(&mut self, game: &RecordedGame, outcome: Outcome) {
        let rules = game.rules;
        if let Sides::Computer { human } = game.sides
            && let Some(opponent) = game.opponent
        {
            let group = Group { rules, level: opponent.into(), helped: game.helped };
            self.groups.entry(group).or_default().add(outcome, human);
            self.total.add(outcome, human);
            if game.helped {
                self.helped.add(outcome, human);
            }
            // A helped game never lengthens a run, but a helped loss still ends it.
            if outcome == Outcome::Win(human.other()) {
                self.current_run = 0;
            } else if !game.helped {
                self.current_run += 1;
            }
            self.best_run = self.best_run.max(self.current_run);
        } else {
            self.two_player_games += 1;
        }
    }

    pub(super) fn newest_first(&self) -> impl Iterator<Item = &RecordedGame> {
        self.games.iter().rev()
    }

    fn scored(&self) -> impl Iterator<Item = &RecordedGame> {
        self.newest_first().filter(|game| game.ending == Ending::Scored)
    }

    /// The rules that were played by, the most recent first.
    pub fn rules_played(&self) -> Vec<Rules> {
        let mut seen = BTreeSet::new();
        self.newest_first().map(|game| game.rules).filter(|&rules| seen.insert(rules)).collect()
    }

    /// The games that `stats` lists, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &RecordedGame> {
        self.scored().take(Self::MAX_RECENT)
    }

    /// The unfinished games that `stats` lists, newest first.
    pub fn recent_unfinished(&self) -> impl Iterator<Item = &RecordedGame> {
        self.newest_first().filter(|game| game.outcome.is_none()).take(Self::MAX_RECENT)
    }

    /// The games in which to look for missed wins, newest first.
    pub fn past_games(&self) -> Vec<PastGame> {
        let past_game = |game: &RecordedGame| {
            let marks = Mark::BOTH.into_iter().filter(|&mark| game.sides.is_person(mark)).collect();
            let date = self.zone.to_datetime(game.date).date();
            PastGame { game: game.position(), marks, date, opponent: game.opponent }
        };
        self.scored().take(Self::MAX_PAST_GAMES).map(past_game).collect()
    }

    /// For each game, the highest fixed level with an unhelped win or draw, and the results there.
    pub fn best_levels(&self) -> BTreeMap<Rules, (Level, Tally)> {
        let mut best = BTreeMap::new();
        // The groups are in order of level, so a higher level overwrites a lower one.
        for (group, &tally) in &self.groups {
            if let LevelChoice::Fixed(level) = group.level
                && !group.helped
                && tally.losses < tally.games
            {
                best.insert(group.rules, (level, tally));
            }
        }
        best
    }
}

/// Each game counts once. One that was given up, but finished in another window, has that result.
fn steps(games: &[RecordedGame]) -> Steps {
    let at_auto = || games.iter().filter_map(|game| Some((game, game.auto_game()?)));
    let finished = at_auto().filter(|(game, _)| game.ending == Ending::Scored);
    let mut taken: HashSet<_> = finished.map(|(game, _)| game.key()).collect();
    let mut steps = Steps::default();
    for (game, auto_game) in at_auto() {
        if game.ending == Ending::Scored || taken.insert(game.key()) {
            steps.add(auto_game);
        }
    }
    steps
}
