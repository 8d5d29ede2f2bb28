//! File operations that leave the old state or the new, never half of one.

use std::{
    fs::{self, DirBuilder, File, TryLockError},
    io::{
        self,
        ErrorKind::{
            AlreadyExists, InvalidData, InvalidInput, NotADirectory, NotFound, Unsupported,
        },
        Read, Write,
    },
    path::{Path, PathBuf},
    process, thread,
    time::{Duration, Instant},
};

const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(2);

/// A lock on the data folder, which keeps other running copies from writing until it is dropped.
///
/// A stopped process can hold the lock for ever, so after a short wait the work goes ahead without
/// it. Renames and appends are atomic anyway; the lock only orders read-then-write steps.
pub enum Lock {
    Held {
        _file: File,
    },
    /// Another process held the lock for the whole wait.
    Busy,
    /// The file system refused to lock.
    Failed(io::Error),
}

impl Lock {
    /// Creates `folder` if it is missing, and waits up to `timeout` for its lock.
    pub fn acquire(folder: &Path, timeout: Duration) -> io::Result<Self> {
        // A file of its own: renaming over a locked file would defeat the lock.
        let file = open_to_lock(folder, "lock")?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self::Held { _file: file }),
                Err(TryLockError::Error(error)) => return Ok(Self::Failed(error)),
                Err(TryLockError::WouldBlock) if start.elapsed() >= timeout => {
                    return Ok(Self::Busy);
                }
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_POLL_INTERVAL),
            }
        }
    }

    fn is_held(&self) -> bool {
        matches!(self, Self::Held { .. })
    }
}

/// Shows other processes that this one has the folder open, until it is dropped or killed.
pub struct Presence {
    _file: File,
    /// No other process had the folder open.
    pub was_first: bool,
}

impl Presence {
    pub fn announce(folder: &Path) -> io::Result<Self> {
        let file = open_to_lock(folder, "open")?;
        let was_first = !matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        let _ = file.unlock();
        file.try_lock_shared()?;
        Ok(Self { _file: file, was_first })
    }
}

/// Creates the file, and `folder` too, if they are missing.
fn open_to_lock(folder: &Path, name: &str) -> io::Result<File> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    // Windows cannot lock a file that is open only for appending.
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(name))
}

/// Opens a regular file for reading. Returns `None` if nothing is at `path`.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
        // Opening a FIFO would wait for ever, and a device may never end.
        Ok(metadata) if !metadata.is_file() => return Err(InvalidData.into()),
        _ => {}
    }
    match File::open(path) {
        Ok(file) => Ok(Some(file)),
        // Another process has just removed it.
        Err(error) if error.kind() == NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Reads at most 8 MiB. A longer file is cut short, so that parsing it reports it as damaged.
pub fn read_small(file: File) -> io::Result<Vec<u8>> {
    const MAX_BYTES: u64 = 8 * 1024 * 1024;
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where symbolic links lead from `path`, whether or not a file is there yet.
fn follow_links(path: &Path) -> PathBuf {
    // Links may form a loop.
    const MAX_LINKS: usize = 39;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        let Some(folder) = path.parent() else { break };
        path = folder.join(target);
    }
    path
}

/// Replaces a file atomically, by writing a temporary file and renaming that over it.
pub fn replace(path: &Path, contents: &[u8], lock: &Lock) -> io::Result<()> {
    let path = follow_links(path);
    // Under the lock all processes use one name, so the next save removes what a killed one left.
    let suffix = if lock.is_held() { "new".into() } else { format!("new-{}", process::id()) };
    let temporary = with_suffix(&path, &suffix);
    let _ = fs::remove_file(&temporary);
    let written = File::create_new(&temporary).and_then(|mut file| {
        file.write_all(contents)?;
        unless_unsupported(file.sync_data())?;
        fs::rename(&temporary, &path)
    });
    if written.is_ok() {
        sync_folder_of(&path);
    } else {
        let _ = fs::remove_file(&temporary);
    }
    written
}

/// Appends to a file. If that fails under the lock, the part that was written is cut off again.
pub fn append(path: &Path, contents: &[u8], lock: &Lock) -> io::Result<()> {
    let mut file = File::options().append(true).create(true).open(path)?;
    let old_length = file.metadata()?.len();
    let written = file.write_all(contents).and_then(|()| unless_unsupported(file.sync_data()));
    if written.is_ok() && old_length == 0 {
        sync_folder_of(&follow_links(path));
    }
    // Without the lock, the new end of the file may hold another process's line.
    if written.is_err() && lock.is_held() {
        // Opened again, because Windows cannot shorten a file that is open for appending.
        let _ = File::options().write(true).open(path).and_then(|file| file.set_len(old_length));
    }
    written
}

/// A disk that cannot sync at all, such as a network share on macOS, has still taken the write.
pub(super) fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if matches!(error.kind(), Unsupported | InvalidInput) => Ok(()),
        // On macOS this number has no kind.
        #[cfg(unix)]
        Err(error) if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) => {
            Ok(())
        }
        _ => synced,
    }
}

/// Makes a new name survive a power cut. Windows and some file systems cannot sync a folder, and
/// the file itself is written by then, so a failure is no error.
fn sync_folder_of(path: &Path) {
    if let Some(folder) = path.parent() {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}

/// The first free name like `games.jsonl.damaged-1`.
pub fn damaged_name(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|number| with_suffix(path, &format!("damaged-{number}")));
    names.find(|name| name.symlink_metadata().is_err()).ok_or(AlreadyExists.into())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}
