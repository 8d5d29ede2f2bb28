//! What patterns are worth: guessed, or fitted to self-play.
//!
//! The evaluation is a sum over the free cells, and a move's priority a sum over both players, of
//! weights for the combination of four patterns that a cell has.

use std::{array, collections::BTreeMap};

use strum::VariantArray;

use super::patterns::{CellPatterns, Pattern};

/// This many units of the evaluation's weights make one point of score.
pub const EVAL_SCALE: i32 = 8;
/// How many classes of distance from an earlier move there are.
pub const DISTANCE_CLASSES: usize = 6;

/// What a free cell is worth to the player whose patterns it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weights {
    /// Its share of the evaluation when that player is to move.
    pub moving: i16,
    /// Its share of the evaluation when the opponent is to move.
    pub waiting: i16,
    /// Its priority as a move for that player.
    pub attack: i16,
    /// Its priority as a move for the opponent.
    pub defence: i16,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct WeightSet {
    /// What having the move is worth, in points of score.
    pub tempo: i16,
    /// Added to a move's priority, by its distance from the last move and from the one before.
    pub proximity: [[i16; DISTANCE_CLASSES]; 2],
    /// By a cell's patterns, sorted.
    pub cells: BTreeMap<CellPatterns, Weights>,
}

/// Every combination of four patterns, each one weakest first.
pub fn combinations() -> Vec<CellPatterns> {
    let at_least = |weakest: Pattern| Pattern::VARIANTS[weakest as usize..].iter().copied();
    let mut all = Vec::new();
    for a in at_least(Pattern::Dead) {
        for b in at_least(a) {
            for c in at_least(b) {
                all.extend(at_least(c).map(|d| CellPatterns::of([a, b, c, d])));
            }
        }
    }
    all
}

impl Weights {
    fn guessed(sorted: CellPatterns) -> Self {
        /// What each [`Pattern`] is worth by itself, from `Dead` to `Five`.
        const VALUES: [i16; 15] = [0, 0, 1, 2, 3, 7, 9, 11, 10, 13, 26, 32, 28, 90, 200];
        const PAIR_CAP: i16 = VALUES[Pattern::WideThree as usize];

        let values = sorted.patterns().map(|pattern| VALUES[pattern as usize]);
        let [.., second, best] = values;
        // Two good lines through one cell are worth more than their sum.
        let pair_bonus = best.min(PAIR_CAP) * second.min(PAIR_CAP) / 8;
        let defence = values.iter().sum::<i16>() + pair_bonus;
        // Making a pattern is worth a quarter more than blocking it.
        let attack = defence * 5 / 4;
        let scale = EVAL_SCALE as i16;
        Self { moving: attack * scale, waiting: defence * scale, attack, defence }
    }
}

impl WeightSet {
    /// Medium and Hard play by these, and fitting starts from them.
    pub fn guessed() -> Self {
        let cells = combinations().into_iter().map(|sorted| (sorted, Weights::guessed(sorted)));
        Self { cells: cells.collect(), ..Self::default() }
    }

    /// Reads the asset. After its comments come the tempo, the proximities, and four weights for
    /// each of [`combinations`].
    pub fn fitted() -> Self {
        let text = include_str!("../../../../assets/mnk-weights.txt");
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let mut numbers = lines.flat_map(str::split_whitespace).flat_map(str::parse);
        let mut next = || numbers.next().unwrap_or(0);

        let tempo = next();
        let proximity = array::from_fn(|_| array::from_fn(|_| next()));
        let mut cells = BTreeMap::new();
        for sorted in combinations() {
            let [moving, waiting, attack, defence] = array::from_fn(|_| next());
            cells.insert(sorted, Weights { moving, waiting, attack, defence });
        }
        Self { tempo, proximity, cells }
    }
}
