//! The data folder: reading and writing its files, and what to do when one is not as expected.
//!
//! Several copies of the program may share the folder. Each copy is called a window here.

use std::{
    env,
    fs::{self, File},
    io, mem,
    path::{self, PathBuf},
    time::Duration,
};

use etcetera::BaseStrategy;
use jiff::{Timestamp, tz::TimeZone};
use serde::Serialize;

use super::{
    disk::{self, Lock, Presence},
    format::{HistoryLine, ReadError, SettingsFile, UnfinishedFile},
    history::{self, History, Tail},
    progress_file::ProgressFile,
    recorded_game::RecordedGame,
    slots,
    statistics::Statistics,
    unsaved::{Entry, SavedFile},
    warning::StoreWarning,
};
use crate::session::{Change, Ending, Progress, Saved, Settings};

const LOCK_TIMEOUT: Duration = Duration::from_millis(300);

#[derive(PartialEq, Eq)]
enum WriteOutcome {
    Written,
    /// A newer release wrote the file, so it was left untouched.
    Skipped,
}

#[derive(Default)]
pub struct Folder {
    path: PathBuf,
    pub(super) lock_timeout: Duration,
    /// Every warning so far, so that none is given twice.
    past_warnings: Vec<StoreWarning>,
    new_warnings: Vec<StoreWarning>,
}

impl Folder {
    pub fn at(path: PathBuf) -> Self {
        Self { path, lock_timeout: LOCK_TIMEOUT, ..Self::default() }
    }

    /// `SANZIQI_HOME`, or else the platform's data folder. Returns `None` if the user has no home.
    pub fn locate() -> Option<Self> {
        let path = match env::var_os("SANZIQI_HOME") {
            Some(path) if !path.is_empty() => PathBuf::from(path),
            _ => etcetera::choose_base_strategy().ok()?.data_dir().join("sanziqi"),
        };
        Some(Self::at(path::absolute(&path).unwrap_or(path)))
    }

    /// The warnings met since the last call. Each is returned only once.
    pub fn take_warnings(&mut self) -> Vec<StoreWarning> {
        mem::take(&mut self.new_warnings)
    }

    /// Reads what a run starts from. The history is left out, because it may be very long.
    pub fn load(&mut self) -> Saved {
        let file = self.read_or_default(Self::read_unfinished);
        if file.is_damaged {
            // Saving no change writes the file without its damaged entries.
            self.save(SavedFile::Unfinished, &[]);
        }
        let settings = self.settings();
        Saved { settings, unfinished: file.games, progress: self.progress(), ..Saved::default() }
    }

    /// None if the folder cannot be written or locked, which saving will warn of.
    pub(super) fn announce_window(&self) -> Option<Presence> {
        Presence::announce(&self.path).ok()
    }

    pub fn settings(&mut self) -> Settings {
        let (settings, invalid_keys) = self.read_or_default(Self::read_settings).settings();
        for key in invalid_keys {
            let file = self.path_of(SavedFile::Settings);
            self.warn(StoreWarning::UnknownSetting { key, file });
        }
        settings
    }

    fn progress(&mut self) -> Progress {
        let file = self.read_or_default(Self::read_progress);
        if file.is_damaged {
            // Saving no change writes the file without its damaged entries.
            self.save(SavedFile::Progress, &[]);
        }
        file.progress
    }

    /// Warns at start-up, before a game can be lost, if saving will not work.
    pub(super) fn check_writable(&mut self) {
        let lock = self.lock();
        self.ok_or_warn(lock);
    }

    /// Writes the entries, which are all for `file`, and says whether they are now on disk.
    pub(super) fn save(&mut self, file: SavedFile, entries: &[Entry]) -> bool {
        let outcome = match file {
            SavedFile::History => self.record_endings(entries),
            SavedFile::Unfinished => self.edit_unfinished(entries),
            SavedFile::Progress => self.edit_progress(entries),
            SavedFile::Settings => self.edit_settings(|settings| {
                for entry in entries {
                    if let Change::Choose(choice) = entry.change {
                        settings.apply(choice);
                    }
                }
            }),
        };
        self.ok_or_warn(outcome) == Some(WriteOutcome::Written)
    }

    /// Call this once saving works again, so that the next failure gets a warning of its own.
    pub(super) fn forget_failures(&mut self) {
        self.past_warnings.retain(|warning| !is_failure(warning));
    }

    pub fn statistics(&mut self) -> io::Result<Statistics> {
        let read_history = self.history_reader();
        self.statistics_of(read_history())
    }

    /// The slow part of the statistics, which may run on any thread.
    pub(super) fn history_reader(&self) -> impl Fn() -> Result<History, ReadError> + use<> {
        let path = self.path_of(SavedFile::History);
        move || disk::open(&path)?.map_or(Ok(History::default()), history::read)
    }

    /// Counts the games that were read, and warns of what was not.
    pub(super) fn statistics_of(
        &mut self,
        read: Result<History, ReadError>,
    ) -> io::Result<Statistics> {
        let history = match read {
            Ok(history) => history,
            Err(ReadError::Io(error)) => return Err(error),
            Err(ReadError::Damaged | ReadError::Newer) => {
                // A game may have been recorded since. Reading the file again sets it aside only if
                // it is still damaged.
                self.read(SavedFile::History, history::inspect)?;
                History::default()
            }
        };
        self.warn_of_skipped_lines(&history)?;
        let zone = TimeZone::system();
        let today = zone.to_datetime(Timestamp::now()).date();
        let in_progress = self.read_or_default(Self::read_unfinished).games;
        let progress = self.progress();
        Ok(Statistics { zone, progress, today, ..Statistics::new(history.games, &in_progress) })
    }

    fn warn_of_skipped_lines(&mut self, history: &History) -> io::Result<()> {
        let History { damaged_lines: damaged, has_long_lines: too_long, .. } = *history;
        let file = self.path_of(SavedFile::History);
        if history.has_newer_lines {
            self.warn(StoreWarning::NewerFile(file.clone()));
        }
        let already_told = self.read_settings()?.unwrap_or_default().damaged_lines_told();
        if damaged > already_told {
            self.warn(StoreWarning::DamagedLines { count: damaged, too_long, file });
        }
        if damaged != already_told {
            let outcome = self.edit_settings(|settings| settings.set_damaged_lines_told(damaged));
            self.ok_or_warn(outcome);
        }
        Ok(())
    }

    /// Like [`Result::ok`], but warns of the error, unless an earlier failure has been warned of.
    pub(super) fn ok_or_warn<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !self.past_warnings.iter().any(is_failure)
        {
            let cause = error.to_string();
            self.warn(StoreWarning::NotSaving { folder: self.path.clone(), cause });
        }
        result.ok()
    }

    fn warn(&mut self, warning: StoreWarning) {
        if !self.past_warnings.contains(&warning) {
            self.past_warnings.push(warning.clone());
            self.new_warnings.push(warning);
        }
    }

    fn path_of(&self, file: SavedFile) -> PathBuf {
        self.path.join(file.name())
    }

    fn lock(&mut self) -> io::Result<Lock> {
        let lock = Lock::acquire(&self.path, self.lock_timeout)?;
        if let Lock::Failed(error) = &lock {
            self.warn(StoreWarning::NoLock { folder: self.path.clone(), cause: error.to_string() });
        }
        Ok(lock)
    }

    /// Reads a file with `decode`. A missing file gives the default, and so does a damaged one,
    /// which is set aside. Returns `None` for a newer release's file, which must not be written to.
    fn read<T: Default>(
        &mut self,
        file: SavedFile,
        decode: impl FnOnce(File) -> Result<T, ReadError>,
    ) -> io::Result<Option<T>> {
        let path = self.path_of(file);
        let decoded = match disk::open(&path) {
            Ok(Some(file)) => decode(file),
            Ok(None) => Ok(T::default()),
            Err(error) => Err(error.into()),
        };
        match decoded {
            Ok(contents) => Ok(Some(contents)),
            Err(ReadError::Damaged) => {
                self.move_aside(file)?;
                Ok(Some(T::default()))
            }
            Err(ReadError::Newer) => {
                self.warn(StoreWarning::NewerFile(path));
                Ok(None)
            }
            Err(ReadError::Io(error)) => Err(error),
        }
    }

    /// Calls `read`, and falls back to the default if that fails or the file is a newer release's.
    fn read_or_default<T: Default>(&mut self, read: fn(&mut Self) -> io::Result<Option<T>>) -> T {
        let contents = read(self);
        self.ok_or_warn(contents).flatten().unwrap_or_default()
    }

    fn read_settings(&mut self) -> io::Result<Option<SettingsFile>> {
        self.read(SavedFile::Settings, |file| SettingsFile::decode(&disk::read_small(file)?))
    }

    fn read_unfinished(&mut self) -> io::Result<Option<UnfinishedFile>> {
        self.read(SavedFile::Unfinished, |file| UnfinishedFile::decode(&disk::read_small(file)?))
    }

    fn read_progress(&mut self) -> io::Result<Option<ProgressFile>> {
        self.read(SavedFile::Progress, |file| ProgressFile::decode(&disk::read_small(file)?))
    }

    /// Renames a file that is damaged as a whole, so that it is never overwritten.
    fn move_aside(&mut self, file: SavedFile) -> io::Result<()> {
        let path = self.path_of(file);
        let aside = disk::damaged_name(&path)?;
        match fs::rename(&path, &aside) {
            Ok(()) => self.warn(StoreWarning::SetAside(aside)),
            // Another window has moved it already.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Keeps a copy of a file that is about to be written without its damaged entries.
    fn copy_aside(&mut self, file: SavedFile) -> io::Result<()> {
        let path = self.path_of(file);
        let aside = disk::damaged_name(&path)?;
        fs::copy(&path, &aside)?;
        self.warn(StoreWarning::CopiedAside(aside));
        Ok(())
    }

    fn write(&self, file: SavedFile, contents: &impl Serialize, lock: &Lock) -> io::Result<()> {
        let json = serde_json::to_string_pretty(contents)? + "\n";
        disk::replace(&self.path_of(file), json.as_bytes(), lock)
    }

    fn edit_settings(&mut self, edit: impl FnOnce(&mut SettingsFile)) -> io::Result<WriteOutcome> {
        let lock = self.lock()?;
        let Some(mut file) = self.read_settings()? else { return Ok(WriteOutcome::Skipped) };
        edit(&mut file);
        self.write(SavedFile::Settings, &file, &lock)?;
        Ok(WriteOutcome::Written)
    }

    fn edit_progress(&mut self, entries: &[Entry]) -> io::Result<WriteOutcome> {
        let lock = self.lock()?;
        let Some(mut file) = self.read_progress()? else { return Ok(WriteOutcome::Skipped) };
        if file.is_damaged {
            self.copy_aside(SavedFile::Progress)?;
        }
        for entry in entries {
            if let Change::Progress(event) = &entry.change {
                file.progress.apply(event);
            }
        }
        self.write(SavedFile::Progress, &file.into_json(), &lock)?;
        Ok(WriteOutcome::Written)
    }

    fn edit_unfinished(&mut self, entries: &[Entry]) -> io::Result<WriteOutcome> {
        let lock = self.lock()?;
        let Some(mut file) = self.read_unfinished()? else { return Ok(WriteOutcome::Skipped) };
        let old_games = file.games.clone();
        let mut replaced = Vec::new();
        for entry in entries {
            if let Some(game) = slots::apply(&entry.change, &mut file.games) {
                replaced.push(RecordedGame::new(&game, Ending::Unfinished, entry.date));
            }
        }
        // The history comes first, so that a kill between the two writes loses nothing.
        if !replaced.is_empty()
            && self.append_to_history(&replaced, &lock)? == WriteOutcome::Skipped
        {
            return Ok(WriteOutcome::Skipped);
        }
        if file.is_damaged {
            self.copy_aside(SavedFile::Unfinished)?;
        }
        if file.is_damaged || file.games != old_games {
            self.write(SavedFile::Unfinished, &file.to_json(), &lock)?;
        }
        Ok(WriteOutcome::Written)
    }

    fn record_endings(&mut self, entries: &[Entry]) -> io::Result<WriteOutcome> {
        let mut games = Vec::new();
        for entry in entries {
            if let Change::End(game, ending) = &entry.change {
                games.push(RecordedGame::new(game, *ending, entry.date));
            }
        }
        let lock = self.lock()?;
        self.append_to_history(&games, &lock)
    }

    /// A game may be appended twice, by two windows or by a retry. Reading lists it once.
    fn append_to_history(
        &mut self,
        games: &[RecordedGame],
        lock: &Lock,
    ) -> io::Result<WriteOutcome> {
        let Some(tail) = self.read(SavedFile::History, history::inspect)? else {
            return Ok(WriteOutcome::Skipped);
        };
        let mut text = String::new();
        if tail == Tail::MidLine {
            text.push('\n');
        }
        for game in games {
            text += &serde_json::to_string(&HistoryLine::new(game))?;
            text.push('\n');
        }
        disk::append(&self.path_of(SavedFile::History), text.as_bytes(), lock)?;
        Ok(WriteOutcome::Written)
    }
}

fn is_failure(warning: &StoreWarning) -> bool {
    matches!(warning, StoreWarning::NotSaving { .. })
}
