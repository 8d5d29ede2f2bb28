//! Cells as plain indices, and sets of them as bits.

use std::{array, iter, ops::BitAnd, ops::BitOr, ops::Sub};

use crate::engine::{Cell, Size, cell::Offset};

/// A cell's index on the largest board, which every board shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellIndex(u16);

impl CellIndex {
    pub(super) const COUNT: usize = Size::LARGEST.area();

    /// How many values [`Self::offset_from`] can take.
    pub(super) const OFFSETS: usize = 2 * Self::COUNT;

    pub fn of(cell: Cell) -> Self {
        Self(Size::LARGEST.index(cell) as u16)
    }

    pub fn to_cell(self) -> Cell {
        Size::LARGEST.cell(self.index())
    }

    /// The difference between the two indices, raised so that it is never negative.
    pub(super) fn offset_from(self, other: Self) -> usize {
        Self::COUNT + self.index() - other.index()
    }

    /// How many columns and rows an offset spans, if that is under half the board.
    pub(super) fn span(offset: usize) -> (usize, usize) {
        let length = offset.abs_diff(Self::COUNT);
        let width = usize::from(Size::LARGEST.columns);
        let rows = (length + width / 2) / width;
        (length.abs_diff(rows * width), rows)
    }

    pub(super) fn from_index(index: u16) -> Self {
        Self(index)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The cell `steps` away. The caller knows that it is on the board.
    pub(super) fn shifted(self, (right, down): Offset, steps: u8) -> Self {
        let stride = i16::from(down) * i16::from(Size::LARGEST.columns) + i16::from(right);
        Self(self.0.wrapping_add_signed(stride * i16::from(steps)))
    }
}

const WORD_BITS: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CellIndex::COUNT.div_ceil(WORD_BITS)]);

impl CellSet {
    pub fn single(cell: CellIndex) -> Self {
        let mut set = Self::default();
        set.insert(cell);
        set
    }

    pub fn contains(&self, cell: CellIndex) -> bool {
        self.0[cell.index() / WORD_BITS] & (1 << (cell.index() % WORD_BITS)) != 0
    }

    pub fn insert(&mut self, cell: CellIndex) {
        self.0[cell.index() / WORD_BITS] |= 1 << (cell.index() % WORD_BITS);
    }

    pub fn toggle(&mut self, cell: CellIndex) {
        self.0[cell.index() / WORD_BITS] ^= 1 << (cell.index() % WORD_BITS);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = CellIndex> {
        let mut word = 0;
        let mut bits = self.0[0];
        iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1; // Clears the lowest bit.
            Some(CellIndex((word * WORD_BITS + bit) as u16))
        })
    }
}

impl FromIterator<CellIndex> for CellSet {
    fn from_iter<I: IntoIterator<Item = CellIndex>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}
