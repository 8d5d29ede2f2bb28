//! The layers of a network in floating point, with their gradients.

use std::{array, iter::zip};

use crate::engine::training::{ACTIVATION_SCALE, CLIP, WEIGHT_SCALE};

/// How many sums [`dot`] keeps at once.
const LANES: usize = 16;
/// The most that [`squared_relu`] squares.
const MAX_SQUARED: f32 = CLIP as f32 / ACTIVATION_SCALE as f32;

/// Some of a model's numbers, and how they are stored and trained.
pub struct Tensor<'a> {
    pub numbers: &'a mut [f32],
    /// What stands for 1 in the file.
    pub scale: f32,
    /// How far from 0 the numbers may be before training.
    pub spread: f32,
    /// How fast they learn, beside the others.
    pub pace: f32,
}

impl<'a> Tensor<'a> {
    /// Numbers that are added to an activation, such as embeddings.
    pub fn of_terms(numbers: &'a mut [f32], spread: f32) -> Self {
        Self { numbers, scale: ACTIVATION_SCALE as f32, spread, pace: 1.0 }
    }
}

/// A fully connected layer.
#[derive(Clone)]
pub struct Dense<const INPUTS: usize, const OUTPUTS: usize> {
    weights: Vec<[f32; INPUTS]>,
    biases: [f32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Dense<INPUTS, OUTPUTS> {
    pub fn zero() -> Self {
        Self { weights: vec![[0.0; INPUTS]; OUTPUTS], biases: [0.0; OUTPUTS] }
    }

    /// `input_size` is about how large each input is.
    pub fn tensors(&mut self, input_size: f32) -> [Tensor<'_>; 2] {
        let weights = Tensor {
            numbers: self.weights.as_flattened_mut(),
            scale: WEIGHT_SCALE as f32,
            spread: 1.0 / (INPUTS as f32).sqrt() / input_size,
            pace: 0.5 / input_size,
        };
        [weights, Tensor::of_terms(&mut self.biases, 0.0)]
    }

    pub fn output(&self, index: usize, input: &[f32; INPUTS]) -> f32 {
        dot(&self.weights[index], input) + self.biases[index]
    }

    pub fn outputs(&self, input: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        let mut outputs = self.biases;
        for (output, weights) in zip(&mut outputs, &self.weights) {
            *output += dot(weights, input);
        }
        outputs
    }

    /// Given each output's index and slope, adds to this layer's `gradient` and to the slopes of
    /// its input. A slope is how much the loss rises with a number.
    pub fn backward(
        &self,
        input: &[f32; INPUTS],
        output_slopes: impl IntoIterator<Item = (usize, f32)>,
        gradient: &mut Self,
        input_slopes: &mut [f32; INPUTS],
    ) {
        // A ReLU leaves most slopes at 0.
        for (index, slope) in output_slopes.into_iter().filter(|&(_, slope)| slope != 0.0) {
            add_scaled(&mut gradient.weights[index], input, slope);
            gradient.biases[index] += slope;
            add_scaled(input_slopes, &self.weights[index], slope);
        }
    }
}

/// `N` must be a multiple of [`LANES`].
#[inline(always)]
pub fn dot<const N: usize>(first: &[f32; N], second: &[f32; N]) -> f32 {
    // The compiler may not reorder one sum of floats, so each lane has a sum of its own.
    let mut sums = [0.0; LANES];
    for (first, second) in zip(first.as_chunks::<LANES>().0, second.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += first[lane] * second[lane];
        }
    }
    let halves: [f32; LANES / 2] = array::from_fn(|lane| sums[lane] + sums[lane + LANES / 2]);
    let [a, b, c, d]: [f32; LANES / 4] =
        array::from_fn(|lane| halves[lane] + halves[lane + LANES / 4]);
    (a + c) + (b + d)
}

pub fn add_scaled<const N: usize>(sum: &mut [f32; N], term: &[f32; N], factor: f32) {
    for index in 0..N {
        sum[index] += term[index] * factor;
    }
}

pub fn add<const N: usize>(sum: &mut [f32; N], term: &[f32; N]) {
    for index in 0..N {
        sum[index] += term[index];
    }
}

pub fn relu<const N: usize>(mut numbers: [f32; N]) -> [f32; N] {
    for number in &mut numbers {
        *number = if *number > 0.0 { *number } else { 0.0 };
    }
    numbers
}

/// Turns the slopes of a ReLU's `outputs` into those of its inputs.
pub fn relu_backward<const N: usize>(outputs: &[f32; N], mut slopes: [f32; N]) -> [f32; N] {
    for index in 0..N {
        slopes[index] = if outputs[index] > 0.0 { slopes[index] } else { 0.0 };
    }
    slopes
}

pub fn squared_relu<const N: usize>(mut numbers: [f32; N]) -> [f32; N] {
    for number in &mut numbers {
        *number = number.clamp(0.0, MAX_SQUARED).powi(2);
    }
    numbers
}

/// Turns the slopes of a squared ReLU's `outputs` into those of its inputs.
pub fn squared_relu_backward<const N: usize>(outputs: &[f32; N], mut slopes: [f32; N]) -> [f32; N] {
    for index in 0..N {
        let input = outputs[index].sqrt();
        slopes[index] *= if input < MAX_SQUARED { 2.0 * input } else { 0.0 };
    }
    slopes
}
