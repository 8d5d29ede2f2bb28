//! The network of `engine/search/ultimate/network.rs`, in floating point.

use anyhow::{Context, Result};

use super::{
    layers::{Dense, Tensor, add, relu, relu_backward},
    loss::Loss,
    model::Model,
    targets::{Target, targets},
};
use crate::{
    engine::{
        Position, Random, Symmetry,
        training::ultimate::{Bitboard, CHANNELS, FEATURES, Features, HIDDEN, MOVES, Move},
    },
    train::{game::Game, record::Record},
};

#[derive(Clone)]
pub struct Ultimate {
    embeddings: Vec<[f32; CHANNELS]>,
    hidden: Dense<CHANNELS, HIDDEN>,
    value: Dense<HIDDEN, 1>,
    policy: Dense<CHANNELS, MOVES>,
}

pub struct Sample {
    state: Bitboard,
    best: Option<Move>,
    value: f32,
}

impl Model for Ultimate {
    type Sample = Sample;

    fn zero() -> Self {
        Self {
            embeddings: vec![[0.0; CHANNELS]; FEATURES],
            hidden: Dense::zero(),
            value: Dense::zero(),
            policy: Dense::zero(),
        }
    }

    fn tensors(&mut self) -> Vec<Tensor<'_>> {
        let mut tensors = vec![Tensor::of_terms(self.embeddings.as_flattened_mut(), 0.1)];
        tensors.extend(self.hidden.tensors(2.0));
        tensors.extend(self.value.tensors(1.0));
        tensors.extend(self.policy.tensors(2.0));
        tensors
    }

    /// Each game is turned or mirrored at random, which makes it new to the network.
    fn samples(records: &[Record], random: &mut Random) -> Result<Vec<Sample>> {
        let rules = Game::Ultimate.rules();
        let mut samples = Vec::new();
        for record in records {
            let symmetry = random.pick(&Symmetry::ALL).unwrap_or_default();
            let mut state = Bitboard::of(&Position::new(rules));
            for (turn, target) in record.turns.iter().zip(targets(record)) {
                let cell = symmetry.apply(turn.cell, rules.size());
                let mv = state.moves().find(|mv| mv.cell() == cell);
                let mv = mv.with_context(|| format!("{} is illegal in {record}", turn.cell))?;
                if let Some(Target { value, best }) = target {
                    samples.push(Sample { state, best: best.and(Some(mv)), value });
                }
                state.play(mv);
            }
        }
        Ok(samples)
    }

    fn backward(&self, sample: &Sample, gradient: &mut Self, loss: &mut Loss) {
        let Forward { features, activation, hidden, value } = self.forward(&sample.state);
        let value_slope = loss.of_value(value, sample.value);
        let mut hidden_slopes = [0.0; HIDDEN];
        self.value.backward(&hidden, [(0, value_slope)], &mut gradient.value, &mut hidden_slopes);
        let mut slopes = [0.0; CHANNELS];
        let hidden_slopes = relu_backward(&hidden, hidden_slopes).into_iter().enumerate();
        self.hidden.backward(&activation, hidden_slopes, &mut gradient.hidden, &mut slopes);

        if let Some(best) = sample.state.moves().position(|mv| Some(mv) == sample.best) {
            let moves = sample.state.moves().map(Move::index);
            let logits = self.logits(&sample.state, &activation);
            let move_slopes = moves.zip(loss.of_policy(&logits, best));
            self.policy.backward(&activation, move_slopes, &mut gradient.policy, &mut slopes);
        }

        let slopes = relu_backward(&activation, slopes);
        for feature in features.numbers() {
            add(&mut gradient.embeddings[feature], &slopes);
        }
    }
}

/// What each layer makes of a position.
struct Forward {
    features: Features,
    activation: [f32; CHANNELS],
    hidden: [f32; HIDDEN],
    /// The log-odds of the mover's score.
    value: f32,
}

impl Ultimate {
    fn forward(&self, state: &Bitboard) -> Forward {
        let features = Features::of(state);
        let mut sum = [0.0; CHANNELS];
        for feature in features.numbers() {
            add(&mut sum, &self.embeddings[feature]);
        }
        let activation = relu(sum);
        let hidden = relu(self.hidden.outputs(&activation));
        let value = self.value.output(0, &hidden);
        Forward { features, activation, hidden, value }
    }

    /// One for each legal move.
    fn logits(&self, state: &Bitboard, activation: &[f32; CHANNELS]) -> Vec<f32> {
        state.moves().map(|mv| self.policy.output(mv.index(), activation)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Setup, training::ultimate::Network},
        train::fit::tests::assert_alike,
    };

    #[test]
    fn the_trainer_and_the_engine_make_the_same_of_the_shipped_weights() {
        let weights = Setup::default().ultimate_weights;
        let model = Ultimate::from_file(weights).unwrap();
        let network = Network::read(weights);
        let mut state = Bitboard::of(&Position::new(Game::Ultimate.rules()));
        let mut random = Random::from_seed(1);
        for _ in 0..30 {
            let forward = model.forward(&state);
            let activation = network.activation(&state);
            let logits: Vec<_> = state.moves().map(|mv| network.policy(&activation, mv)).collect();
            assert_alike(&[forward.value], &[network.value(&activation)], 0.05);
            assert_alike(&model.logits(&state, &forward.activation), &logits, 0.05);
            let moves: Vec<_> = state.moves().collect();
            state.play(random.pick(&moves).unwrap());
        }
    }
}
