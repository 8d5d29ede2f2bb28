//! A transposition table: what is known about positions already searched.

use std::marker::PhantomData;

/// An entry that fits in one word.
pub trait Packed {
    fn pack(self) -> u64;
    fn unpack(bits: u64) -> Self;
}

/// A fixed-size cache by 64-bit key, in which a new entry replaces an old one.
pub struct TranspositionTable<T> {
    // Plain zeroed words, which the system hands out without touching a page that is never used.
    slots: Vec<[u64; 2]>,
    entry: PhantomData<T>,
}

impl<T: Packed> TranspositionTable<T> {
    /// 8 MB. A larger table costs more in page faults than it saves within a second.
    const SLOTS: usize = 1 << 19;

    pub fn new() -> Self {
        Self { slots: vec![[0; 2]; Self::SLOTS], entry: PhantomData }
    }

    pub fn get(&self, key: u64) -> Option<T> {
        let [check, bits] = self.slots[key as usize % Self::SLOTS];
        (check == key | 1).then(|| T::unpack(bits))
    }

    pub fn set(&mut self, key: u64, entry: T) {
        // The low bit tells a used slot from an empty one; the slot's index already checks it.
        self.slots[key as usize % Self::SLOTS] = [key | 1, entry.pack()];
    }
}
