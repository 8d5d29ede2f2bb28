//! The random source.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// A chance out of a hundred.
#[derive(Clone, Copy)]
pub(super) struct Percent(pub u32);

/// A seeded random stream that is the same on every platform.
// A wrapper, so that the version of `rand` is no part of the public interface.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream that `seed` names.
    pub fn from_seed(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A separate stream, so that work on another thread cannot disturb this one.
    pub(crate) fn fork(&mut self) -> Self {
        Self::from_seed(self.bits())
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.random()
    }

    /// A number in `0..bound`, or 0 if that range is empty.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound.max(1))
    }

    pub(super) fn happens(&mut self, Percent(chance): Percent) -> bool {
        self.below(100) < chance
    }

    #[cfg(any(test, feature = "train"))]
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        rand::seq::SliceRandom::shuffle(items, &mut self.0);
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.0).copied()
    }
}
