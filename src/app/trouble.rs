//! Putting the store's troubles into words.

use std::path::Path;

use crate::{
    store::Trouble,
    text::{Charset, Message},
};

pub fn describe_trouble(trouble: &Trouble, charset: Charset) -> Message {
    let tame = |path: &Path| charset.tame(&path.to_string_lossy());
    match trouble {
        Trouble::NoHome => Message::NoHome,
        Trouble::NotSaving { folder, cause } => {
            Message::NotSaving { path: tame(folder), cause: charset.tame(cause) }
        }
        Trouble::SlowDisk => Message::SlowDisk,
        Trouble::SetAside(path) => Message::SetAside { path: tame(path) },
        Trouble::NewerFile(path) => Message::NewerFile { path: tame(path) },
        Trouble::DamagedLines { count, file } => {
            Message::DamagedLines { count: *count, path: tame(file) }
        }
    }
}
