//! The network that judges ultimate's positions and moves, for the player to move.
//!
//! Each fact about a position is a feature with an embedding, and the first layer is their sum.
//! From that come a logit for each move and, by way of one more layer, the value.

use fearless_simd::{Level, Simd, dispatch};

use super::{
    bitboard::{Bitboard, Move},
    features::{FEATURES, Features},
};
use crate::engine::search::network::{ACTIVATION_SCALE, Dense, LANES, Layer, Reader, Vector};

/// A `static`, because the compiler may copy a `const` for each use.
pub static SHIPPED_WEIGHTS: &[u8] = include_bytes!("../../../../assets/ultimate.bin");

/// The numbers in the first layer, and in the one before the value.
pub const CHANNELS: usize = 256;
pub const HIDDEN: usize = 32;
pub const MOVES: usize = 81;

pub type Activation = Vector<{ CHANNELS / LANES }>;

pub struct Network {
    /// The best vector instructions of this machine.
    instructions: Level,
    embeddings: Vec<Activation>,
    hidden: Layer<{ CHANNELS / LANES }, { HIDDEN / LANES }>,
    value: Dense<{ HIDDEN / LANES }>,
    policy: Dense<{ CHANNELS / LANES }>,
}

impl Network {
    pub fn read(file: &[u8]) -> Self {
        let mut reader = Reader::new(file);
        Self {
            instructions: Level::new(),
            embeddings: reader.vectors(FEATURES),
            hidden: reader.layer(),
            value: reader.dense(1),
            policy: reader.dense(MOVES),
        }
    }

    /// The first layer.
    pub fn activation(&self, state: &Bitboard) -> Activation {
        let features = Features::of(state);
        dispatch!(self.instructions, simd => self.sum_embeddings(simd, &features))
    }

    #[inline(always)]
    fn sum_embeddings(&self, simd: impl Simd, features: &Features) -> Activation {
        let mut sum = Activation::ZERO;
        for feature in features.numbers() {
            sum.add(simd, &self.embeddings[feature]);
        }
        sum.relu(simd)
    }

    /// The log-odds of the mover's score.
    pub fn value(&self, activation: &Activation) -> f32 {
        let value = dispatch!(self.instructions, simd => {
            let hidden = self.hidden.outputs(simd, activation).relu(simd);
            self.value.output(simd, 0, &hidden)
        });
        value as f32 / ACTIVATION_SCALE as f32
    }

    /// How likely `mv` is to be best, as a logit to compare with those of the other moves.
    pub fn policy(&self, activation: &Activation, mv: Move) -> f32 {
        let logit =
            dispatch!(self.instructions, simd => self.policy.output(simd, mv.index(), activation));
        logit as f32 / ACTIVATION_SCALE as f32
    }
}
