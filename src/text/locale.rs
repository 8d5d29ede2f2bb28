//! What this terminal can show.

use super::typography::Charset;
use crate::language::Language;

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
}
