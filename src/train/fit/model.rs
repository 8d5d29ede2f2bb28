//! What the trainer needs of a network, and the file that the engine reads it from.

use anyhow::{Result, ensure};

use super::{layers::Tensor, loss::Loss};
use crate::{engine::Random, train::record::Record};

/// A network in floating point. The same type holds a gradient, with a slope for each weight.
pub trait Model: Clone + Send + Sync {
    type Sample: Send + Sync;

    fn zero() -> Self;

    /// All of its numbers, in the order that the engine reads them in.
    fn tensors(&mut self) -> Vec<Tensor<'_>>;

    fn samples(records: &[Record], random: &mut Random) -> Result<Vec<Self::Sample>>;

    /// Adds the sample's loss to `loss`, and its slopes to `gradient`.
    fn backward(&self, sample: &Self::Sample, gradient: &mut Self, loss: &mut Loss);

    fn random(random: &mut Random) -> Self {
        let mut model = Self::zero();
        for tensor in model.tensors() {
            for number in tensor.numbers {
                *number = tensor.spread * (random.below(2001) as f32 / 1000.0 - 1.0);
            }
        }
        model
    }

    /// With each number as the engine will have it.
    fn rounded(&self) -> Self {
        let mut model = self.clone();
        for tensor in model.tensors() {
            for number in tensor.numbers {
                *number = (*number * tensor.scale).round_ties_even() / tensor.scale;
            }
        }
        model
    }

    fn to_file(&self) -> Vec<u8> {
        let mut file = Vec::new();
        for tensor in self.clone().tensors() {
            for number in tensor.numbers {
                file.extend(((*number * tensor.scale).round_ties_even() as i16).to_le_bytes());
            }
        }
        file
    }

    fn from_file(file: &[u8]) -> Result<Self> {
        let mut model = Self::zero();
        let size = model.to_file().len();
        ensure!(file.len() == size, "this game's weights take {size} bytes, not {}", file.len());
        let mut stored = file.as_chunks().0.iter();
        for tensor in model.tensors() {
            for (number, &bytes) in tensor.numbers.iter_mut().zip(&mut stored) {
                *number = f32::from(i16::from_le_bytes(bytes)) / tensor.scale;
            }
        }
        Ok(model)
    }
}
