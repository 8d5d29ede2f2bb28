//! What the environment says about the terminal and its user.

use std::{
    env,
    io::{self, IsTerminal},
};

use anyhow::{Context, Result};
use rand::{TryRng, rngs::SysRng};

use super::args::DisplayOptions;
use crate::{
    engine::Random,
    language::Language,
    text::{self, Charset, Locale, Words},
    ui::Colours,
};

fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into())
}

pub fn has_full_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable("TERM").as_deref() != Some("dumb")
}

pub fn colours() -> Colours {
    if variable("NO_COLOR").is_some() { Colours::Off } else { Colours::On }
}

/// With no locale at all, as on Windows and in containers, the terminal is taken to be modern.
pub fn charset_of_locale() -> Charset {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let is_utf8 = |locale: String| locale.to_ascii_lowercase().replace('-', "").contains("utf8");
    if locale.is_none_or(is_utf8) { Charset::Unicode } else { Charset::Ascii }
}

/// The stream for `seed`, or else a fresh one.
pub fn random(seed: Option<u64>) -> Result<Random> {
    let seed = seed.map_or_else(|| SysRng.try_next_u64(), Ok);
    Ok(Random::from_seed(seed.context("cannot get a random seed from the system")?))
}

impl DisplayOptions {
    pub fn charset(self) -> Charset {
        if self.ascii { Charset::Ascii } else { charset_of_locale() }
    }

    pub fn locale(self) -> Locale {
        Locale { languages: self.languages(), charset: self.charset() }
    }

    /// ASCII means English, unless Chinese is asked for by name: some Chinese terminals draw box
    /// characters twice as wide, and need ASCII for the board alone.
    fn languages(self) -> &'static [Language] {
        let is_pure_ascii =
            self.charset() == Charset::Ascii && self.lang != Some(Language::Chinese);
        if is_pure_ascii { &[Language::English] } else { &Language::ALL }
    }

    /// The flag, else the saved choice, else the system's language, else English.
    pub fn language(self, saved: Option<Language>) -> Language {
        let system = || Language::from_code(&sys_locale::get_locale()?);
        let wanted = self.lang.or(saved).or_else(system);
        wanted.filter(|language| self.languages().contains(language)).unwrap_or_default()
    }

    pub fn words(self, saved: Option<Language>) -> Words {
        text::words(self.language(saved))
    }
}
