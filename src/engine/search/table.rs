//! A transposition table: what is known about positions already searched.

use std::marker::PhantomData;

/// An entry that fits in one word.
pub trait Packed {
    fn pack(self) -> u64;
    fn unpack(bits: u64) -> Self;
}

/// A slot holds a key with this bit set, which tells it from an empty slot. No part of the key is
/// lost, because its low bits choose the slot.
const OCCUPIED: u64 = 1;

/// A fixed-size cache by 64-bit key, in which a new entry replaces an old one.
pub struct TranspositionTable<T> {
    /// A key and a packed entry each. They are plain zeroed words, so the system need not supply
    /// a page of them until it is used.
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
        let [stored_key, bits] = self.slots[key as usize % Self::SLOTS];
        (stored_key == key | OCCUPIED).then(|| T::unpack(bits))
    }

    pub fn set(&mut self, key: u64, entry: T) {
        self.slots[key as usize % Self::SLOTS] = [key | OCCUPIED, entry.pack()];
    }
}
