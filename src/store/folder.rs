//! The data folder: reading and writing its files, and what to do when one is not as expected.

use std::{
    collections::HashSet,
    env,
    fs::{self, File},
    io::{self, Read},
    mem,
    path::{self, PathBuf},
    time::Duration,
};

use etcetera::BaseStrategy;
use jiff::{Timestamp, tz::TimeZone};
use serde::Serialize;

use super::{
    disk::{self, Lock},
    format::{DecodeError, FinishedLine, SettingsFile, UnfinishedFile},
    history::{self, Skipped, Tail},
    progress_file::ProgressFile,
    statistics::Statistics,
    unsaved::{Entry, SavedFile},
    warning::StoreWarning,
};
use crate::controller::{Change, GameId, GameRecord, Progress, Saved, Settings};

/// What one pass over the history found.
pub type Scan = io::Result<Result<(Statistics, Skipped), DecodeError>>;

pub struct Folder {
    path: PathBuf,
    pub(super) lock_timeout: Duration,
    /// The unfinished games that this window has loaded or written.
    known: HashSet<GameId>,
    /// The unfinished games that this window has moved in, as it last wrote them.
    played: Vec<GameRecord>,
    reported: Vec<StoreWarning>,
    pending: Vec<StoreWarning>,
}

impl Folder {
    pub fn at(path: PathBuf) -> Self {
        let (known, played, reported, pending) = Default::default();
        Self { path, lock_timeout: Duration::from_millis(300), known, played, reported, pending }
    }

    /// `SANZIQI_HOME`, or else the platform's place for such data. None without a home folder.
    pub fn locate() -> Option<Self> {
        let named = env::var_os("SANZIQI_HOME").filter(|name| !name.is_empty()).map(PathBuf::from);
        let platform = || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("sanziqi"));
        let path = named.or_else(platform)?;
        Some(Self::at(path::absolute(&path).unwrap_or(path)))
    }

    /// The warnings met since the last call. Each comes up once.
    pub fn take_warnings(&mut self) -> Vec<StoreWarning> {
        mem::take(&mut self.pending)
    }

    /// Reads what a run starts from, and never the history, however long that is.
    pub fn load(&mut self) -> Saved {
        let file = self.attempt(Self::read_unfinished).flatten().unwrap_or_default();
        if file.is_damaged {
            self.attempt(|folder| folder.edit_unfinished(&[]));
        }
        self.known.extend(file.games.iter().map(|game| game.id));
        Saved { settings: self.settings(), unfinished: file.games, progress: self.progress() }
    }

    pub fn settings(&mut self) -> Settings {
        let file = self.attempt(Self::read_settings).flatten().unwrap_or_default();
        let (settings, unknown) = file.settings();
        for key in unknown {
            self.report(StoreWarning::UnknownSetting {
                key,
                file: self.path_of(SavedFile::Settings),
            });
        }
        settings
    }

    fn progress(&mut self) -> Progress {
        let file = self.attempt(Self::read_progress).flatten().unwrap_or_default();
        if file.is_damaged {
            self.attempt(|folder| folder.edit_progress(&[]));
        }
        file.progress
    }

    /// Finds out now, before a game is at stake, whether saving will work.
    pub(super) fn check_writable(&mut self) {
        self.attempt(Self::lock);
    }

    /// Writes the entries, which are all for `file`, and says whether they are now on disk.
    pub(super) fn save(&mut self, file: SavedFile, entries: &[Entry]) -> bool {
        let saved = self.attempt(|folder| match file {
            SavedFile::History => folder.record(entries),
            SavedFile::Unfinished => folder.edit_unfinished(entries),
            SavedFile::Progress => folder.edit_progress(entries),
            SavedFile::Settings => folder.edit_settings(|file| {
                for entry in entries {
                    if let Change::Choose(choice) = entry.change {
                        file.apply(choice);
                    }
                }
            }),
        });
        saved.flatten().is_some()
    }

    /// Saving works again, so the next failure is news.
    pub(super) fn recovered(&mut self) {
        self.reported.retain(|warning| !matches!(warning, StoreWarning::NotSaving { .. }));
    }

    /// The games that this window moved in, and that another has since displaced.
    pub(super) fn displaced_games(&mut self) -> Vec<GameRecord> {
        let mut played = mem::take(&mut self.played);
        if !played.is_empty() {
            let saved = self.attempt(Self::read_unfinished).flatten().unwrap_or_default();
            played.retain(|record| saved.games.iter().all(|game| game.id != record.id));
        }
        played
    }

    pub fn statistics(&mut self) -> io::Result<Statistics> {
        let scan = self.prepare_scan()();
        self.finish_scan(scan)
    }

    /// The slow part of the statistics, to be run on any thread. It reads the history as it is
    /// now, whatever is added meanwhile.
    pub(super) fn prepare_scan(&self) -> impl FnOnce() -> Scan + Send + use<> {
        let opened = disk::open(&self.path_of(SavedFile::History));
        let with_length = |file: File| Ok((file.metadata()?.len(), file));
        let opened = opened.and_then(|file| file.map(with_length).transpose());
        move || {
            let mut statistics = Statistics::new(TimeZone::system());
            let skipped = match opened? {
                Some((length, file)) => history::read(file.take(length), |it| statistics.add(it))?,
                None => Ok(Skipped::default()),
            };
            Ok(skipped.map(|skipped| (statistics, skipped)))
        }
    }

    pub(super) fn finish_scan(&mut self, scan: Scan) -> io::Result<Statistics> {
        let file = self.path_of(SavedFile::History);
        // A game may have been recorded during the scan, so what to set aside is judged afresh.
        let (statistics, Skipped { damaged, too_long, newer }) = match scan {
            Ok(Ok(found)) => found,
            Err(error) if !disk::is_unreadable(&error) => return Err(error),
            _ => {
                self.read(SavedFile::History, history::inspect)?;
                Default::default()
            }
        };
        if newer > 0 {
            self.report(StoreWarning::NewerFile(file.clone()));
        }
        let told = self.read_settings()?.map_or(0, |file| file.damaged_lines_told());
        if damaged > told {
            self.report(StoreWarning::DamagedLines { count: damaged, too_long, file });
        }
        if damaged != told {
            self.attempt(|folder| folder.edit_settings(|it| it.set_damaged_lines_told(damaged)));
        }
        let today = statistics.zone.to_datetime(Timestamp::now()).date();
        Ok(Statistics { progress: self.progress(), today, ..statistics })
    }

    /// Runs `work`, and turns a failure into a warning.
    pub(super) fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> io::Result<T>,
    ) -> Option<T> {
        let error = match work(self) {
            Ok(done) => return Some(done),
            Err(error) => error,
        };
        if !self.reported.iter().any(|warning| matches!(warning, StoreWarning::NotSaving { .. })) {
            self.report(StoreWarning::NotSaving {
                folder: self.path.clone(),
                cause: error.to_string(),
            });
        }
        None
    }

    fn report(&mut self, warning: StoreWarning) {
        if !self.reported.contains(&warning) {
            self.reported.push(warning.clone());
            self.pending.push(warning);
        }
    }

    fn path_of(&self, file: SavedFile) -> PathBuf {
        self.path.join(file.name())
    }

    fn lock(&mut self) -> io::Result<Lock> {
        let lock = Lock::acquire(&self.path, self.lock_timeout)?;
        if let Lock::Failed(error) = &lock {
            self.report(StoreWarning::NoLock {
                folder: self.path.clone(),
                cause: error.to_string(),
            });
        }
        Ok(lock)
    }

    /// Reads a file with `decode`. A missing one is empty, and so is one that is unreadable as a
    /// whole, once it is set aside. None if a newer version wrote it: it must not be written to.
    fn read<T: Default>(
        &mut self,
        file: SavedFile,
        decode: impl FnOnce(File) -> io::Result<Result<T, DecodeError>>,
    ) -> io::Result<Option<T>> {
        let path = self.path_of(file);
        match disk::open(&path).and_then(|file| file.map(decode).transpose()) {
            Ok(None) => return Ok(Some(T::default())),
            Ok(Some(Ok(contents))) => return Ok(Some(contents)),
            Ok(Some(Err(DecodeError::Newer))) => {
                self.report(StoreWarning::NewerFile(path));
                return Ok(None);
            }
            Err(error) if !disk::is_unreadable(&error) => return Err(error),
            Ok(Some(Err(DecodeError::Damaged))) | Err(_) => {}
        }
        let aside = disk::damaged_name(&path)?;
        match fs::rename(&path, &aside) {
            Ok(()) => self.report(StoreWarning::SetAside(aside)),
            // Another window got there first.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        Ok(Some(T::default()))
    }

    fn read_settings(&mut self) -> io::Result<Option<SettingsFile>> {
        self.read(SavedFile::Settings, |file| Ok(SettingsFile::decode(&disk::read_small(file)?)))
    }

    fn read_unfinished(&mut self) -> io::Result<Option<UnfinishedFile>> {
        self.read(SavedFile::Unfinished, |file| {
            Ok(UnfinishedFile::decode(&disk::read_small(file)?))
        })
    }

    fn read_progress(&mut self) -> io::Result<Option<ProgressFile>> {
        self.read(SavedFile::Progress, |file| Ok(ProgressFile::decode(&disk::read_small(file)?)))
    }

    /// Keeps a copy of a file that is about to be written without its damaged entries.
    fn copy_aside(&mut self, file: SavedFile) -> io::Result<()> {
        let path = self.path_of(file);
        let aside = disk::damaged_name(&path)?;
        fs::copy(&path, &aside)?;
        self.report(StoreWarning::SetAside(aside));
        Ok(())
    }

    fn write(&self, file: SavedFile, contents: &impl Serialize, lock: &Lock) -> io::Result<()> {
        let json = serde_json::to_string_pretty(contents)? + "\n";
        disk::replace(&self.path_of(file), json.as_bytes(), lock)
    }

    // Each writer gives none if its file is from a newer version.

    fn edit_settings(&mut self, edit: impl FnOnce(&mut SettingsFile)) -> io::Result<Option<()>> {
        let lock = &self.lock()?;
        let Some(mut file) = self.read_settings()? else { return Ok(None) };
        edit(&mut file);
        self.write(SavedFile::Settings, &file, lock).map(Some)
    }

    fn edit_progress(&mut self, entries: &[Entry]) -> io::Result<Option<()>> {
        let lock = &self.lock()?;
        let Some(mut file) = self.read_progress()? else { return Ok(None) };
        if file.is_damaged {
            self.copy_aside(SavedFile::Progress)?;
        }
        for entry in entries {
            if let Change::Achieve(achievement) = &entry.change {
                file.progress.apply(achievement);
            }
        }
        self.write(SavedFile::Progress, &file.json(), lock).map(Some)
    }

    fn edit_unfinished(&mut self, entries: &[Entry]) -> io::Result<Option<()>> {
        let (lock, path) = (&self.lock()?, self.path_of(SavedFile::Unfinished));
        let Some(mut file) = self.read_unfinished()? else { return Ok(None) };
        let before = file.games.clone();
        entries.iter().for_each(|entry| apply(&entry.change, &mut file.games));
        if file.is_damaged {
            self.copy_aside(SavedFile::Unfinished)?;
        }
        if file.is_damaged || file.games != before {
            match file.games[..] {
                [] => disk::remove(&path)?,
                _ => self.write(SavedFile::Unfinished, &file.json(), lock)?,
            }
        }

        for entry in entries {
            apply(&entry.change, &mut self.played);
            if let Change::SaveUnfinished(record) = &entry.change {
                self.known.insert(record.id);
            }
        }
        for lost in before.iter().filter(|old| file.games.iter().all(|game| game.id != old.id)) {
            if self.known.insert(lost.id) && !lost.game.position().moves().is_empty() {
                self.report(StoreWarning::Replaced(lost.game.position().clone()));
            }
        }
        Ok(Some(()))
    }

    /// The same game may be recorded twice, from two windows. Reading counts it once.
    fn record(&mut self, entries: &[Entry]) -> io::Result<Option<()>> {
        let lock = &self.lock()?;
        let Some(tail) = self.read(SavedFile::History, history::inspect)? else { return Ok(None) };
        let mut text = String::from(if tail == Tail::MidLine { "\n" } else { "" });
        for entry in entries {
            if let Change::Finish(record) = &entry.change {
                text += &(serde_json::to_string(&FinishedLine::of(record, entry.date))? + "\n");
            }
        }
        disk::append(&self.path_of(SavedFile::History), text.as_bytes(), lock).map(Some)
    }
}

/// Applies a change to a list of unfinished games.
fn apply(change: &Change, games: &mut Vec<GameRecord>) {
    match change {
        Change::SaveUnfinished(record) => {
            games.retain(|game| game.rules() != record.rules());
            games.push(record.clone());
        }
        Change::UpdateUnfinished(record) => {
            games
                .iter_mut()
                .filter(|game| game.id == record.id)
                .for_each(|it| it.clone_from(record));
        }
        Change::RemoveUnfinished(id) => games.retain(|game| game.id != *id),
        Change::Choose(_) | Change::Finish(_) | Change::Achieve(_) => {}
    }
}
