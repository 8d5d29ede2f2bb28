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
    /// The move wins.
    Five,
    /// The move makes an open four or two fours, so the next one wins.
    Double,
    /// The move makes one four, and at least an open two on another line.
    StrongFour,
    /// The move makes one four and little else.
    Four,
}

/// Everything that the search wants to know about a [`CellPatterns`].
#[derive(Clone, Copy, Default)]
pub struct Profile {
    pub threat: Option<ThreatKind>,
    /// Whether the move makes an open three or better.
    pub threatens: bool,
    pub weights: Weights,
}

/// A set of weights, laid out for the search.
pub struct Model {
    pub tempo: i32,
    /// For the last move and the one before: what a move's priority gains, by its offset from it.
    pub proximity: [Vec<i16>; 2],
    /// Indexed by the bits of a [`CellPatterns`], sorted or not.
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
        let mut by_sorted = vec![Profile::default(); 1 << u16::BITS];
        for (&sorted, &weights) in &weights.cells {
            let [.., best] = sorted.patterns();
            let threatens = best >= Pattern::OpenThree;
            let threat = threat_kind(sorted);
            by_sorted[usize::from(sorted.0)] = Profile { threat, threatens, weights };
        }
        let profile = |bits| by_sorted[usize::from(CellPatterns(bits).sorted().0)];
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

/// Sorts an offset between two cells into a class: 1 to 4 for so many steps along a line, and one
/// class each for a knight's move and for the rest.
pub(super) fn distance_class(offset: usize) -> usize {
    const UNRELATED: usize = 0;
    const KNIGHTS_MOVE: usize = 5;
    match CellIndex::span(offset) {
        (1, 2) | (2, 1) => KNIGHTS_MOVE,
        (0, steps @ 1..=4) | (steps @ 1..=4, 0) => steps,
        (steps @ 1..=4, rows) if rows == steps => steps,
        _ => UNRELATED,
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
