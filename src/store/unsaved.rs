//! The changes that have not reached the disk yet.

use jiff::Timestamp;

use crate::{
    controller::{Change, GameRecord},
    engine::Position,
};

/// The files, in the order in which they are written. A finished game is recorded before it stops
/// being unfinished, so that a kill between the two loses nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedFile {
    History,
    Unfinished,
    Settings,
    Progress,
}

impl SavedFile {
    pub const ALL: [Self; 4] = [Self::History, Self::Unfinished, Self::Settings, Self::Progress];

    pub fn name(self) -> &'static str {
        match self {
            Self::History => "games.jsonl",
            Self::Unfinished => "unfinished.json",
            Self::Settings => "settings.json",
            Self::Progress => "progress.json",
        }
    }

    fn of(change: &Change) -> Self {
        match change {
            Change::Choose(_) => Self::Settings,
            Change::Finish(_) => Self::History,
            Change::Achieve(_) => Self::Progress,
            Change::SaveUnfinished(_)
            | Change::UpdateUnfinished(_)
            | Change::RemoveUnfinished(_) => Self::Unfinished,
        }
    }
}

#[derive(Clone)]
pub struct Entry {
    number: u64,
    pub change: Change,
    pub date: Timestamp,
}

#[derive(Default)]
pub struct Unsaved {
    /// Oldest first.
    entries: Vec<Entry>,
    next_number: u64,
}

impl Unsaved {
    pub fn push(&mut self, change: Change) {
        let finished = if let Change::Finish(record) = &change { Some(record.id) } else { None };
        if let Change::SaveUnfinished(record) = &change {
            // A game that has moved on, or been replaced, is not worth writing.
            let is_older = |entry: &Entry| matches!(&entry.change, Change::SaveUnfinished(it) if it.rules() == record.rules());
            if let Some(older) = self.entries.iter().rposition(is_older) {
                self.entries.remove(older);
            }
        }
        let now = Timestamp::now();
        let date = Timestamp::from_second(now.as_second()).unwrap_or(now);
        for change in [change].into_iter().chain(finished.map(Change::RemoveUnfinished)) {
            self.entries.push(Entry { number: self.next_number, change, date });
            self.next_number += 1;
        }
    }

    pub fn for_file(&self, file: SavedFile) -> Vec<Entry> {
        self.entries.iter().filter(|entry| SavedFile::of(&entry.change) == file).cloned().collect()
    }

    /// Drops `last` and the entries before it that are for the same file.
    pub fn mark_saved(&mut self, last: &Entry) {
        let file = SavedFile::of(&last.change);
        self.entries.retain(|it| it.number > last.number || SavedFile::of(&it.change) != file);
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The games that would be lost if the program ended now.
    pub fn games(&self) -> Vec<Position> {
        let (mut finished, mut unfinished) = (Vec::new(), Vec::<&GameRecord>::new());
        for entry in &self.entries {
            match &entry.change {
                Change::Finish(record) => finished.push(record),
                Change::SaveUnfinished(record) => unfinished.push(record),
                Change::RemoveUnfinished(id) => unfinished.retain(|record| record.id != *id),
                Change::Choose(_) | Change::UpdateUnfinished(_) | Change::Achieve(_) => {}
            }
        }
        let games = finished.into_iter().chain(unfinished).map(|it| it.game.position().clone());
        games.filter(|game| !game.moves().is_empty()).collect()
    }
}
