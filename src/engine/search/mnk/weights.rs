//! What patterns are worth: guessed, or fitted to self-play.
//!
//! The evaluation is a sum over the free cells, and a move's priority a sum over both players, of
//! weights for the combination of four patterns that a cell has.

use std::collections::BTreeMap;

use super::patterns::{CellPatterns, Pattern};

/// The evaluation's weights are in this fraction of a point of score.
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
    /// How soon that player should try it.
    pub attack: i16,
    /// How soon the opponent should try it.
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

/// Every combination of four patterns, sorted.
pub fn combinations() -> impl Iterator<Item = CellPatterns> {
    let from = |least: Pattern| Pattern::ALL.into_iter().filter(move |&it| it >= least);
    let pairs = move |least| from(least).flat_map(move |a| from(a).map(move |b| [a, b]));
    pairs(Pattern::Dead)
        .flat_map(move |[a, b]| pairs(b).map(move |[c, d]| CellPatterns::of([a, b, c, d])))
}

impl WeightSet {
    /// Medium and Hard play by these, and fitting starts from them.
    pub fn guessed() -> Self {
        const ALONE: [i16; 15] = [0, 0, 1, 2, 3, 7, 9, 11, 10, 13, 26, 32, 28, 90, 200];
        let guess = |patterns: CellPatterns| {
            let [a, b, c, d] = patterns.patterns().map(|pattern| ALONE[pattern as usize]);
            let defence = a + b + c + d + d.min(32) * c.min(32) / 8;
            let (attack, scale) = (defence * 5 / 4, EVAL_SCALE as i16);
            (
                patterns,
                Weights { moving: attack * scale, waiting: defence * scale, attack, defence },
            )
        };
        Self { cells: combinations().map(guess).collect(), ..Self::default() }
    }

    pub fn fitted() -> Self {
        Self::parse(include_str!("../../../../assets/mnk-weights.txt"))
    }

    /// After the comments: the tempo, the proximities, and four weights for each of
    /// [`combinations`].
    pub fn parse(text: &str) -> Self {
        let words =
            text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        let mut numbers = words.filter_map(|word| word.parse().ok());
        let mut next = || numbers.next().unwrap_or(0);
        Self {
            tempo: next(),
            proximity: [(); 2].map(|()| [(); DISTANCE_CLASSES].map(|()| next())),
            cells: combinations()
                .map(|it| {
                    (
                        it,
                        Weights {
                            moving: next(),
                            waiting: next(),
                            attack: next(),
                            defence: next(),
                        },
                    )
                })
                .collect(),
        }
    }
}
