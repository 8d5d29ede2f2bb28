//! The changes that have not reached the disk yet.

use std::mem;

use jiff::Timestamp;
use strum::VariantArray;

use super::slots;
use crate::{engine::Position, session::Change};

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
            Change::End(..) => Self::History,
            Change::Progress(_) => Self::Progress,
            Change::SaveUnfinished(_) | Change::UpdateUnfinished(_) => Self::Unfinished,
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
}

impl Unsaved {
    pub fn push(&mut self, change: Change) {
        self.entries.pop_if(|last| supersedes(&change, &last.change));
        // Dates are saved in whole seconds.
        let now = Timestamp::now();
        let date = Timestamp::from_second(now.as_second()).unwrap_or(now);
        let file = SavedFile::of(&change);
        self.entries.push(Entry { number: self.next_number, file, change, date });
        self.next_number += 1;
    }

    pub fn for_file(&self, file: SavedFile) -> Vec<Entry> {
        self.entries.iter().filter(|entry| entry.file == file).cloned().collect()
    }

    /// Drops `last` and the entries before it that are for the same file. A game that has ended
    /// leaves the unfinished ones only once the history has it, so that nothing can lose it.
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
        let mut games = Vec::new();
        let mut unfinished = Vec::new();
        for entry in &self.entries {
            if let (Change::End(game, _), SavedFile::History) = (&entry.change, entry.file) {
                games.push(game.clone());
            }
            games.extend(slots::apply(&entry.change, &mut unfinished));
        }
        let positions = games.iter().chain(&unfinished).map(|record| record.game.position());
        positions.filter(|position| !position.moves().is_empty()).cloned().collect()
    }
}

/// Whether the `later` save has every move of the `earlier`, even those that were taken back.
fn supersedes(later: &Change, earlier: &Change) -> bool {
    let (Change::SaveUnfinished(later), Change::SaveUnfinished(earlier)) = (later, earlier) else {
        return false;
    };
    later.goes_on_from(earlier) && later.game.history().starts_with(earlier.game.history())
}
