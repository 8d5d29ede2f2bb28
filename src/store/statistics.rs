//! Totals over the finished games.

use std::collections::{BTreeMap, VecDeque};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::Serialize;

use super::game_list::{GameInfo, GameList, ListedGame};
use crate::{
    controller::{AutoGame, GameId, LevelChoice, Player, Progress, Sides, Steps},
    engine::{Level, Mark, Outcome, PastGame, Position, Rules, Strength},
};

/// A game from the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub id: GameId,
    pub position: Position,
    pub outcome: Outcome,
    pub sides: Sides,
    /// The easiest that the computer played; none with two players.
    pub opponent: Option<Strength>,
    pub helped: bool,
    pub date: Timestamp,
}

impl FinishedGame {
    pub fn info(&self) -> GameInfo {
        let Self { outcome, sides, opponent, helped, .. } = *self;
        let moves = self.position.moves().len() as u32;
        GameInfo { rules: self.position.rules(), moves, outcome, sides, opponent, helped }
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
    pub games: GameList,
    /// The player's time zone, for showing dates.
    pub zone: TimeZone,
    pub progress: Progress,
    pub today: Date,
    /// The latest games with their moves, newest first, as far back as missed wins are looked for.
    pub(super) latest: VecDeque<FinishedGame>,
}

impl Default for Statistics {
    fn default() -> Self {
        Self::new(TimeZone::UTC)
    }
}

impl Statistics {
    const MAX_RECENT: usize = 20;
    const MAX_LATEST: usize = 200;

    pub fn new(zone: TimeZone) -> Self {
        Self {
            total: Tally::default(),
            helped: Tally::default(),
            groups: BTreeMap::new(),
            current_run: 0,
            best_run: 0,
            two_player_games: 0,
            steps: Steps::default(),
            games: GameList::default(),
            zone,
            progress: Progress::default(),
            today: Date::default(),
            latest: VecDeque::new(),
        }
    }

    /// Counts a game that is newer than all before it. Its line starts at `offset` in the history.
    pub fn add(&mut self, offset: u64, game: FinishedGame) {
        let date = self.zone.to_datetime(game.date).date();
        self.games.push(ListedGame { offset, date, info: game.info() });
        let rules = game.position.rules();
        if !game.helped
            && let Some(auto_game) = AutoGame::of(rules, game.sides, game.opponent, game.outcome)
        {
            self.steps.add(auto_game);
        }
        if let Sides::Computer { human } = game.sides
            && let Some(opponent) = game.opponent
        {
            let group = Group { rules, level: opponent.into(), helped: game.helped };
            self.groups.entry(group).or_default().add(game.outcome, human);
            self.total.add(game.outcome, human);
            if game.helped {
                self.helped.add(game.outcome, human);
            }
            // A helped game never lengthens a run, but a helped loss still ends it.
            if game.outcome == Outcome::Win(human.other()) {
                self.current_run = 0;
            } else if !game.helped {
                self.current_run += 1;
            }
            self.best_run = self.best_run.max(self.current_run);
        } else {
            self.two_player_games += 1;
        }
        self.latest.push_front(game);
        self.latest.truncate(Self::MAX_LATEST);
    }

    /// The games that `stats` lists, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &FinishedGame> {
        self.latest.iter().take(Self::MAX_RECENT)
    }

    /// The games in which to look for missed wins, newest first.
    pub fn past_games(&self) -> Vec<PastGame> {
        let past_game = |game: &FinishedGame| {
            let is_human = |mark: &Mark| game.sides.player(*mark) != Player::Computer;
            let marks = Mark::BOTH.into_iter().filter(is_human).collect();
            let date = self.zone.to_datetime(game.date).date();
            PastGame { game: game.position.clone(), marks, date, opponent: game.opponent }
        };
        self.latest.iter().map(past_game).collect()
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
