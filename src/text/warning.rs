//! Putting the store's warnings into words.

use std::path::Path;

use crate::{
    store::StoreWarning,
    text::{Charset, Message},
};

pub fn describe_warning(warning: &StoreWarning, charset: Charset) -> Message {
    let escape = |path: &Path| charset.escape(&path.to_string_lossy());
    match warning {
        StoreWarning::NoHome => Message::NoHome,
        StoreWarning::NotSaving { folder, cause } => {
            Message::NotSaving { path: escape(folder), cause: charset.escape(cause) }
        }
        StoreWarning::SlowDisk => Message::SlowDisk,
        StoreWarning::SetAside(path) => Message::SetAside { path: escape(path) },
        StoreWarning::NewerFile(path) => Message::NewerFile { path: escape(path) },
        StoreWarning::DamagedLines { count, file } => {
            Message::DamagedLines { count: *count, path: escape(file) }
        }
    }
}
