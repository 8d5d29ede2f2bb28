//! The parts of a small neural network. They work in integers, so that every machine gets the same
//! answer. A sum that overflows wraps round, which can spoil an estimate but never a proof.
//!
//! The vector instructions are chosen at run time, by `dispatch!`. It compiles what it calls once for
//! each set of instructions, but only as far as that is inlined, hence `#[inline(always)]`.

use std::{array, slice};

use fearless_simd::{Simd, i16x32, i32x16, prelude::*};

/// The numbers in one block of a [`Vector`]: as many as the widest instructions take.
pub const LANES: usize = 32;
/// What stands for 1 in an activation, an embedding and a bias.
pub const ACTIVATION_SCALE: i32 = 64;
/// What stands for 1 in the weights of a [`Dense`] layer.
pub const WEIGHT_SCALE: i32 = 1024;
/// The most that is squared, on the scale of an activation. Its square fits in 16 bits.
pub const CLIP: i16 = 176;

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

    pub fn layer<const INPUTS: usize, const OUTPUTS: usize>(&mut self) -> Layer<INPUTS, OUTPUTS> {
        Layer::of(&self.dense(OUTPUTS * LANES))
    }

    pub fn dense<const BLOCKS: usize>(&mut self, outputs: usize) -> Dense<BLOCKS> {
        let weights = self.vectors(outputs);
        let biases = (0..outputs).map(|_| self.number()).collect();
        Dense { weights, biases }
    }
}

/// Aligned, so that no load crosses a cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Block([i16; LANES]);

impl Block {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, numbers: i16x32<S>) {
        numbers.store_array(&mut self.0);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector<const BLOCKS: usize>([Block; BLOCKS]);

impl<const BLOCKS: usize> Vector<BLOCKS> {
    pub const ZERO: Self = Self([Block([0; LANES]); BLOCKS]);

    fn from_fn(mut number: impl FnMut(usize) -> i16) -> Self {
        Self(array::from_fn(|block| Block(array::from_fn(|lane| number(block * LANES + lane)))))
    }

    fn get(&self, index: usize) -> i16 {
        self.0[index / LANES].0[index % LANES]
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, other: &Self) {
        for (block, other) in self.0.iter_mut().zip(&other.0) {
            block.store(block.load(simd) + other.load(simd));
        }
    }

    #[inline(always)]
    pub fn subtract<S: Simd>(&mut self, simd: S, other: &Self) {
        for (block, other) in self.0.iter_mut().zip(&other.0) {
            block.store(block.load(simd) - other.load(simd));
        }
    }

    /// The rectified linear unit, which turns each negative number into 0.
    #[inline(always)]
    pub fn relu<S: Simd>(mut self, simd: S) -> Self {
        for block in &mut self.0 {
            block.store(block.load(simd).max(i16x32::splat(simd, 0)));
        }
        self
    }

    /// The squared clipped ReLU: each number is held between 0 and [`CLIP`], and then squared.
    #[inline(always)]
    pub fn squared_relu<S: Simd>(mut self, simd: S) -> Self {
        let half = i16x32::splat(simd, ACTIVATION_SCALE as i16 / 2);
        for block in &mut self.0 {
            let clipped = block.load(simd).clamp(0, CLIP);
            block.store((clipped * clipped + half) >> ACTIVATION_SCALE.ilog2());
        }
        self
    }

    #[inline(always)]
    pub fn with_halves_swapped(mut self) -> Self {
        const { assert!(BLOCKS.is_multiple_of(2)) };
        for block in 0..BLOCKS / 2 {
            self.0.swap(block, block + BLOCKS / 2);
        }
        self
    }

    #[inline(always)]
    pub fn dot<S: Simd>(&self, simd: S, other: &Self) -> i32 {
        let mut sums = i32x16::splat(simd, 0);
        for (block, other) in self.0.iter().zip(&other.0) {
            sums += block.load(simd).pairwise_dot_product(other.load(simd));
        }
        sums.reduce_sum()
    }
}

/// A fully connected layer whose outputs are wanted one at a time. Its input has `BLOCKS` blocks.
pub struct Dense<const BLOCKS: usize> {
    weights: Vec<Vector<BLOCKS>>,
    biases: Vec<i16>,
}

impl<const BLOCKS: usize> Dense<BLOCKS> {
    /// One of the outputs, on the scale of an activation.
    #[inline(always)]
    pub fn output<S: Simd>(&self, simd: S, index: usize, input: &Vector<BLOCKS>) -> i32 {
        let sum = self.weights[index].dot(simd, input).wrapping_add(WEIGHT_SCALE / 2);
        (sum >> WEIGHT_SCALE.ilog2()) + i32::from(self.biases[index])
    }
}

/// A fully connected layer whose outputs are all wanted at once. The sizes are in blocks.
///
/// Each output is summed in a lane of its own, which saves adding across the lanes for every one.
pub struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// By block of outputs, and then by block of inputs.
    weights: Vec<[Tile; INPUTS]>,
    biases: Vector<OUTPUTS>,
}

/// The weights from a block of inputs to a block of outputs. Each pair of inputs has a block for the
/// first half of the outputs and one for the second. In a block, each output has two lanes, which
/// hold its weights for that pair.
type Tile = [[Block; 2]; LANES / 2];

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    fn of(dense: &Dense<INPUTS>) -> Self {
        let tile = |output_block: usize, input_block: usize| -> Tile {
            let block = |pair: usize, half: usize| {
                let first_output = output_block * LANES + half * LANES / 2;
                let first_input = input_block * LANES + 2 * pair;
                let weight = |lane: usize| {
                    dense.weights[first_output + lane / 2].get(first_input + lane % 2)
                };
                Block(array::from_fn(weight))
            };
            array::from_fn(|pair| [block(pair, 0), block(pair, 1)])
        };
        Self {
            weights: (0..OUTPUTS)
                .map(|output_block| array::from_fn(|input_block| tile(output_block, input_block)))
                .collect(),
            biases: Vector::from_fn(|output| dense.biases[output]),
        }
    }

    /// On the scale of an activation.
    #[inline(always)]
    pub fn outputs<S: Simd>(&self, simd: S, input: &Vector<INPUTS>) -> Vector<OUTPUTS> {
        let mut outputs = self.biases;
        for (output, tiles) in outputs.0.iter_mut().zip(&self.weights) {
            // Starting from a half makes the shift round to the nearest.
            let mut low: i32x16<S> = i32x16::splat(simd, WEIGHT_SCALE / 2);
            let mut high = low;
            for (input, tile) in input.0.iter().zip(tiles) {
                let pairs: i32x16<S> = input.load(simd).bitcast();
                for (&pair, [low_weights, high_weights]) in pairs.as_array().iter().zip(tile) {
                    let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
                    low += pair.pairwise_dot_product(low_weights.load(simd));
                    high += pair.pairwise_dot_product(high_weights.load(simd));
                }
            }
            let shift = WEIGHT_SCALE.ilog2();
            output.store(output.load(simd) + (low >> shift).narrow(high >> shift));
        }
        outputs
    }
}

#[cfg(test)]
mod tests {
    use std::num::Wrapping;

    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::engine::Random;

    /// Every set of instructions that this machine has.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let older = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let older = [None];
        older.into_iter().flatten().chain([Level::baseline(), best]).collect()
    }

    fn plain_dot<const BLOCKS: usize>(one: &Vector<BLOCKS>, other: &Vector<BLOCKS>) -> i32 {
        let product = |index| Wrapping(i32::from(one.get(index)) * i32::from(other.get(index)));
        (0..BLOCKS * LANES).map(product).sum::<Wrapping<i32>>().0
    }

    #[test]
    fn every_set_of_instructions_gives_the_sums_of_plain_arithmetic() {
        let mut random = Random::from_seed(1);
        // The largest numbers overflow every sum.
        for bits in [6, 11, 16] {
            let numbers = (0..10_000).map(|_| random.bits() as i16 >> (16 - bits));
            let file: Vec<u8> = numbers.flat_map(i16::to_le_bytes).collect();
            let mut reader = Reader::new(&file);
            let dense: Dense<4> = reader.dense(2 * LANES);
            let layer: Layer<4, 2> = Layer::of(&dense);
            let [one, other] = reader.vectors::<4>(2)[..] else { unreachable!() };
            let plain_output = |index: usize| {
                let sum = plain_dot(&dense.weights[index], &one).wrapping_add(WEIGHT_SCALE / 2);
                sum.div_euclid(WEIGHT_SCALE) + i32::from(dense.biases[index])
            };
            let plain_square = |index: usize| {
                let clipped = f64::from(one.get(index).clamp(0, CLIP));
                (clipped * clipped / f64::from(ACTIVATION_SCALE)).round() as i16
            };

            for level in levels() {
                let context = format!("{level:?}, {bits} bits");
                let mut sum = one;
                dispatch!(level, simd => sum.add(simd, &other));
                let plain_sum =
                    Vector::from_fn(|index| one.get(index).wrapping_add(other.get(index)));
                assert_eq!(sum, plain_sum, "{context}");
                dispatch!(level, simd => sum.subtract(simd, &other));
                assert_eq!(sum, one, "{context}");

                let relu = dispatch!(level, simd => one.relu(simd));
                assert_eq!(relu, Vector::from_fn(|index| one.get(index).max(0)), "{context}");
                let squared = dispatch!(level, simd => one.squared_relu(simd));
                assert_eq!(squared, Vector::from_fn(plain_square), "{context}");
                let output = dispatch!(level, simd => dense.output(simd, 37, &one));
                assert_eq!(output, plain_output(37), "{context}");
                let outputs = dispatch!(level, simd => layer.outputs(simd, &one));
                assert_eq!(
                    outputs,
                    Vector::from_fn(|index| plain_output(index) as i16),
                    "{context}"
                );
            }
        }
    }
}
