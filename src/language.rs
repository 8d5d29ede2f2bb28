//! The languages that the interface speaks.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh")]
    Chinese,
}

impl Language {
    /// The name in flags and saved files.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The language of a code such as `zh`, or of a locale such as `zh_CN.UTF-8`.
    pub fn from_code(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::VARIANTS.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}
