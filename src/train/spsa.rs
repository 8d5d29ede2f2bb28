//! Tunes a search's numbers together, by simultaneous perturbation stochastic approximation
//! (SPSA). Each trial moves every number up or down by its step, and plays that against the
//! opposite. The numbers then move a little towards the winner.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result};
use clap::Args;

use super::{
    game::Game,
    log::{LogOptions, Tally},
    matches::play_pair,
    player::{Allowance, Changes, Entrant, parameters},
    sprt::HalfPoints,
};
use crate::engine::Setup;

/// How far one won game moves a number in the first trial, as a part of its step. This falls
/// steadily to 0 by the last trial.
const LEARNING_RATE: f64 = 0.04;

#[derive(Args)]
pub struct Options {
    game: Game,
    /// How many pairs of games to play
    #[arg(long)]
    trials: u32,
    #[command(flatten)]
    allowance: Allowance,
    /// Where to start, such as weights=FILE,lmp_gap=120
    #[arg(long, value_name = "CHANGES", default_value = "")]
    with: Changes,
    #[command(flatten)]
    log: LogOptions,
}

/// One bit for each number, which is set if it was raised.
#[derive(Clone, Copy)]
struct Signs(u64);

impl Signs {
    fn of(self, index: usize) -> f64 {
        if self.0 & (1 << index) == 0 { -1.0 } else { 1.0 }
    }
}

struct Trial {
    signs: Signs,
    /// What those signs scored against their opposites.
    half_points: HalfPoints,
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x} {}", self.signs.0, self.half_points)
    }
}

impl FromStr for Trial {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (signs, half_points) = text.split_once(' ').context("a trial has two numbers")?;
        Ok(Self {
            signs: Signs(u64::from_str_radix(signs, 16)?),
            half_points: half_points.parse()?,
        })
    }
}

#[derive(Clone)]
struct Tuner {
    game: Game,
    start: Setup,
    /// How many steps each number has moved from the start.
    moved: Vec<f64>,
    trials_done: u32,
    trials: u32,
}

impl Tuner {
    /// The numbers so far, with `extra_steps` more for each, by its index.
    fn setup(&self, extra_steps: impl Fn(usize) -> f64) -> Setup {
        let mut setup = self.start;
        for (index, parameter) in parameters(&mut setup, self.game).into_iter().enumerate() {
            let change = (self.moved[index] + extra_steps(index)) * f64::from(parameter.step);
            *parameter.value = (*parameter.value + change.round() as i32).max(0);
        }
        setup
    }
}

impl Tally for Tuner {
    type Outcome = Trial;

    fn add(&mut self, Trial { signs, half_points }: Trial) {
        let part_left = 1.0 - f64::from(self.trials_done) / f64::from(self.trials);
        for (index, moved) in self.moved.iter_mut().enumerate() {
            *moved += LEARNING_RATE * part_left * half_points.wins_less_losses() * signs.of(index);
        }
        self.trials_done += 1;
    }

    fn summary(&self) -> String {
        let furthest = self.moved.iter().fold(0.0, |furthest, moved| moved.abs().max(furthest));
        format!("the numbers have moved by up to {furthest:.1} steps")
    }
}

/// Returns the tuned numbers, written as changes.
pub fn run(options: &Options) -> Result<String> {
    let Options { game, trials, allowance, ref with, ref log } = *options;
    let mut start = with.setup(game)?;
    let moved = vec![0.0; parameters(&mut start, game).len()];
    let tuner = Tuner { game, start, moved, trials_done: 0, trials };
    let settings =
        format!("{trials} trials of SPSA of {game:?} at {allowance} with {}", with.describe()?);
    let tuner = log.run(&settings, trials, tuner, |mut random, tuner| {
        let signs = Signs(random.bits());
        let entrant = |side: f64| Entrant::Own(tuner.setup(|index| side * signs.of(index)));
        let half_points = play_pair(game, &[entrant(1.0), entrant(-1.0)], allowance, random)?;
        Ok(Trial { signs, half_points })
    })?;

    let mut tuned = tuner.setup(|_| 0.0);
    let changes = parameters(&mut tuned, game).into_iter().filter(|parameter| parameter.step > 0);
    let changes: Vec<_> = changes.map(|found| format!("{}={}", found.name, found.value)).collect();
    Ok(changes.join(","))
}
