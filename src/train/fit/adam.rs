//! The AdamW optimiser, which sizes each weight's steps by its recent slopes.

use super::model::Model;

/// How much of the mean slope, and of the mean squared slope, lasts from one step to the next.
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// How strongly each weight is drawn towards 0.
const WEIGHT_DECAY: f32 = 0.02;
/// Keeps the steps of a weight that is hardly ever used small.
const EPSILON: f32 = 1e-3;

pub struct Adam<M> {
    means: M,
    squares: M,
    steps: i32,
}

impl<M: Model> Adam<M> {
    pub fn new() -> Self {
        Self { means: M::zero(), squares: M::zero(), steps: 0 }
    }

    pub fn step(&mut self, model: &mut M, gradient: &mut M, rate: f32) {
        self.steps += 1;
        // The means start at 0, so the first few are too small.
        let mean_share = 1.0 - MEAN_DECAY.powi(self.steps);
        let square_share = 1.0 - SQUARE_DECAY.powi(self.steps);

        let moments = self.means.tensors().into_iter().zip(self.squares.tensors());
        let tensors = model.tensors().into_iter().zip(gradient.tensors());
        for ((weights, slopes), (means, squares)) in tensors.zip(moments) {
            let moments = means.numbers.iter_mut().zip(squares.numbers);
            let numbers = weights.numbers.iter_mut().zip(slopes.numbers);
            for ((weight, slope), (mean, square)) in numbers.zip(moments) {
                // The tiny terms keep a mean from decaying to a subnormal number, which is slow.
                *mean += (1.0 - MEAN_DECAY) * (*slope - *mean) + 1e-20;
                *square += (1.0 - SQUARE_DECAY) * (*slope * *slope - *square) + 1e-20;
                let direction = *mean / mean_share / ((*square / square_share).sqrt() + EPSILON);
                *weight -= rate * (weights.pace * direction + WEIGHT_DECAY * *weight);
            }
        }
    }
}
