//! The network of `engine/search/mnk/network.rs`, in floating point.

use std::array;

use anyhow::Result;

use super::{
    layers::{
        Dense, Tensor, add, add_scaled, dot, relu, relu_backward, squared_relu,
        squared_relu_backward,
    },
    loss::Loss,
    model::Model,
    targets::{Target, targets},
};
use crate::{
    engine::{
        Position, Random,
        training::gomoku::{
            CHANNELS, CellSample, DISTANCE_CLASSES, EMBEDDINGS, Embeddings, HIDDEN, REGIONS,
            Sampler, region_of,
        },
    },
    train::{game::Game, record::Record},
};

/// One sample in this many trains the embeddings that lines of other lengths use.
const SAMPLES_PER_COARSE_SAMPLE: u32 = 16;
/// About how large a number in a sum over cells or regions is.
const SUM_SIZE: f32 = 4.0;

type Activation = [f32; CHANNELS];
type Hidden = [f32; HIDDEN];

#[derive(Clone)]
pub struct Gomoku {
    embeddings: Vec<Activation>,
    region: Dense<CHANNELS, HIDDEN>,
    hidden: Dense<HIDDEN, HIDDEN>,
    value: Dense<HIDDEN, 1>,
    policy: Dense<HIDDEN, CHANNELS>,
    region_policy: Dense<HIDDEN, CHANNELS>,
    proximity: [[f32; DISTANCE_CLASSES]; 2],
}

pub struct Sample {
    /// The moves come first.
    cells: Vec<CellSample>,
    /// How many moves there are, and which of them is to be learned, if any.
    moves: usize,
    best: Option<usize>,
    value: f32,
}

impl Sample {
    fn new(cells: Vec<CellSample>, target: &Target) -> Self {
        let (mut cells, others): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|cell| cell.distances.is_some());
        let best = cells.iter().position(|cell| Some(cell.cell) == target.best);
        let moves = cells.len();
        cells.extend(others);
        Self { cells, moves, best, value: target.value }
    }
}

impl Model for Gomoku {
    type Sample = Sample;

    fn zero() -> Self {
        Self {
            embeddings: vec![[0.0; CHANNELS]; EMBEDDINGS],
            region: Dense::zero(),
            hidden: Dense::zero(),
            value: Dense::zero(),
            policy: Dense::zero(),
            region_policy: Dense::zero(),
            proximity: Default::default(),
        }
    }

    fn tensors(&mut self) -> Vec<Tensor<'_>> {
        let mut tensors = vec![Tensor::of_terms(self.embeddings.as_flattened_mut(), 0.1)];
        tensors.extend(self.region.tensors(SUM_SIZE));
        tensors.extend(self.hidden.tensors(SUM_SIZE));
        tensors.extend(self.value.tensors(1.0));
        tensors.extend(self.policy.tensors(1.0));
        tensors.extend(self.region_policy.tensors(SUM_SIZE));
        tensors.push(Tensor::of_terms(self.proximity.as_flattened_mut(), 0.0));
        tensors
    }

    fn samples(records: &[Record], random: &mut Random) -> Result<Vec<Sample>> {
        let mut sampler = Sampler::gomoku();
        let mut samples = Vec::new();
        for record in records {
            let mut position = Position::new(Game::Gomoku.rules());
            for (turn, target) in record.turns.iter().zip(targets(record)) {
                let is_coarse = random.below(SAMPLES_PER_COARSE_SAMPLE) == 0;
                let kind = if is_coarse { Embeddings::Coarse } else { Embeddings::Fine };
                if let Some(target) = target
                    && let Some(cells) = sampler.cells(&position, kind)
                {
                    samples.push(Sample::new(cells, &target));
                }
                position.play(turn.cell)?;
            }
        }
        Ok(samples)
    }

    fn backward(&self, sample: &Sample, gradient: &mut Self, loss: &mut Loss) {
        let forward = self.forward(sample);
        let value_slope = loss.of_value(forward.value, sample.value);
        let move_slopes =
            sample.best.map_or(Vec::new(), |best| loss.of_policy(&forward.logits, best));

        let mut move_weight_slopes = [[0.0; CHANNELS]; REGIONS];
        let cells = || sample.cells.iter().zip(&forward.activations);
        for ((cell, activation), &slope) in cells().zip(&move_slopes) {
            add_scaled(&mut move_weight_slopes[region_of(cell.cell)], activation, slope);
            for (by_class, class) in gradient.proximity.iter_mut().zip(distances(cell)) {
                by_class[class] += slope;
            }
        }
        let pooled_slopes =
            self.backward_to_pooled(&forward, value_slope, &move_weight_slopes, gradient);

        for (index, (cell, activation)) in cells().enumerate() {
            let region = region_of(cell.cell);
            let mut slopes = if cell.is_pooled { pooled_slopes[region] } else { [0.0; CHANNELS] };
            if let Some(&slope) = move_slopes.get(index) {
                add_scaled(&mut slopes, &forward.move_weights[region], slope);
            }
            gradient.add_to_embeddings(cell, squared_relu_backward(activation, slopes));
        }
    }
}

/// What each layer makes of a sample.
struct Forward {
    /// By the sample's cells.
    activations: Vec<Activation>,
    pooled: [Activation; REGIONS],
    features: [Hidden; REGIONS],
    feature_sum: Hidden,
    hidden: Hidden,
    move_weights: [Activation; REGIONS],
    /// The log-odds that the mover wins.
    value: f32,
    /// By the sample's moves.
    logits: Vec<f32>,
}

impl Gomoku {
    fn forward(&self, sample: &Sample) -> Forward {
        let activations: Vec<_> = sample.cells.iter().map(|cell| self.activation(cell)).collect();
        let mut pooled = [[0.0; CHANNELS]; REGIONS];
        let mut has_pooled_cell = [false; REGIONS];
        for (cell, activation) in sample.cells.iter().zip(&activations) {
            if cell.is_pooled {
                add(&mut pooled[region_of(cell.cell)], activation);
                has_pooled_cell[region_of(cell.cell)] = true;
            }
        }
        let mut features = [[0.0; HIDDEN]; REGIONS];
        for region in (0..REGIONS).filter(|&region| has_pooled_cell[region]) {
            features[region] = relu(self.region.outputs(&pooled[region]));
        }
        let mut feature_sum = [0.0; HIDDEN];
        for features in &features {
            add(&mut feature_sum, features);
        }
        let hidden = relu(self.hidden.outputs(&feature_sum));
        let value = self.value.output(0, &hidden);

        let moves = &sample.cells[..sample.moves];
        let mut has_move = [false; REGIONS];
        for cell in moves {
            has_move[region_of(cell.cell)] = true;
        }
        let mut move_weights = [self.policy.outputs(&hidden); REGIONS];
        for region in (0..REGIONS).filter(|&region| has_move[region]) {
            add(&mut move_weights[region], &self.region_policy.outputs(&features[region]));
        }
        let logit = |(cell, activation): (&CellSample, _)| {
            dot(&move_weights[region_of(cell.cell)], activation) + self.proximity(cell)
        };
        let logits = moves.iter().zip(&activations).map(logit).collect();
        Forward { activations, pooled, features, feature_sum, hidden, move_weights, value, logits }
    }

    /// Goes back through the dense layers, and returns the slopes of each region's pooled sum.
    fn backward_to_pooled(
        &self,
        forward: &Forward,
        value_slope: f32,
        move_weight_slopes: &[Activation; REGIONS],
        gradient: &mut Self,
    ) -> [Activation; REGIONS] {
        let Forward { pooled, features, feature_sum, hidden, .. } = forward;
        let mut shared_weight_slopes = [0.0; CHANNELS];
        for slopes in move_weight_slopes {
            add(&mut shared_weight_slopes, slopes);
        }
        let mut hidden_slopes = [0.0; HIDDEN];
        let slopes = shared_weight_slopes.into_iter().enumerate();
        self.policy.backward(hidden, slopes, &mut gradient.policy, &mut hidden_slopes);
        self.value.backward(hidden, [(0, value_slope)], &mut gradient.value, &mut hidden_slopes);
        let mut sum_slopes = [0.0; HIDDEN];
        let slopes = relu_backward(hidden, hidden_slopes).into_iter().enumerate();
        self.hidden.backward(feature_sum, slopes, &mut gradient.hidden, &mut sum_slopes);

        array::from_fn(|region| {
            let features = &features[region];
            let mut feature_slopes = sum_slopes;
            let slopes = move_weight_slopes[region].into_iter().enumerate();
            self.region_policy.backward(
                features,
                slopes,
                &mut gradient.region_policy,
                &mut feature_slopes,
            );
            let mut pooled_slopes = [0.0; CHANNELS];
            let slopes = relu_backward(features, feature_slopes).into_iter().enumerate();
            self.region.backward(&pooled[region], slopes, &mut gradient.region, &mut pooled_slopes);
            pooled_slopes
        })
    }

    fn activation(&self, cell: &CellSample) -> Activation {
        let embedding = |line: u16| &self.embeddings[usize::from(line)];
        let [own, opposing] = cell.embeddings.map(|lines| lines.map(embedding));
        let total = |[a, b, c, d]: [&Activation; 4], at: usize| a[at] + b[at] + c[at] + d[at];
        // The opponent's halves are swapped within the sum, which saves a pass over them.
        let mut sum = [0.0; CHANNELS];
        for first in 0..CHANNELS / 2 {
            let second = first + CHANNELS / 2;
            sum[first] = total(own, first) + total(opposing, second);
            sum[second] = total(own, second) + total(opposing, first);
        }
        squared_relu(sum)
    }

    fn add_to_embeddings(&mut self, cell: &CellSample, slopes: Activation) {
        let [own, opposing] = cell.embeddings;
        for embedding in own {
            add(&mut self.embeddings[usize::from(embedding)], &slopes);
        }
        let slopes = with_halves_swapped(slopes);
        for embedding in opposing {
            add(&mut self.embeddings[usize::from(embedding)], &slopes);
        }
    }

    fn proximity(&self, cell: &CellSample) -> f32 {
        let [last, before_last] = distances(cell);
        self.proximity[0][last] + self.proximity[1][before_last]
    }
}

fn distances(cell: &CellSample) -> [usize; 2] {
    cell.distances.unwrap_or_default().map(usize::from)
}

fn with_halves_swapped(mut activation: Activation) -> Activation {
    let (first, second) = activation.split_at_mut(CHANNELS / 2);
    first.swap_with_slice(second);
    activation
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Setup, testing::position},
        train::fit::tests::assert_alike,
    };

    #[test]
    fn the_trainer_and_the_engine_make_the_same_of_the_shipped_weights() {
        let weights = Setup::default().mnk_weights;
        let model = Gomoku::from_file(weights).unwrap();
        let mut sampler = Sampler::gomoku();
        let game = position("gomoku", "h8 h7 i9 g7 i7 i8 j9 g6 f5 k9 a1 g9 g8 o15");
        let mut compared = 0;
        for ply in 0..=game.moves().len() {
            let Some(cells) = sampler.cells(&game.at_ply(ply), Embeddings::Fine) else { continue };
            let sample = Sample::new(cells, &Target { value: 0.5, best: None });
            let moves: Vec<_> = sample.cells[..sample.moves].iter().map(|cell| cell.cell).collect();
            let (value, logits) = sampler.engines_outputs(weights, &moves);
            let forward = model.forward(&sample);
            assert_alike(&[forward.value], &[value], 0.05);
            // The weights of the moves are outputs too, and their rounding adds up.
            assert_alike(&forward.logits, &logits, 0.3);
            compared += 1;
        }
        assert!(compared >= 8, "{compared}");
    }
}
