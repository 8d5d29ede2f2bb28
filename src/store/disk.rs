//! File operations that leave the old state or the new, never half of one.

use std::{
    fs::{self, DirBuilder, File, TryLockError},
    io::{
        self,
        ErrorKind::{AlreadyExists, InvalidData, NotADirectory, NotFound, PermissionDenied},
        Read, Write,
    },
    iter,
    path::{Path, PathBuf},
    process, thread,
    time::{Duration, Instant},
};

/// Keeps other copies of the game out while it lives.
///
/// A stopped process can hold the lock for ever, so after a short wait the work goes ahead without
/// it. Renames and appends are atomic anyway; the lock only orders read-then-write steps.
pub enum Lock {
    Held {
        _file: File,
    },
    Busy,
    /// The file system refused to lock.
    Failed(io::Error),
}

impl Lock {
    pub fn acquire(folder: &Path, timeout: Duration) -> io::Result<Self> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        // A file of its own: renaming over a locked file would defeat the lock. Windows cannot
        // lock a file that is open only for appending.
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(folder.join("lock"))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self::Held { _file: file }),
                Err(TryLockError::Error(error)) => return Ok(Self::Failed(error)),
                Err(TryLockError::WouldBlock) if start.elapsed() >= timeout => {
                    return Ok(Self::Busy);
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    fn is_held(&self) -> bool {
        matches!(self, Self::Held { .. })
    }
}

/// The file, or none if there is no such file.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        // Opening a FIFO would wait for ever, and a device may never end.
        Ok(metadata) if !metadata.is_file() => Err(InvalidData.into()),
        _ => match File::open(path) {
            Err(error) if error.kind() == NotFound => Ok(None),
            other => other.map(Some),
        },
    }
}

/// Reads a file that should be small. One that is not comes back cut short, and so as damaged.
pub fn read_small(file: File) -> io::Result<Vec<u8>> {
    const LARGEST: u64 = 8 << 20;
    let mut bytes = Vec::new();
    file.take(LARGEST).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether `error` is about this one file, so that moving it away would help.
pub fn is_unreadable(error: &io::Error) -> bool {
    matches!(error.kind(), PermissionDenied | InvalidData)
}

/// Where symbolic links lead from `path`, whether or not a file is there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}

pub fn replace(path: &Path, contents: &[u8], lock: &Lock) -> io::Result<()> {
    let path = &follow_links(path);
    // Under the lock one name serves everybody, so a killed process leaves no litter for long.
    let suffix = if lock.is_held() { "new".into() } else { format!("new-{}", process::id()) };
    let draft = with_suffix(path, &suffix);
    let _ = fs::remove_file(&draft);
    let written = File::create_new(&draft).and_then(|mut file| {
        file.write_all(contents)?;
        file.sync_data()?;
        fs::rename(&draft, path)
    });
    match written {
        Ok(()) => sync_folder_of(path),
        Err(_) => drop(fs::remove_file(&draft)),
    }
    written
}

pub fn remove(path: &Path) -> io::Result<()> {
    let path = &follow_links(path);
    fs::remove_file(path).map(|()| sync_folder_of(path))
}

pub fn append(path: &Path, contents: &[u8], lock: &Lock) -> io::Result<()> {
    let mut file = File::options().append(true).create(true).open(path)?;
    let length = file.metadata()?.len();
    let written = file.write_all(contents).and_then(|()| file.sync_data());
    match written {
        Ok(()) if length == 0 => sync_folder_of(&follow_links(path)),
        // Without the lock, the new end of the file may hold somebody else's line. Windows
        // cannot shorten a file that is open for appending.
        Err(_) if lock.is_held() => {
            drop(File::options().write(true).open(path).and_then(|file| file.set_len(length)))
        }
        _ => {}
    }
    written
}

/// Makes a new name survive a power cut. Windows and some file systems cannot sync a folder, and
/// the file itself is written by then, so a failure is no error.
fn sync_folder_of(path: &Path) {
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}

/// The first free name like `games.jsonl.damaged-1`.
pub fn damaged_name(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|number| with_suffix(path, &format!("damaged-{number}")));
    Ok(names.find(|name| name.symlink_metadata().is_err()).ok_or(AlreadyExists)?)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}
