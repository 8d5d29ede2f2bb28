//! What the environment says about the terminal and its user.

use std::{
    env,
    io::{self, IsTerminal},
};

use anyhow::{Context, Result};
use rand::{TryRng, rngs::SysRng};
use strum::VariantArray;

use super::args::DisplayOptions;
use crate::{
    engine::Random,
    language::Language,
    text::{self, Charset, Locale, Words},
    widgets::Colours,
};

/// An environment variable. An empty one counts as unset.
fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into())
}

pub fn supports_full_screen() -> bool {
    // The legacy Windows console knows no escape codes, and fails on ratatui's first frame.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable("TERM").as_deref() != Some("dumb")
        && crossterm::terminal::size().is_ok_and(|(columns, rows)| columns > 0 && rows > 0)
}

pub fn colours() -> Colours {
    let term = variable("TERM").unwrap_or_default();
    let colorterm = variable("COLORTERM").unwrap_or_default();
    if variable("NO_COLOR").is_some() {
        Colours::Off
    } else if cfg!(windows) || has_256_colours(&term, &colorterm) {
        // On Windows, any console that gets the full screen has them.
        Colours::Full
    } else {
        Colours::Basic
    }
}

/// Goes by the terminal's name. Terminfo would not do: over ssh it often lacks the entry.
fn has_256_colours(term: &str, colorterm: &str) -> bool {
    const DEPTHS: [&str; 4] = ["256color", "direct", "truecolor", "24bit"];
    const TERMINALS: [&str; 8] =
        ["alacritty", "contour", "foot", "ghostty", "kitty", "rio", "st", "wezterm"];
    let is_sign = |word: &str| DEPTHS.contains(&word) || TERMINALS.contains(&word);
    let has_sign = |name: &str| name.split(['-', '.', '+']).any(is_sign);
    // Under GNU screen, `COLORTERM` is left over from the terminal that started it.
    has_sign(term) || (has_sign(colorterm) && !term.starts_with("screen"))
}

fn locale_name() -> String {
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default()
}

/// Unicode unless the locale or the terminal rules it out. A locale that names no encoding, such
/// as `en_IN`, is usually UTF-8.
pub fn charset() -> Charset {
    let locale = locale_name();
    let is_ascii = match locale.split_once('.') {
        Some((_, encoding)) => !encoding.to_ascii_lowercase().replace('-', "").starts_with("utf8"),
        None => is_posix(&locale),
    };
    // The Linux console's fonts have no half blocks, no star and no Chinese.
    let is_console = variable("TERM").is_some_and(|term| term.starts_with("linux"));
    if is_ascii || is_console { Charset::Ascii } else { Charset::Unicode }
}

/// GNU screen draws box characters two columns wide under a Chinese, Japanese or Korean locale.
fn draws_boxes_wide() -> bool {
    let locale = locale_name();
    variable("STY").is_some() && ["zh_", "ja_", "ko_"].iter().any(|code| locale.starts_with(code))
}

fn is_posix(locale: &str) -> bool {
    ["C", "POSIX"].contains(&locale)
}

/// The first of the user's languages that the game speaks. The C locale ends the list.
fn system_language() -> Option<Language> {
    // The first of these overrides the others, which sys-locale would go on to.
    let locales: Vec<String> =
        match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) {
            Some(locale) => {
                let preferred = variable("LANGUAGE").unwrap_or_default();
                preferred.split(':').map(String::from).chain([locale]).collect()
            }
            None => sys_locale::get_locales().collect(),
        };
    locales
        .iter()
        .take_while(|locale| !is_posix(locale))
        .find_map(|locale| Language::from_code(locale))
}

/// A random number generator, seeded with `seed` or else by the system.
pub fn random(seed: Option<u64>) -> Result<Random> {
    let seed = match seed {
        Some(seed) => seed,
        None => SysRng.try_next_u64().context("cannot get a random seed from the system")?,
    };
    Ok(Random::from_seed(seed))
}

impl DisplayOptions {
    pub fn charset(self) -> Charset {
        if self.ascii { Charset::Ascii } else { charset() }
    }

    /// The characters for boards and boxes. The words may have more.
    pub fn drawing_charset(self) -> Charset {
        if draws_boxes_wide() { Charset::Ascii } else { self.charset() }
    }

    pub fn locale(self) -> Locale {
        Locale { languages: self.languages(), charset: self.charset() }
    }

    /// ASCII means English, unless Chinese is asked for by name: some Chinese terminals draw box
    /// characters twice as wide, and need ASCII for the board alone.
    fn languages(self) -> &'static [Language] {
        let is_pure_ascii =
            self.charset() == Charset::Ascii && self.lang != Some(Language::Chinese);
        if is_pure_ascii { &[Language::English] } else { Language::VARIANTS }
    }

    /// The flag, else the saved choice, else the system's language, else English.
    pub fn language(self, saved: Option<Language>) -> Language {
        let wanted = self.lang.or(saved).or_else(system_language);
        wanted.filter(|language| self.languages().contains(language)).unwrap_or_default()
    }

    pub fn words(self, saved: Option<Language>) -> Words {
        text::words(self.language(saved))
    }
}
