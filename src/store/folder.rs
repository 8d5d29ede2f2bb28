//! The data folder: which file holds what, and what to do when one is not as expected.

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
    Statistics,
    disk::{self, Lock},
    format::{DecodeError, FinishedLine, SettingsFile, UnfinishedFile},
    history::{self, Tail},
};
use crate::controller::{Change, GameId, GameRecord, Saved, Settings};

const SETTINGS: &str = "settings.json";
const UNFINISHED: &str = "unfinished.json";
const HISTORY: &str = "games.jsonl";

/// Something that the player should hear about. None of it stops the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreWarning {
    NoHome,
    NotSaving { folder: PathBuf, cause: String },
    SlowDisk,
    SetAside(PathBuf),
    NewerFile(PathBuf),
    DamagedLines { count: u64, file: PathBuf },
}

/// What reading a file came to.
enum Found<T> {
    /// Nothing is there, or nothing is any more.
    Nothing,
    Good(T),
    /// It must not be written to.
    Newer,
}

impl<T> Found<T> {
    fn good(self) -> Option<T> {
        if let Self::Good(contents) = self { Some(contents) } else { None }
    }
}

pub struct Folder {
    path: PathBuf,
    pub(super) lock_timeout: Duration,
    reported: Vec<StoreWarning>,
    pending: Vec<StoreWarning>,
}

impl Folder {
    pub fn at(path: PathBuf) -> Self {
        Self {
            path,
            lock_timeout: Duration::from_millis(300),
            reported: Vec::new(),
            pending: Vec::new(),
        }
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
        let file = self.attempt(Self::read_unfinished).and_then(Found::good).unwrap_or_default();
        Saved { settings: self.settings(), unfinished: file.games }
    }

    pub fn settings(&mut self) -> Settings {
        let file = self.attempt(Self::read_settings).and_then(Found::good);
        file.and_then(|file| file.settings()).unwrap_or_default()
    }

    /// Finds out now, before a game is at stake, whether saving will work.
    pub fn check_writable(&mut self) {
        self.attempt(|folder| Lock::acquire(&folder.path, folder.lock_timeout));
    }

    pub fn apply(&mut self, change: &Change) {
        self.attempt(|folder| {
            let lock = &Lock::acquire(&folder.path, folder.lock_timeout)?;
            match change {
                Change::Choose(choice) => folder.edit_settings(lock, |file| file.apply(*choice)),
                Change::Finish(record) => {
                    folder.record(record, lock)?;
                    folder.edit_unfinished(lock, &Change::Forget(record.id))
                }
                _ => folder.edit_unfinished(lock, change),
            }
        });
    }

    pub fn statistics(&mut self) -> io::Result<Statistics> {
        let mut statistics = Statistics::new(TimeZone::system());
        let found = self.read(HISTORY, |file| history::read(file, |game| statistics.add(game)))?;
        let skipped = found.good().unwrap_or_default();
        if skipped.newer > 0 {
            self.report(StoreWarning::NewerFile(self.path.join(HISTORY)));
        }
        let reported = self.read_settings()?.good().map_or(0, |file| file.damaged_lines_told);
        if skipped.damaged > reported {
            let file = self.path.join(HISTORY);
            self.report(StoreWarning::DamagedLines { count: skipped.damaged, file });
        }
        if skipped.damaged != reported {
            self.attempt(|folder| {
                let lock = &Lock::acquire(&folder.path, folder.lock_timeout)?;
                folder.edit_settings(lock, |file| file.damaged_lines_told = skipped.damaged)
            });
        }
        Ok(statistics)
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

    /// Reads a file with `decode`, setting it aside if it is unreadable as a whole.
    fn read<T>(
        &mut self,
        name: &str,
        decode: impl FnOnce(File) -> io::Result<Result<T, DecodeError>>,
    ) -> io::Result<Found<T>> {
        let path = self.path.join(name);
        match disk::open(&path).and_then(|file| file.map(decode).transpose()) {
            Ok(None) => return Ok(Found::Nothing),
            Ok(Some(Ok(contents))) => return Ok(Found::Good(contents)),
            Ok(Some(Err(DecodeError::Newer))) => {
                self.report(StoreWarning::NewerFile(path));
                return Ok(Found::Newer);
            }
            Err(error) if !disk::is_unreadable(&error) => return Err(error),
            Ok(Some(Err(DecodeError::Damaged))) | Err(_) => {}
        }
        match disk::set_aside(&path) {
            Ok(new_path) => self.report(StoreWarning::SetAside(new_path)),
            // Another window got there first.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        Ok(Found::Nothing)
    }

    fn read_settings(&mut self) -> io::Result<Found<SettingsFile>> {
        self.read(SETTINGS, |file| Ok(SettingsFile::decode(&disk::read_small(file)?)))
    }

    fn read_unfinished(&mut self) -> io::Result<Found<UnfinishedFile>> {
        self.read(UNFINISHED, |file| Ok(UnfinishedFile::decode(&disk::read_small(file)?)))
    }

    fn write(&self, name: &str, contents: &impl Serialize, lock: &Lock) -> io::Result<()> {
        let json = serde_json::to_string_pretty(contents)? + "\n";
        disk::replace(&self.path.join(name), json.as_bytes(), lock)
    }

    fn edit_settings(
        &mut self,
        lock: &Lock,
        edit: impl FnOnce(&mut SettingsFile),
    ) -> io::Result<()> {
        let mut file = match self.read_settings()? {
            Found::Newer => return Ok(()),
            found => found.good().unwrap_or_default(),
        };
        edit(&mut file);
        self.write(SETTINGS, &file, lock)
    }

    fn edit_unfinished(&mut self, lock: &Lock, change: &Change) -> io::Result<()> {
        let mut file = match self.read_unfinished()? {
            Found::Newer => return Ok(()),
            found => found.good().unwrap_or_default(),
        };
        let before = file.games.clone();
        match change {
            Change::Keep(record) => {
                file.games.retain(|game| game.rules() != record.rules());
                file.games.push(record.clone());
            }
            Change::Amend(record) => file
                .games
                .iter_mut()
                .filter(|game| game.id == record.id)
                .for_each(|game| game.clone_from(record)),
            Change::Forget(id) => file.games.retain(|game| game.id != *id),
            Change::Choose(_) | Change::Finish(_) => {}
        }
        if file.games == before {
            return Ok(());
        }
        if file.is_damaged {
            let copy = disk::set_aside(&self.path.join(UNFINISHED))?;
            self.report(StoreWarning::SetAside(copy));
        }
        if file.games.is_empty() {
            return fs::remove_file(self.path.join(UNFINISHED));
        }
        self.write(UNFINISHED, &file.json(), lock)
    }

    fn record(&mut self, record: &GameRecord, lock: &Lock) -> io::Result<()> {
        let ending = match self.read(HISTORY, history::inspect)? {
            Found::Newer => return Ok(()),
            found => found.good().unwrap_or_default(),
        };
        // Another window may have continued this game, and finished it first.
        if self.is_recorded(record.id)? {
            return Ok(());
        }
        let now = Timestamp::now();
        let date = Timestamp::from_second(now.as_second()).unwrap_or(now);
        let line = serde_json::to_string(&FinishedLine::of(record, date))?;
        let start = if ending == Tail::MidLine { "\n" } else { "" };
        disk::append(&self.path.join(HISTORY), format!("{start}{line}\n").as_bytes(), lock)
    }

    fn is_recorded(&self, id: GameId) -> io::Result<bool> {
        disk::open(&self.path.join(HISTORY))?.map_or(Ok(false), |file| history::contains(file, id))
    }
}
