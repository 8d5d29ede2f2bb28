//! Every finished game, small enough to keep a million of. The moves stay on the disk.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use jiff::civil::Date;

use crate::{
    controller::Sides,
    engine::{Outcome, Rules, Strength},
};

/// What a list says of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// A [`ListedGame`] in half the room: games with the same info share one copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    offset: u64,
    date: Date,
    info_index: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    /// Oldest first.
    entries: Vec<Entry>,
    /// Indexes into `entries`, so that any row of a filtered list is found at once.
    by_rules: BTreeMap<Rules, Vec<u32>>,
    infos: Vec<GameInfo>,
    info_indexes: HashMap<GameInfo, u32>,
}

impl GameList {
    /// Adds a game that is newer than all before it.
    pub(super) fn push(&mut self, ListedGame { offset, date, info }: ListedGame) {
        let info_index = *self.info_indexes.entry(info).or_insert_with(|| {
            self.infos.push(info);
            self.infos.len() as u32 - 1
        });
        self.by_rules.entry(info.rules).or_default().push(self.entries.len() as u32);
        self.entries.push(Entry { offset, date, info_index });
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn count(&self, filter: Filter) -> usize {
        match filter {
            Filter::All => self.entries.len(),
            Filter::Only(rules) => self.indexes(rules).len(),
        }
    }

    /// The game in `row` of the filtered list, which has the newest first.
    pub fn get(&self, filter: Filter, row: usize) -> Option<ListedGame> {
        let from_oldest = self.count(filter).checked_sub(row + 1)?;
        let index = match filter {
            Filter::All => from_oldest,
            Filter::Only(rules) => self.indexes(rules)[from_oldest] as usize,
        };
        Some(self.game_at(index))
    }

    pub(super) fn oldest_first(&self, rules: Rules) -> impl Iterator<Item = ListedGame> {
        self.indexes(rules).iter().map(|&index| self.game_at(index as usize))
    }

    /// The rules that were played by, the most recent first.
    pub fn rules_played(&self) -> Vec<Rules> {
        let mut played: Vec<Rules> = self.by_rules.keys().copied().collect();
        played.sort_by_key(|&rules| Reverse(self.indexes(rules).last()));
        played
    }

    fn game_at(&self, index: usize) -> ListedGame {
        let Entry { offset, date, info_index } = self.entries[index];
        ListedGame { offset, date, info: self.infos[info_index as usize] }
    }

    fn indexes(&self, rules: Rules) -> &[u32] {
        self.by_rules.get(&rules).map_or(&[], Vec::as_slice)
    }
}
