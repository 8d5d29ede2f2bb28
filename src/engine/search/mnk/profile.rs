//! What a cell's four patterns come to: a kind of threat, and weights.

use std::sync::OnceLock;

use super::{
    cell_set::CellIndex,
    patterns::{CellPatterns, Pattern},
    weights::{DISTANCE_CLASSES, WeightSet, Weights},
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
#[derive(Clone, Copy, Default)]
pub struct Profile {
    pub threat: Option<ThreatKind>,
    /// It makes a four or an open three.
    pub threatens: bool,
    pub weights: Weights,
}

/// A set of weights, laid out for the search.
pub struct Model {
    pub tempo: i32,
    /// For the last move and the one before: what a move's priority gains, by its offset from it.
    pub proximity: [Vec<i16>; 2],
    /// By [`CellPatterns`].
    profiles: Vec<Profile>,
}

impl Model {
    pub fn guessed() -> &'static Self {
        static MODEL: OnceLock<Model> = OnceLock::new();
        MODEL.get_or_init(|| Self::new(&WeightSet::guessed()))
    }

    pub fn fitted() -> &'static Self {
        static MODEL: OnceLock<Model> = OnceLock::new();
        MODEL.get_or_init(|| Self::new(&WeightSet::fitted()))
    }

    pub(super) fn new(weights: &WeightSet) -> Self {
        let mut profiles = vec![Profile::default(); 1 << u16::BITS];
        for (&sorted, &weights) in &weights.cells {
            profiles[usize::from(sorted.0)] = Profile {
                threat: threat_kind(sorted),
                threatens: sorted.patterns()[3] >= Pattern::OpenThree,
                weights,
            };
        }
        let profile = |bits| profiles[usize::from(CellPatterns(bits).sorted().0)];
        let by_offset = |by_class: [i16; DISTANCE_CLASSES]| {
            (0..CellIndex::OFFSETS).map(|offset| by_class[distance_class(offset)]).collect()
        };
        Self {
            tempo: weights.tempo.into(),
            proximity: weights.proximity.map(by_offset),
            profiles: (0..=u16::MAX).map(profile).collect(),
        }
    }

    pub(super) fn get(&self, patterns: CellPatterns) -> &Profile {
        &self.profiles[usize::from(patterns.0)]
    }
}

/// 1 to 4 steps along a line, 5 for a knight's move, and otherwise 0.
pub(super) fn distance_class(offset: usize) -> usize {
    match CellIndex::span(offset) {
        (1, 2) | (2, 1) => 5,
        (across, down) if across.max(down) <= 4 && (across == down || across * down == 0) => {
            across.max(down)
        }
        _ => 0,
    }
}

fn threat_kind(sorted: CellPatterns) -> Option<ThreatKind> {
    match sorted.patterns() {
        [.., Pattern::Five] => Some(ThreatKind::Five),
        [.., Pattern::OpenFour] | [.., Pattern::Four, Pattern::Four] => Some(ThreatKind::Double),
        [.., second, Pattern::Four] if second >= Pattern::OpenTwo => Some(ThreatKind::StrongFour),
        [.., Pattern::Four] => Some(ThreatKind::Four),
        _ => None,
    }
}
