//! Every finished game, small enough to keep a million of. The moves stay on the disk.

use std::{cmp::Reverse, collections::BTreeMap};

use jiff::civil::Date;

use crate::{
    controller::Sides,
    engine::{Outcome, Rules, Strength},
};

/// What a list says of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameInfo {
    pub rules: Rules,
    pub moves: u32,
    pub outcome: Outcome,
    pub sides: Sides,
    /// The easiest that the computer played; none with two players.
    pub opponent: Option<Strength>,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedGame {
    /// Where its line starts in the history, in bytes.
    pub offset: u64,
    pub date: Date,
    pub info: GameInfo,
}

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    /// Oldest first.
    games: Vec<ListedGame>,
    /// Indexes into `games`, so that any row of a filtered list is found at once.
    by_rules: BTreeMap<Rules, Vec<u32>>,
}

impl GameList {
    /// Adds a game that is newer than all before it.
    pub(super) fn push(&mut self, game: ListedGame) {
        self.by_rules.entry(game.info.rules).or_default().push(self.games.len() as u32);
        self.games.push(game);
    }

    pub fn count(&self, filter: Filter) -> usize {
        match filter {
            Filter::All => self.games.len(),
            Filter::Only(rules) => self.indexes(rules).len(),
        }
    }

    /// The game in `row` of the filtered list, which has the newest first.
    pub fn get(&self, filter: Filter, row: usize) -> Option<&ListedGame> {
        let from_oldest = self.count(filter).checked_sub(row + 1)?;
        let index = match filter {
            Filter::All => from_oldest,
            Filter::Only(rules) => self.indexes(rules)[from_oldest] as usize,
        };
        self.games.get(index)
    }

    pub(super) fn oldest_first(&self, rules: Rules) -> impl Iterator<Item = &ListedGame> {
        self.indexes(rules).iter().map(|&index| &self.games[index as usize])
    }

    /// The rules that were played by, the most recent first.
    pub fn rules_played(&self) -> Vec<Rules> {
        let mut played: Vec<Rules> = self.by_rules.keys().copied().collect();
        played.sort_by_key(|&rules| Reverse(self.indexes(rules).last()));
        played
    }

    fn indexes(&self, rules: Rules) -> &[u32] {
        self.by_rules.get(&rules).map_or(&[], Vec::as_slice)
    }
}
