//! The parts of a small neural network. They work in integers, so that every machine gets the same
//! answer, and sixteen numbers at a time. A sum that overflows wraps round, which can spoil an
//! estimate but never a proof.

use std::{
    array,
    ops::{Add, Sub},
    slice,
};

use wide::{i16x16, i32x8};

/// The numbers in one block of a [`Vector`].
pub const LANES: usize = 16;
/// What stands for 1 in an activation, an embedding and a bias.
pub const ACTIVATION_SCALE: i32 = 64;
/// What stands for 1 in the weights of a [`Dense`] layer.
pub const WEIGHT_SCALE: i32 = 1024;

/// Reads a file of weights, which is 16-bit numbers in little-endian order. It gives zeros once
/// they run out.
pub struct Reader<'a>(slice::Iter<'a, [u8; 2]>);

impl<'a> Reader<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        let (numbers, _odd_byte) = file.as_chunks();
        Self(numbers.iter())
    }

    pub fn number(&mut self) -> i16 {
        self.0.next().copied().map_or(0, i16::from_le_bytes)
    }

    pub fn vectors<const BLOCKS: usize>(&mut self, count: usize) -> Vec<Vector<BLOCKS>> {
        (0..count).map(|_| Vector::from_fn(|_| self.number())).collect()
    }

    pub fn dense<const BLOCKS: usize>(&mut self, outputs: usize) -> Dense<BLOCKS> {
        let weights = self.vectors(outputs);
        let biases = (0..outputs).map(|_| self.number()).collect();
        Dense { weights, biases }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector<const BLOCKS: usize>([i16x16; BLOCKS]);

impl<const BLOCKS: usize> Vector<BLOCKS> {
    pub const ZERO: Self = Self([i16x16::ZERO; BLOCKS]);

    #[inline]
    pub fn from_fn(mut number: impl FnMut(usize) -> i16) -> Self {
        let block = |block| i16x16::new(array::from_fn(|lane| number(block * LANES + lane)));
        Self(array::from_fn(block))
    }

    /// The rectified linear unit, which turns each negative number into 0.
    #[inline]
    pub fn relu(mut self) -> Self {
        for block in 0..BLOCKS {
            self.0[block] = self.0[block].max(i16x16::ZERO);
        }
        self
    }

    #[inline]
    pub fn with_halves_swapped(mut self) -> Self {
        for block in 0..BLOCKS / 2 {
            self.0.swap(block, block + BLOCKS / 2);
        }
        self
    }

    #[inline]
    pub fn dot(&self, other: &Self) -> i32 {
        let mut sums = i32x8::ZERO;
        for block in 0..BLOCKS {
            sums += self.0[block].dot(other.0[block]);
        }
        sums.reduce_add()
    }
}

impl<const BLOCKS: usize> Add<&Self> for Vector<BLOCKS> {
    type Output = Self;

    #[inline]
    fn add(mut self, other: &Self) -> Self {
        for block in 0..BLOCKS {
            self.0[block] += other.0[block];
        }
        self
    }
}

impl<const BLOCKS: usize> Sub<&Self> for Vector<BLOCKS> {
    type Output = Self;

    #[inline]
    fn sub(mut self, other: &Self) -> Self {
        for block in 0..BLOCKS {
            self.0[block] -= other.0[block];
        }
        self
    }
}

/// A fully connected layer, whose input has `BLOCKS` blocks.
pub struct Dense<const BLOCKS: usize> {
    weights: Vec<Vector<BLOCKS>>,
    biases: Vec<i16>,
}

impl<const BLOCKS: usize> Dense<BLOCKS> {
    /// One of the outputs, on the scale of an activation.
    #[inline]
    pub fn output(&self, index: usize, input: &Vector<BLOCKS>) -> i32 {
        (self.weights[index].dot(input) >> WEIGHT_SCALE.ilog2()) + i32::from(self.biases[index])
    }

    #[inline]
    pub fn outputs<const OUTPUT_BLOCKS: usize>(
        &self,
        input: &Vector<BLOCKS>,
    ) -> Vector<OUTPUT_BLOCKS> {
        Vector::from_fn(|index| self.output(index, input) as i16)
    }
}
