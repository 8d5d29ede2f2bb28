//! Fits a network to games of self-play, by stochastic gradient descent.

mod adam;
mod gomoku;
mod layers;
mod loss;
mod model;
mod targets;
#[cfg(test)]
mod tests;
mod ultimate;

use std::{
    f32::consts::PI,
    fs,
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use adam::Adam;
use gomoku::Gomoku;
use loss::Loss;
use model::Model;
use ultimate::Ultimate;

use super::{
    game::Game,
    log::{LogOptions, Tally},
    record::{self, Record},
};
use crate::engine::Random;

/// The samples that each step of descent is based on.
const BATCH: usize = 512;
/// One game in this many is held out, to measure the loss on.
const GAMES_PER_HELD_OUT_GAME: usize = 30;
/// The games that are made into samples at once, which bounds the memory.
const GAMES_AT_ONCE: usize = 5_000;

#[derive(Args)]
pub struct Options {
    game: Game,
    /// The logs of self-play to learn from
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where the weights are written, after each epoch
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The weights to start from [default: random ones]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many times to go through the games
    #[arg(long, default_value_t = 10)]
    epochs: u32,
    /// The learning rate at the start. It falls to 0 at the end
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
    #[command(flatten)]
    log: LogOptions,
}

/// The losses of each epoch so far, in words.
#[derive(Clone, Default)]
struct Epochs(Vec<String>);

impl Tally for Epochs {
    type Outcome = String;

    fn add(&mut self, losses: String) {
        self.0.push(losses);
    }

    fn summary(&self) -> String {
        self.0.last().cloned().unwrap_or_default()
    }
}

/// Returns the last epoch's losses.
pub fn run(options: &Options) -> Result<String> {
    match options.game {
        Game::Gomoku => fit::<Gomoku>(options),
        Game::Ultimate => fit::<Ultimate>(options),
    }
}

/// Fails unless `file` holds weights for `game`.
pub fn check_weights(file: &[u8], game: Game) -> Result<()> {
    match game {
        Game::Gomoku => Gomoku::from_file(file).map(drop),
        Game::Ultimate => Ultimate::from_file(file).map(drop),
    }
}

fn fit<M: Model>(options: &Options) -> Result<String> {
    let Options { game, games, out, from, epochs, rate, log } = options;
    let mut held_out = Vec::new();
    let mut training = Vec::new();
    for path in games {
        for (index, record) in record::read(path, *game)?.into_iter().enumerate() {
            let is_held_out = index % GAMES_PER_HELD_OUT_GAME == 0;
            if is_held_out { held_out.push(record) } else { training.push(record) }
        }
    }
    ensure!(!training.is_empty(), "there are too few games to learn from");
    let held_out = M::samples(&held_out, &mut Random::from_seed(0))?;

    let threads = log.threads()?;
    let settings = format!(
        "fit of {game:?} to {games:?} from {from:?} into {out:?}, {epochs} epochs at {rate}"
    );
    // Each epoch starts from the file that the last one wrote, so a run can go on after any.
    // The optimiser therefore starts afresh each time, from rounded weights.
    let losses =
        log.in_order().run(&settings, *epochs, Epochs::default(), |mut random, Epochs(done)| {
            let start = if done.is_empty() { from.as_ref() } else { Some(out) };
            let model = match start {
                Some(path) => read(path)?,
                None => M::random(&mut random),
            };
            let rate_at = |part_of_epoch: f32| {
                let progress = (done.len() as f32 + part_of_epoch) / *epochs as f32;
                rate * (1.0 + (PI * progress).cos()) / 2.0
            };
            let (model, loss) = epoch(model, &training, rate_at, threads, &mut random)?;
            fs::write(out, model.to_file())
                .with_context(|| format!("cannot write {}", out.display()))?;
            let (_, held_out_loss) = gradient(&model.rounded(), &held_out, threads)?;
            Ok(format!("{loss}; held out: {held_out_loss}"))
        })?;
    Ok(losses.summary())
}

fn read<M: Model>(path: &Path) -> Result<M> {
    let context = || format!("cannot read {}", path.display());
    M::from_file(&fs::read(path).with_context(context)?).with_context(context)
}

fn epoch<M: Model>(
    mut model: M,
    records: &[Record],
    rate_at: impl Fn(f32) -> f32,
    threads: usize,
    random: &mut Random,
) -> Result<(M, Loss)> {
    let mut records = records.to_vec();
    random.shuffle(&mut records);
    let parts = records.chunks(GAMES_AT_ONCE);
    let part_count = parts.len() as f32;
    let mut adam = Adam::new();
    let mut total = Loss::default();
    for (part, records) in parts.enumerate() {
        let mut samples = M::samples(records, random)?;
        random.shuffle(&mut samples);
        for (batch, in_batch) in samples.chunks(BATCH).enumerate() {
            // The slopes are those of the rounded weights, so that training makes up for rounding.
            let (mut gradient, loss) = gradient(&model.rounded(), in_batch, threads)?;
            let within_part = (batch * BATCH) as f32 / samples.len() as f32;
            adam.step(&mut model, &mut gradient, rate_at((part as f32 + within_part) / part_count));
            total += loss;
        }
    }
    Ok((model, total))
}

/// The gradient and the loss, summed over `samples`.
fn gradient<M: Model>(model: &M, samples: &[M::Sample], threads: usize) -> Result<(M, Loss)> {
    let sum_over = |samples: &[M::Sample]| {
        let mut gradient = M::zero();
        let mut loss = Loss::default();
        for sample in samples {
            model.backward(sample, &mut gradient, &mut loss);
        }
        (gradient, loss)
    };
    let mut shares = samples.chunks(samples.len().div_ceil(threads).max(1));
    let own_share = shares.next().unwrap_or_default();
    thread::scope(|scope| {
        let workers: Vec<_> = shares.map(|share| scope.spawn(|| sum_over(share))).collect();
        let (mut total, mut total_loss) = sum_over(own_share);
        for worker in workers {
            let (mut gradient, loss) = worker.join().map_err(|_| anyhow!("a thread panicked"))?;
            total_loss += loss;
            for (sums, slopes) in total.tensors().into_iter().zip(gradient.tensors()) {
                for (sum, slope) in sums.numbers.iter_mut().zip(slopes.numbers) {
                    *sum += *slope;
                }
            }
        }
        Ok((total, total_loss))
    })
}
