//! What this terminal can show.

use std::path::Path;

use super::{message::Message, typography::Charset};
use crate::{language::Language, store::StoreWarning};

#[derive(Clone, Copy)]
pub struct Locale {
    pub languages: &'static [Language],
    pub charset: Charset,
}

impl Locale {
    /// The language that the menu switches to from `current`, if there is another.
    pub fn other_language(self, current: Language) -> Option<Language> {
        self.languages.iter().copied().find(|&language| language != current)
    }

    /// The message for `warning`, with its paths and causes escaped for this terminal.
    pub fn warning(self, warning: &StoreWarning) -> Message {
        let escape = |path: &Path| self.charset.escape(&path.to_string_lossy());
        match warning {
            StoreWarning::NoHome => Message::NoHome,
            StoreWarning::NotSaving { folder, cause } => {
                Message::NotSaving { path: escape(folder), cause: self.charset.escape(cause) }
            }
            StoreWarning::SlowDisk => Message::SlowDisk,
            StoreWarning::SetAside(path) => Message::SetAside { path: escape(path) },
            StoreWarning::NewerFile(path) => Message::NewerFile { path: escape(path) },
            StoreWarning::DamagedLines { count, too_long, file } => {
                Message::DamagedLines { count: *count, too_long: *too_long, path: escape(file) }
            }
            StoreWarning::NoLock { folder, cause } => {
                Message::NoLock { path: escape(folder), cause: self.charset.escape(cause) }
            }
            StoreWarning::UnknownSetting { key, file } => {
                Message::UnknownSetting { key, path: escape(file) }
            }
            StoreWarning::Replaced(game) => Message::Replaced(game.clone()),
            StoreWarning::Displaced => Message::Displaced,
        }
    }
}
