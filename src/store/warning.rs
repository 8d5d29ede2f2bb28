//! What the player should hear about their saved data. None of it stops the game.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreWarning {
    /// The user has no home folder, so there is nowhere to save.
    NoHome,
    NotSaving {
        folder: PathBuf,
        cause: String,
    },
    NoLock {
        folder: PathBuf,
        cause: String,
    },
    SlowDisk,
    /// A file that is damaged as a whole was moved to this path.
    SetAside(PathBuf),
    /// A file was copied to this path, and then written without its damaged entries.
    CopiedAside(PathBuf),
    NewerFile(PathBuf),
    UnknownSetting {
        key: &'static str,
        file: PathBuf,
    },
    /// `too_long` says that some of them were over the limit for a line.
    DamagedLines {
        count: u64,
        too_long: bool,
        file: PathBuf,
    },
}
