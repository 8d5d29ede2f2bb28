//! Makes `assets/mnk-weights.txt` from the engine's own games of gomoku:
//!
//! ```sh
//! cargo test --release --lib fit_the_weights -- --ignored --nocapture
//! ```
//!
//! Each generation plays with the weights of the one before, the first with the guessed ones. The
//! evaluation is then fitted to TD(λ) returns by logistic regression, and the move ordering to the
//! moves that were played by softmax regression.

use std::{collections::BTreeMap, fmt::Write, fs, iter, thread};

use super::{
    Model, SearchBoard, Searcher, Situation,
    alpha_beta::POINTS_PER_LOGIT,
    cell_set::CellIndex,
    patterns::{CellPatterns, Pattern},
    profile::distance_class,
    weights::{DISTANCE_CLASSES, EVAL_SCALE, WeightSet, Weights, combinations},
};
use crate::engine::{Analysis, Cell, Limit, Outcome, Position, Random, Shape};

/// The games of each generation, and the nodes for each move of them.
const GENERATIONS: [(u64, u64); 4] = [(600, 2_000), (1_500, 3_000), (3_000, 4_000), (5_000, 6_000)];
/// The λ of TD(λ): how much of a target comes from later in the game.
const LAMBDA: f32 = 0.7;
/// A move's priority is this many times its logit.
const PRIORITY_PER_LOGIT: f32 = 32.0;
const EPOCHS: usize = 6;
const EVALUATION_LEARNING_RATE: f32 = 0.02;
const ORDERING_LEARNING_RATE: f32 = 0.05;
/// A game that lasts this long counts as a draw.
const MAX_PLIES: usize = 100;

struct MoveFeatures {
    own: CellPatterns,
    opposing: CellPatterns,
    /// The classes of distance from the last move and from the one before.
    distances: [usize; 2],
}

/// How many free cells have each combination of patterns.
type Counts = Vec<(CellPatterns, f32)>;

struct Sample {
    own: Counts,
    opposing: Counts,
    /// The one that was played is first.
    moves: Vec<MoveFeatures>,
    /// The mover's expected score.
    target: f32,
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// A position to learn from, unless its move was forced. The target is filled in later.
fn sample(board: &SearchBoard, played: Cell) -> Option<Sample> {
    let moves = match board.situation() {
        Situation::Quiet => board.candidates(),
        Situation::Defend => board.defences(),
        _ => return None,
    };
    let mover = board.to_move;
    let sorted = |cell, mark| CellPatterns::of(board.patterns(cell, mark)).sorted();
    let count = |mark| {
        let mut counts = BTreeMap::new();
        for cell in board.totals.free.iter() {
            *counts.entry(sorted(cell, mark)).or_default() += 1.0;
        }
        counts.into_iter().filter(|&(patterns, _)| is_near_marks(patterns)).collect()
    };
    let recent_moves = [1, 2].map(|plies_ago| board.moves[board.moves.len() - plies_ago]);
    let features = |cell: CellIndex| MoveFeatures {
        own: sorted(cell, mover),
        opposing: sorted(cell, mover.other()),
        distances: recent_moves.map(|earlier| distance_class(cell.offset_from(earlier))),
    };
    let played = CellIndex::of(played);
    let others = moves.iter().filter(|&cell| cell != played);
    let moves = iter::once(played).chain(others).map(features).collect();
    Some(Sample { own: count(mover), opposing: count(mover.other()), moves, target: 0.5 })
}

/// Cells that no mark bears on are worth nothing, so that the weights suit any size of board.
fn is_near_marks(sorted: CellPatterns) -> bool {
    let [.., best] = sorted.patterns();
    best > Pattern::OpenOne
}

/// A few marks at random, in a cluster somewhere on the board.
fn opening(random: &mut Random) -> Position {
    let mut position = Position::new(Shape::GOMOKU.into());
    let mut between = |low: u32, high: u32| low + random.below(high - low + 1);
    let (column, row) = (between(3, 11), between(3, 11));
    let marks = between(3, 7) as usize;
    while position.moves().len() < marks {
        let cell =
            Cell::new(between(column - 3, column + 3) as u8, between(row - 3, row + 3) as u8);
        if position.mark_at(cell).is_none() {
            position.play(cell).unwrap();
        }
    }
    position
}

fn self_play(model: &'static Model, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = Random::from_seed(seed);
    let mut position = opening(&mut random);
    let board = SearchBoard::new(Shape::GOMOKU, &position, model, random.fork());
    let mut searcher = Searcher::new(board);
    let mut turns = Vec::new();
    while position.outcome().is_none() && position.moves().len() < MAX_PLIES {
        let mut moves = searcher.board.ordered_moves();
        searcher.iterative_deepening(&mut moves, &mut Limit::nodes(nodes).start());
        let analysis = Analysis::new(moves);
        let cell = analysis.best().unwrap();
        let estimate = match analysis.value() {
            Some(value) => value.chance() as f32,
            None => sigmoid(searcher.root_score as f32 / POINTS_PER_LOGIT as f32),
        };
        // Once the end is near, any move wins or none helps.
        let is_open = analysis.value().is_none_or(|value| value.plies() > Some(4));
        let sample = if is_open { sample(&searcher.board, cell) } else { None };
        turns.push((sample, estimate));
        searcher.board.place(CellIndex::of(cell));
        position.play(cell).unwrap();
    }

    // Works back from the end. Each target is for the player to move, so it flips at every ply.
    let has_lost = position.outcome() == Some(Outcome::Win(position.to_move().other()));
    let mut target = if has_lost { 0.0 } else { 0.5 };
    let mut samples = Vec::new();
    for (sample, estimate) in turns.into_iter().rev() {
        target = (1.0 - LAMBDA) * estimate + LAMBDA * (1.0 - target);
        if let Some(sample) = sample {
            samples.push(Sample { target, ..sample });
        }
    }
    samples
}

/// A number that is fitted by AdaGrad.
#[derive(Clone, Copy)]
struct Parameter {
    value: f32,
    squared_gradients: f32,
}

impl Default for Parameter {
    fn default() -> Self {
        Self { value: 0.0, squared_gradients: 1.0 }
    }
}

impl Parameter {
    fn descend(&mut self, gradient: f32, rate: f32) {
        self.squared_gradients += gradient * gradient;
        self.value -= rate * gradient / self.squared_gradients.sqrt();
    }
}

/// A weight for every combination of patterns. Each is a sum of terms for the combination, its
/// best single patterns and their pairs, so a rare one still gets a sensible weight.
struct PatternWeights(Vec<Parameter>);

impl Default for PatternWeights {
    fn default() -> Self {
        Self(vec![Parameter::default(); Self::FIRST_PAIR + Self::PATTERNS * Self::PATTERNS])
    }
}

impl PatternWeights {
    const PATTERNS: usize = Pattern::Five as usize + 1;
    // The terms for whole combinations come first, then those for singles, then those for pairs.
    const FIRST_SINGLE: usize = 1 << u16::BITS;
    const FIRST_PAIR: usize = Self::FIRST_SINGLE + Self::PATTERNS;

    fn terms(sorted: CellPatterns) -> [usize; 6] {
        let [_, third, second, best] = sorted.patterns().map(|pattern| pattern as usize);
        let whole = usize::from(sorted.0);
        let single = |pattern| Self::FIRST_SINGLE + pattern;
        let pair = |stronger, weaker| Self::FIRST_PAIR + Self::PATTERNS * stronger + weaker;
        [
            whole,
            single(best),
            single(second),
            pair(best, second),
            pair(best, third),
            pair(second, third),
        ]
    }

    fn weight(&self, sorted: CellPatterns) -> f32 {
        Self::terms(sorted).iter().map(|&term| self.0[term].value).sum()
    }

    fn total(&self, counts: &Counts) -> f32 {
        counts.iter().map(|&(patterns, count)| self.weight(patterns) * count).sum()
    }

    fn descend(&mut self, sorted: CellPatterns, gradient: f32, rate: f32) {
        for term in Self::terms(sorted) {
            self.0[term].descend(gradient, rate);
        }
    }
}

/// A [`WeightSet`] while it is being fitted, in logits.
#[derive(Default)]
struct Trainer {
    tempo: Parameter,
    moving: PatternWeights,
    waiting: PatternWeights,
    proximity: [[Parameter; DISTANCE_CLASSES]; 2],
    attack: PatternWeights,
    defence: PatternWeights,
}

impl Trainer {
    /// One step of gradient descent on the evaluation, which returns its squared error.
    fn fit_evaluation(&mut self, sample: &Sample, rate: f32) -> f32 {
        let logit = self.tempo.value + self.moving.total(&sample.own)
            - self.waiting.total(&sample.opposing);
        let error = sigmoid(logit) - sample.target;
        self.tempo.descend(error, rate);
        for &(patterns, count) in &sample.own {
            self.moving.descend(patterns, error * count, rate);
        }
        for &(patterns, count) in &sample.opposing {
            self.waiting.descend(patterns, -error * count, rate);
        }
        error * error
    }

    /// One step of gradient descent on the move ordering, which returns its cross-entropy.
    fn fit_ordering(&mut self, sample: &Sample, rate: f32) -> f32 {
        let odds_of =
            |&MoveFeatures { own, opposing, distances: [last, before] }: &MoveFeatures| {
                let proximity = self.proximity[0][last].value + self.proximity[1][before].value;
                (self.attack.weight(own) + self.defence.weight(opposing) + proximity).exp()
            };
        let odds: Vec<f32> = sample.moves.iter().map(odds_of).collect();
        let total: f32 = odds.iter().sum();
        for (index, features) in sample.moves.iter().enumerate() {
            let was_played = index == 0;
            let gradient = odds[index] / total - f32::from(was_played);
            self.attack.descend(features.own, gradient, rate);
            self.defence.descend(features.opposing, gradient, rate);
            for (by_class, class) in self.proximity.iter_mut().zip(features.distances) {
                by_class[class].descend(gradient, rate);
            }
        }
        (total / odds[0]).ln()
    }

    /// Rounds the weights to the search's units.
    fn weight_set(&self) -> WeightSet {
        let priority = |logit: f32| (logit * PRIORITY_PER_LOGIT).round() as i16;
        let score = |logit: f32| (logit * (POINTS_PER_LOGIT * EVAL_SCALE) as f32).round() as i16;
        let weights = |sorted| Weights {
            moving: if is_near_marks(sorted) { score(self.moving.weight(sorted)) } else { 0 },
            waiting: if is_near_marks(sorted) { score(self.waiting.weight(sorted)) } else { 0 },
            attack: priority(self.attack.weight(sorted)),
            defence: priority(self.defence.weight(sorted)),
        };
        WeightSet {
            tempo: (self.tempo.value * POINTS_PER_LOGIT as f32) as i16,
            proximity: self.proximity.map(|row| row.map(|parameter| priority(parameter.value))),
            cells: combinations().into_iter().map(|sorted| (sorted, weights(sorted))).collect(),
        }
    }
}

/// A tenth of the samples is held out, to report the errors on.
fn fit(samples: &[Sample]) -> WeightSet {
    let (training, held_out) = samples.split_at(samples.len() * 9 / 10);
    let mut trainer = Trainer::default();
    let mut random = Random::from_seed(0);
    for epoch in 0..EPOCHS {
        let decay = 1.0 - epoch as f32 / EPOCHS as f32;
        for _ in 0..training.len() {
            let sample = &training[random.below(training.len() as u32) as usize];
            trainer.fit_evaluation(sample, EVALUATION_LEARNING_RATE * decay);
            trainer.fit_ordering(sample, ORDERING_LEARNING_RATE * decay);
        }
    }
    // At a rate of zero, a step only measures.
    let errors = held_out.iter().map(|sample| trainer.fit_evaluation(sample, 0.0));
    let error = errors.sum::<f32>() / held_out.len() as f32;
    let entropies = held_out.iter().map(|sample| trainer.fit_ordering(sample, 0.0));
    let entropy = entropies.sum::<f32>() / held_out.len() as f32;
    println!("{} positions: error {error:.4}, cross-entropy {entropy:.3}", samples.len());
    trainer.weight_set()
}

fn asset_text(weights: &WeightSet) -> String {
    let mut text = format!(
        "# Made by src/engine/search/mnk/fitting.rs, and read by weights.rs beside it.\n{}\n",
        weights.tempo
    );
    for row in weights.proximity {
        writeln!(text, "{}", row.map(|bonus| bonus.to_string()).join(" ")).unwrap();
    }
    for sorted in combinations() {
        let Weights { moving, waiting, attack, defence } = weights.cells[&sorted];
        writeln!(text, "{moving} {waiting} {attack} {defence}").unwrap();
    }
    text
}

#[test]
fn the_asset_reads_back_whole() {
    let asset = include_str!("../../../../assets/mnk-weights.txt");
    assert_eq!(asset_text(&WeightSet::fitted()), asset);
}

#[test]
#[ignore = "takes minutes, and rewrites an asset"]
fn fit_the_weights() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mnk-weights.txt");
    let mut weights = WeightSet::guessed();
    let mut samples = Vec::new();
    for (generation, (games, nodes)) in (0_u64..).zip(GENERATIONS) {
        let model: &Model = Box::leak(Box::new(Model::new(&weights)));
        let play_every_other_game = |first: u64| -> Vec<Sample> {
            let seeds = (first..games).step_by(2).map(|game| generation << 32 | game);
            seeds.flat_map(|seed| self_play(model, nodes, seed)).collect()
        };
        // The samples of the generation before are used once more, to have more data.
        let older = samples.len();
        thread::scope(|scope| {
            let odd_games = scope.spawn(|| play_every_other_game(1));
            samples.extend(play_every_other_game(0));
            samples.extend(odd_games.join().unwrap());
        });
        weights = fit(&samples);
        samples.drain(..older);
        fs::write(path, asset_text(&weights)).unwrap();
    }
}
