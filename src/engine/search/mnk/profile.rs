//! What a cell's four patterns come to: a kind of threat, and a rough worth.

use std::sync::LazyLock;

use super::patterns::{CellPatterns, FullTable, LinePattern, full_table};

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
#[derive(Clone, Copy)]
pub struct Profile {
    pub threat: Option<ThreatKind>,
    /// Whether the move makes an open three or better.
    pub threatens: bool,
    /// What the cell is worth to the player whose patterns these are, if that player is to move.
    pub attack: i16,
    /// What it is worth to take the cell from that player.
    pub defence: i16,
}

/// What each [`CellPatterns`] comes to, by its bits.
pub struct Profiles {
    pub whole: Vec<Profile>,
    /// Every move looks up dozens of these, so they have a small table of their own.
    pub threats: FullTable<Option<ThreatKind>>,
}

pub static PROFILES: LazyLock<Profiles> = LazyLock::new(|| {
    let whole: Vec<_> = (0..=u16::MAX).map(|bits| Profile::of(CellPatterns(bits))).collect();
    let mut threats = full_table(None);
    for (threat, profile) in threats.iter_mut().zip(&whole) {
        *threat = profile.threat;
    }
    Profiles { whole, threats }
});

impl Profile {
    /// The worths are set by hand. Medium and the lower steps go by them, so new weights for
    /// Expert change neither.
    fn of(patterns: CellPatterns) -> Self {
        /// What each [`LinePattern`] is worth by itself, from `Dead` to `Five`.
        const VALUES: [i16; 15] = [0, 0, 1, 2, 3, 7, 9, 11, 10, 13, 26, 32, 28, 90, 200];
        const PAIR_CAP: i16 = VALUES[LinePattern::WideThree as usize];

        let mut sorted = patterns.patterns();
        sorted.sort_unstable();
        let values = sorted.map(|pattern| VALUES[pattern as usize]);
        let [.., second, best] = values;
        // Two good lines through one cell are worth more than their sum.
        let pair_bonus = best.min(PAIR_CAP) * second.min(PAIR_CAP) / 8;
        let defence = values.iter().sum::<i16>() + pair_bonus;
        Self {
            threat: threat_kind(sorted),
            threatens: sorted[3] >= LinePattern::OpenThree,
            // Making a pattern is worth a quarter more than blocking it.
            attack: defence * 5 / 4,
            defence,
        }
    }
}

fn threat_kind(weakest_first: [LinePattern; 4]) -> Option<ThreatKind> {
    match weakest_first {
        [.., LinePattern::Five] => Some(ThreatKind::Five),
        [.., LinePattern::OpenFour] | [.., LinePattern::Four, LinePattern::Four] => {
            Some(ThreatKind::Double)
        }
        [.., second, LinePattern::Four] if second >= LinePattern::OpenTwo => {
            Some(ThreatKind::StrongFour)
        }
        [.., LinePattern::Four] => Some(ThreatKind::Four),
        _ => None,
    }
}
