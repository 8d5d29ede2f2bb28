//! The network that judges ultimate's positions and moves, for the player to move.
//!
//! Each fact about a position is a feature with an embedding, and the first layer is their sum.
//! From that come a logit for each move and, by way of one more layer, the value.

use super::{
    bitboard::{Bitboard, Move},
    features::{FEATURES, Features},
};
use crate::engine::search::network::{ACTIVATION_SCALE, Dense, LANES, Reader, Vector};

/// A `static`, because the compiler may copy a `const` for each use.
pub static SHIPPED_WEIGHTS: &[u8] = include_bytes!("../../../../assets/ultimate.bin");

/// The numbers in the first layer, and in the one before the value.
pub const CHANNELS: usize = 256;
pub const HIDDEN: usize = 32;
pub const MOVES: usize = 81;

pub type Activation = Vector<{ CHANNELS / LANES }>;

pub struct Network {
    embeddings: Vec<Activation>,
    hidden: Dense<{ CHANNELS / LANES }>,
    value: Dense<{ HIDDEN / LANES }>,
    policy: Dense<{ CHANNELS / LANES }>,
}

impl Network {
    pub fn read(file: &[u8]) -> Self {
        let mut reader = Reader::new(file);
        Self {
            embeddings: reader.vectors(FEATURES),
            hidden: reader.dense(HIDDEN),
            value: reader.dense(1),
            policy: reader.dense(MOVES),
        }
    }

    /// The first layer.
    pub fn activation(&self, state: &Bitboard) -> Activation {
        let mut sum = Activation::ZERO;
        for feature in Features::of(state).numbers() {
            sum = sum + &self.embeddings[feature];
        }
        sum.relu()
    }

    /// The log-odds of the mover's score.
    pub fn value(&self, activation: &Activation) -> f32 {
        let hidden = self.hidden.outputs(activation).relu();
        self.value.output(0, &hidden) as f32 / ACTIVATION_SCALE as f32
    }

    /// How likely `mv` is to be best, as a logit to compare with those of the other moves.
    pub fn policy(&self, activation: &Activation, mv: Move) -> f32 {
        self.policy.output(mv.index(), activation) as f32 / ACTIVATION_SCALE as f32
    }
}
