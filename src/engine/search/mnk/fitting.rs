//! Makes `assets/mnk-weights.txt` from the engine's own games of gomoku:
//!
//! ```sh
//! cargo test --release --lib fit_the_weights -- --ignored --nocapture
//! ```
//!
//! Each generation plays with the weights of the one before, the first with the guessed ones. The
//! evaluation is then fitted to TD(λ) returns by logistic regression, and the move ordering to the
//! moves that were played by softmax regression.

use std::{collections::BTreeMap, fmt::Write, fs, thread};

use super::{
    Model, SearchBoard, Searcher, Situation,
    alpha_beta::POINTS_PER_LOGIT,
    cell_set::CellIndex,
    patterns::{CellPatterns, Pattern},
    profile::distance_class,
    weights::{DISTANCE_CLASSES, EVAL_SCALE, WeightSet, Weights, combinations},
};
use crate::engine::{Analysis, Cell, Limit, Mark, Outcome, Position, Random, Shape};

/// The games of each generation, and the nodes for each move of them.
const GENERATIONS: [(u64, u64); 4] = [(600, 2_000), (1_500, 3_000), (3_000, 4_000), (5_000, 6_000)];
const LAMBDA: f32 = 0.7;
/// A move's priority is this many times its logit.
const PRIORITY_PER_LOGIT: f32 = 32.0;
const EPOCHS: usize = 6;

/// The features of a move: the mover's patterns, the opponent's, and two classes of distance.
type Move = (CellPatterns, CellPatterns, [usize; 2]);

struct Sample {
    /// How many free cells have each combination, for the mover and for the opponent.
    counts: [Vec<(CellPatterns, f32)>; 2],
    /// The one that was played is first.
    moves: Vec<Move>,
    /// The mover's expected score.
    target: f32,
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn sample(board: &SearchBoard, played: Cell) -> Option<Sample> {
    let moves = match board.situation() {
        Situation::Quiet => board.candidates(),
        Situation::Defend => board.defences(),
        _ => return None,
    };
    let of = |cell, mark| CellPatterns::of(board.patterns(cell, mark)).sorted();
    let players = [board.to_move, board.to_move.other()];
    let counts = players.map(|mark| {
        let mut counts = BTreeMap::new();
        board.totals.free.iter().for_each(|cell| *counts.entry(of(cell, mark)).or_default() += 1.0);
        counts.into_iter().filter(|&(patterns, _)| is_near_stones(patterns)).collect()
    });
    let features = |cell: CellIndex| {
        let class = |back| distance_class(cell.offset_from(board.moves[board.moves.len() - back]));
        (of(cell, players[0]), of(cell, players[1]), [class(1), class(2)])
    };
    let others = moves.iter().filter(|cell| cell.to_cell() != played);
    let moves = [CellIndex::of(played)].into_iter().chain(others).map(features).collect();
    Some(Sample { counts, moves, target: 0.5 })
}

/// Cells that no stone bears on are worth nothing, so that the weights suit any size of board.
fn is_near_stones(sorted: CellPatterns) -> bool {
    sorted.patterns()[3] > Pattern::OpenOne
}

/// A few stones at random, somewhere on the board.
fn opening(random: &mut Random) -> Position {
    let mut position = Position::new(Shape::GOMOKU.into());
    let mut near = |centre: u32, reach: u32| centre - reach + random.below(2 * reach + 1);
    let (column, row, stones) = (near(7, 4), near(7, 4), near(5, 2));
    while position.moves().len() < stones as usize {
        let _ = position.play(Cell::new(near(column, 3) as u8, near(row, 3) as u8));
    }
    position
}

fn play(model: &'static Model, nodes: u64, seed: u64) -> Vec<Sample> {
    let random = &mut Random::from_seed(seed);
    let mut position = opening(random);
    let mut searcher =
        Searcher::new(SearchBoard::new(Shape::GOMOKU, &position, model, random.fork()));
    let mut steps = Vec::new();
    while position.outcome().is_none() && position.moves().len() < 100 {
        let mut moves = searcher.board.ordered_moves();
        searcher.iterative_deepening(&mut moves, u8::MAX, &mut Limit::nodes(nodes).start());
        let analysis = Analysis::new(moves);
        let (cell, value) = (analysis.best().unwrap(), analysis.value());
        let estimate = sigmoid(searcher.root_score as f32 / POINTS_PER_LOGIT as f32);
        let estimate = value.map_or(estimate, |value| value.chance() as f32);
        // Once the end is near, any move wins or none helps.
        let is_open = value.is_none_or(|value| value.plies() > Some(4));
        steps.push((sample(&searcher.board, cell).filter(|_| is_open), estimate));
        searcher.board.place(CellIndex::of(cell));
        position.play(cell).unwrap();
    }
    let is_won = position.outcome() == Some(Outcome::Win(Mark::other(position.to_move())));
    let mut later = if is_won { 0.0 } else { 0.5 };
    let with_target = |(sample, estimate): (Option<Sample>, f32)| {
        later = (1.0 - LAMBDA) * estimate + LAMBDA * (1.0 - later);
        Some(Sample { target: later, ..sample? })
    };
    steps.into_iter().rev().filter_map(with_target).collect()
}

/// Parameters that are fitted by AdaGrad. A combination's weight is the sum of terms for its
/// single patterns, its pairs and itself, so a rare one still gets a sensible weight.
struct Parameters {
    values: Vec<f32>,
    squares: Vec<f32>,
}

const SINGLES: usize = 1 << 16;
const PAIRS: usize = SINGLES + 16;
const EXTRA: usize = PAIRS + 256;

impl Parameters {
    fn new() -> Self {
        Self {
            values: vec![0.0; EXTRA + 2 * DISTANCE_CLASSES],
            squares: vec![1.0; EXTRA + 2 * DISTANCE_CLASSES],
        }
    }

    fn terms(sorted: CellPatterns) -> [usize; 6] {
        let [_, b, c, d] = sorted.patterns().map(|pattern| pattern as usize);
        [
            sorted.0.into(),
            SINGLES + d,
            SINGLES + c,
            PAIRS + 16 * d + c,
            PAIRS + 16 * d + b,
            PAIRS + 16 * c + b,
        ]
    }

    fn weight(&self, sorted: CellPatterns) -> f32 {
        Self::terms(sorted).iter().map(|&term| self.values[term]).sum()
    }

    fn descend(&mut self, term: usize, gradient: f32, rate: f32) {
        self.squares[term] += gradient * gradient;
        self.values[term] -= rate * gradient / self.squares[term].sqrt();
    }

    fn descend_all(&mut self, sorted: CellPatterns, gradient: f32, rate: f32) {
        Self::terms(sorted).into_iter().for_each(|term| self.descend(term, gradient, rate));
    }
}

/// One step on the evaluation, which returns its squared error.
fn fit_evaluation([moving, waiting]: &mut [Parameters; 2], sample: &Sample, rate: f32) -> f32 {
    let sum = |side: &Parameters, counts: &[(CellPatterns, f32)]| -> f32 {
        counts.iter().map(|&(patterns, count)| side.weight(patterns) * count).sum()
    };
    let [own, opposing] = &sample.counts;
    let error =
        sigmoid(moving.values[EXTRA] + sum(moving, own) - sum(waiting, opposing)) - sample.target;
    moving.descend(EXTRA, error, rate);
    own.iter().for_each(|&(patterns, count)| moving.descend_all(patterns, error * count, rate));
    opposing
        .iter()
        .for_each(|&(patterns, count)| waiting.descend_all(patterns, -error * count, rate));
    error * error
}

/// One step on the move ordering, which returns its cross-entropy.
fn fit_ordering([attack, defence]: &mut [Parameters; 2], sample: &Sample, rate: f32) -> f32 {
    let odds = |&(own, opposing, [last, before]): &Move| {
        let proximity =
            attack.values[EXTRA + last] + attack.values[EXTRA + DISTANCE_CLASSES + before];
        (attack.weight(own) + defence.weight(opposing) + proximity).exp()
    };
    let odds: Vec<f32> = sample.moves.iter().map(odds).collect();
    let total: f32 = odds.iter().sum();
    for (index, &(own, opposing, [last, before])) in sample.moves.iter().enumerate() {
        let gradient = odds[index] / total - f32::from(index == 0);
        attack.descend_all(own, gradient, rate);
        defence.descend_all(opposing, gradient, rate);
        attack.descend(EXTRA + last, gradient, rate);
        attack.descend(EXTRA + DISTANCE_CLASSES + before, gradient, rate);
    }
    (total / odds[0]).ln()
}

/// A tenth of the samples is held out, to report the errors on.
fn fit(samples: &[Sample]) -> WeightSet {
    let (training, held_out) = samples.split_at(samples.len() * 9 / 10);
    let [mut evaluation, mut ordering] = [(); 2].map(|()| [Parameters::new(), Parameters::new()]);
    let random = &mut Random::from_seed(0);
    for epoch in 0..EPOCHS {
        let pace = 1.0 - epoch as f32 / EPOCHS as f32;
        for _ in training {
            let sample = &training[random.below(training.len() as u32) as usize];
            fit_evaluation(&mut evaluation, sample, 0.02 * pace);
            fit_ordering(&mut ordering, sample, 0.05 * pace);
        }
    }
    let count = held_out.len() as f32;
    let error: f32 = held_out.iter().map(|it| fit_evaluation(&mut evaluation, it, 0.0)).sum();
    let entropy: f32 = held_out.iter().map(|it| fit_ordering(&mut ordering, it, 0.0)).sum();
    println!(
        "{} positions: error {:.4}, cross-entropy {:.3}",
        samples.len(),
        error / count,
        entropy / count
    );

    let priority = |logit: f32| (logit * PRIORITY_PER_LOGIT).round() as i16;
    let weights = |sorted: CellPatterns| {
        let scale = f32::from(is_near_stones(sorted)) * (POINTS_PER_LOGIT * EVAL_SCALE) as f32;
        let [moving, waiting] =
            evaluation.each_ref().map(|it| (it.weight(sorted) * scale).round() as i16);
        let [attack, defence] = ordering.each_ref().map(|it| priority(it.weight(sorted)));
        (sorted, Weights { moving, waiting, attack, defence })
    };
    let proximity = |back: usize| {
        std::array::from_fn(|class| {
            priority(ordering[0].values[EXTRA + back * DISTANCE_CLASSES + class])
        })
    };
    WeightSet {
        tempo: (evaluation[0].values[EXTRA] * POINTS_PER_LOGIT as f32) as i16,
        proximity: [0, 1].map(proximity),
        cells: combinations().map(weights).collect(),
    }
}

fn text(weights: &WeightSet) -> String {
    let mut text = format!(
        "# Made by src/engine/search/mnk/fitting.rs, and read by weights.rs beside it.\n{}\n",
        weights.tempo
    );
    for row in weights.proximity {
        writeln!(text, "{}", row.map(|it| it.to_string()).join(" ")).unwrap();
    }
    for Weights { moving, waiting, attack, defence } in combinations().map(|it| weights.cells[&it])
    {
        writeln!(text, "{moving} {waiting} {attack} {defence}").unwrap();
    }
    text
}

#[test]
fn the_asset_reads_back_whole() {
    assert_eq!(text(&WeightSet::fitted()), include_str!("../../../../assets/mnk-weights.txt"));
}

#[test]
#[ignore = "takes minutes, and rewrites an asset"]
fn fit_the_weights() {
    let (mut weights, mut samples) = (WeightSet::guessed(), Vec::new());
    for (generation, (games, nodes)) in (0_u64..).zip(GENERATIONS) {
        let model: &Model = Box::leak(Box::new(Model::new(&weights)));
        let half = |first: u64| {
            Vec::from_iter(
                (first..games)
                    .step_by(2)
                    .flat_map(|game| play(model, nodes, generation << 32 | game)),
            )
        };
        // The games of the generation before are kept too, for their number.
        let older = samples.len();
        thread::scope(|scope| {
            let other = scope.spawn(|| half(1));
            samples.extend(half(0));
            samples.extend(other.join().unwrap());
        });
        weights = fit(&samples);
        samples.drain(..older);
        fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mnk-weights.txt"), text(&weights))
            .unwrap();
    }
}
