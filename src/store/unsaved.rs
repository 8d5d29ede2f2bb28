//! The changes that have not reached the disk yet.

use std::mem;

use jiff::Timestamp;
use strum::VariantArray;

use crate::{
    controller::{Change, GameRecord},
    engine::Position,
};

/// The files, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum SavedFile {
    History,
    Unfinished,
    Settings,
    Progress,
}

impl SavedFile {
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
            Change::Progress(_) => Self::Progress,
            Change::SaveUnfinished(_)
            | Change::UpdateUnfinished(_)
            | Change::RemoveUnfinished(_) => Self::Unfinished,
        }
    }
}

/// A change that waits to be written.
#[derive(Clone)]
pub struct Entry {
    /// Later entries have higher numbers.
    number: u64,
    file: SavedFile,
    pub change: Change,
    pub date: Timestamp,
}

#[derive(Default)]
pub struct Unsaved {
    /// Oldest first.
    entries: Vec<Entry>,
    next_number: u64,
    /// Games that will not be saved, because two windows played the same kind of game.
    given_up: Vec<GameRecord>,
}

impl Unsaved {
    pub fn push(&mut self, change: Change) {
        if let Change::SaveUnfinished(record) = &change {
            self.remove_superseded_save(record);
        }
        // Dates are saved in whole seconds.
        let now = Timestamp::now();
        let date = Timestamp::from_second(now.as_second()).unwrap_or(now);
        let file = SavedFile::of(&change);
        self.entries.push(Entry { number: self.next_number, file, change, date });
        self.next_number += 1;
    }

    pub fn give_up(&mut self, game: GameRecord) {
        self.given_up.push(game);
    }

    /// Only one unfinished game of each kind is kept, so an earlier one is not worth writing.
    fn remove_superseded_save(&mut self, new: &GameRecord) {
        let is_superseded = |entry: &Entry| match &entry.change {
            Change::SaveUnfinished(old) => old.rules() == new.rules(),
            _ => false,
        };
        if let Some(index) = self.entries.iter().rposition(is_superseded) {
            self.entries.remove(index);
        }
    }

    pub fn for_file(&self, file: SavedFile) -> Vec<Entry> {
        self.entries.iter().filter(|entry| entry.file == file).cloned().collect()
    }

    /// Drops `last` and the entries before it that are for the same file. A finished game leaves
    /// the unfinished ones only once the history has it, so that no kill or failed write loses it.
    pub fn mark_saved(&mut self, last: &Entry) {
        for entry in mem::take(&mut self.entries) {
            let is_saved = entry.number <= last.number && entry.file == last.file;
            if !is_saved {
                self.entries.push(entry);
            } else if entry.file == SavedFile::History {
                self.entries.push(Entry { file: SavedFile::Unfinished, ..entry });
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The games that would be lost if the program ended now.
    pub fn games(&self) -> Vec<Position> {
        let mut finished = Vec::new();
        let mut unfinished = Vec::new();
        for entry in &self.entries {
            match &entry.change {
                Change::Finish(record) => {
                    unfinished.retain(|earlier: &&GameRecord| earlier.id != record.id);
                    if entry.file == SavedFile::History {
                        finished.push(record);
                    }
                }
                Change::SaveUnfinished(record) => unfinished.push(record),
                Change::RemoveUnfinished(id) => unfinished.retain(|record| record.id != *id),
                Change::Choose(_) | Change::UpdateUnfinished(_) | Change::Progress(_) => {}
            }
        }
        unfinished.extend(&self.given_up);
        let positions = finished.iter().chain(&unfinished).map(|record| record.game.position());
        positions.filter(|position| !position.moves().is_empty()).cloned().collect()
    }
}
