//! What a cell's four patterns come to: a kind of threat, and weights.

use std::sync::OnceLock;

use super::{
    patterns::{CellPatterns, Pattern},
    weights::{self, Weights},
};

/// How forcing a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatKind {
    /// It wins.
    Five,
    /// It makes two threats, so it wins next time.
    Double,
    /// It makes one threat, and builds on another line too.
    StrongFour,
    /// It makes one threat.
    Four,
}

/// Everything that the search wants to know about a [`CellPatterns`].
#[derive(Clone, Copy)]
pub struct Profile {
    pub threat: Option<ThreatKind>,
    pub weights: Weights,
}

/// The profile of every [`CellPatterns`].
pub struct Profiles(Vec<Profile>);

impl Profiles {
    pub fn shared() -> &'static Self {
        static PROFILES: OnceLock<Profiles> = OnceLock::new();
        PROFILES.get_or_init(|| Self((0..=u16::MAX).map(CellPatterns).map(profile).collect()))
    }

    pub fn get(&self, cell_patterns: CellPatterns) -> &Profile {
        &self.0[usize::from(cell_patterns.0)]
    }
}

fn profile(cell_patterns: CellPatterns) -> Profile {
    let mut patterns = cell_patterns.patterns();
    patterns.sort_unstable();
    let threat = match patterns {
        [.., Pattern::Five] => Some(ThreatKind::Five),
        [.., Pattern::OpenFour] | [.., Pattern::Four, Pattern::Four] => Some(ThreatKind::Double),
        [.., second, Pattern::Four] if second >= Pattern::OpenTwo => Some(ThreatKind::StrongFour),
        [.., Pattern::Four] => Some(ThreatKind::Four),
        _ => None,
    };
    Profile { threat, weights: weights::of(patterns) }
}
