//! File operations that leave the old state or the new, never half of one.

use std::{
    fs::{self, File, TryLockError},
    io::{
        self,
        ErrorKind::{AlreadyExists, IsADirectory, NotADirectory, NotFound, PermissionDenied},
        Read, Write,
    },
    path::{Path, PathBuf},
    process, thread,
    time::{Duration, Instant},
};

/// Keeps other copies of the game out while it lives.
///
/// A stopped process can hold the lock for ever, so after a short wait the work goes ahead without
/// it. Renames and appends are atomic anyway; the lock only orders read-then-write steps.
pub struct Lock(Option<File>);

impl Lock {
    pub fn acquire(folder: &Path, timeout: Duration) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        // A file of its own: renaming over a locked file would defeat the lock.
        let file = File::options().append(true).create(true).open(folder.join("lock"))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self(Some(file))),
                Err(TryLockError::WouldBlock) if start.elapsed() < timeout => {
                    thread::sleep(Duration::from_millis(2));
                }
                Err(_) => return Ok(Self(None)),
            }
        }
    }

    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }
}

/// The file, or none if there is no such file.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    match File::open(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

/// Reads a file that should be small. One that is not comes back cut short, and so as damaged.
pub fn read_small(file: File) -> io::Result<Vec<u8>> {
    const LARGEST: u64 = 1 << 20;
    let mut bytes = Vec::new();
    file.take(LARGEST).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether `error` is about this one file, so that moving it away would help.
pub fn is_unreadable(error: &io::Error) -> bool {
    matches!(error.kind(), PermissionDenied | IsADirectory)
}

pub fn replace(path: &Path, contents: &[u8], lock: &Lock) -> io::Result<()> {
    // Under the lock one name serves everybody, so a killed process leaves no litter for long.
    let suffix = if lock.is_held() { "new".into() } else { format!("new-{}", process::id()) };
    let draft = with_suffix(path, &suffix);
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(contents)?;
        file.sync_data()?;
        fs::rename(&draft, path)
    });
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

pub fn append(path: &Path, contents: &[u8], lock: &Lock) -> io::Result<()> {
    let mut file = File::options().append(true).create(true).open(path)?;
    let length = file.metadata()?.len();
    let written = file.write_all(contents).and_then(|()| file.sync_data());
    // Without the lock, the new end of the file may hold somebody else's line.
    if written.is_err() && lock.is_held() {
        let _ = file.set_len(length);
    }
    written
}

/// Moves a file to the first free name like `games.jsonl.damaged-1`, and returns that.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|number| with_suffix(path, &format!("damaged-{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err());
    let free = free.ok_or(AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}
