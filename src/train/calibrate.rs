//! Compares the chances that analysis tells with the scores that follow in Expert's own games, and
//! finds the `confidence` that makes them agree best.

use anyhow::{Context, Result};
use clap::Args;

use super::{
    game::{Balance, Game},
    log::{self, LogOptions},
    matches::MAX_PLIES,
    player::{Allowance, Changes},
    record::{Choice, Record, Turn},
    self_play::Count,
};
use crate::engine::{Engine, Limit, Mark, Outcome, Position, Random, Setup};

/// Uneven openings too, or there would be few uneven chances to check.
const BALANCE: Balance = Balance { chances: 0.2..=0.8, nodes: 2_000 };

#[derive(Args)]
pub struct Options {
    game: Game,
    #[arg(long)]
    games: u32,
    #[command(flatten)]
    allowance: Allowance,
    /// Such as weights=FILE,confidence=80
    #[arg(long, value_name = "CHANGES", default_value = "")]
    with: Changes,
    #[command(flatten)]
    log: LogOptions,
}

/// A chance that was told, and the score that followed.
#[derive(Clone, Copy)]
struct Forecast {
    chance: f64,
    score: f64,
}

#[derive(Default)]
struct Forecasts(Vec<Forecast>);

impl Forecasts {
    fn add(&mut self, record: &Record, score_of_x: f64) {
        for (ply, turn) in record.turns.iter().enumerate() {
            let score = if Mark::at_ply(ply) == Mark::X { score_of_x } else { 1.0 - score_of_x };
            if let Choice::Searched(chance) = turn.choice {
                self.0.push(Forecast { chance: chance.into(), score });
            }
        }
    }

    /// For each fifth of the chances, the mean told and the mean score, in percent.
    fn by_fifth(&self) -> Vec<String> {
        let describe = |fifth: usize| {
            let is_in_fifth = |told: &&Forecast| ((5.0 * told.chance) as usize).min(4) == fifth;
            let all: Vec<_> = self.0.iter().filter(is_in_fifth).collect();
            let count = all.len() as f64;
            let told = 100.0 * all.iter().map(|forecast| forecast.chance).sum::<f64>() / count;
            let scored = 100.0 * all.iter().map(|forecast| forecast.score).sum::<f64>() / count;
            let line = format!("told {told:.0}%, scored {scored:.0}%, in {count} positions");
            (!all.is_empty()).then_some(line)
        };
        (0..5).filter_map(describe).collect()
    }

    /// The percentage of the told log-odds that fits the scores best.
    fn best_percent(&self) -> i32 {
        let squared_error = |percent: i32| -> f64 {
            let error = |&Forecast { chance, score }: &Forecast| {
                let odds_against = ((1.0 - chance) / chance).powf(f64::from(percent) / 100.0);
                (1.0 / (1.0 + odds_against) - score).powi(2)
            };
            self.0.iter().map(error).sum()
        };
        let by_error = |&a: &i32, &b: &i32| squared_error(a).total_cmp(&squared_error(b));
        (10..=300).min_by(by_error).unwrap_or(100)
    }
}

/// Returns a line for each fifth of the chances, and then the best `confidence`.
pub fn run(options: &Options) -> Result<String> {
    let Options { game, games, allowance, ref with, ref log } = *options;
    let setup = with.setup(game)?;
    let settings = format!("calibration of {game:?} at {allowance} with {}", with.describe()?);
    let limit = allowance.limit();
    log.run(&settings, games, Count::default(), |random, _| play(game, setup, &limit, random))?;
    let mut forecasts = Forecasts::default();
    for record in log::read(&log.log, &settings)? {
        forecasts.add(&record, score_of_x(game, &record)?);
    }

    let confidence = match game {
        Game::Gomoku => setup.mnk.confidence,
        Game::Ultimate => setup.ultimate.confidence,
    };
    let mut lines = forecasts.by_fifth();
    lines.push(format!("confidence={}", confidence * forecasts.best_percent() / 100));
    Ok(lines.join("\n"))
}

/// Each side plays the best move of its own analysis.
fn play(game: Game, setup: Setup, limit: &Limit, mut random: Random) -> Result<Record> {
    let mut position = game.opening(&BALANCE, &mut Engine::new(setup), &mut random)?;
    let mut record = Record::of_opening(&position);
    while position.outcome().is_none() && position.moves().len() < MAX_PLIES {
        // A player's analysis starts with nothing kept.
        let analysis = Engine::new(setup).analyze(&position, limit);
        let cell = analysis.best().context("no best move")?;
        let chance = analysis.chance().context("no chances")?;
        record.turns.push(Turn { cell, choice: Choice::Searched(chance as f32) });
        position.play(cell)?;
    }
    Ok(record)
}

fn score_of_x(game: Game, record: &Record) -> Result<f64> {
    let moves: Vec<_> = record.turns.iter().map(|turn| turn.cell).collect();
    match Position::replay(game.rules(), &moves)?.outcome() {
        Some(Outcome::Win(winner)) => Ok(f64::from(winner == Mark::X)),
        _ => Ok(0.5),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_that_are_too_bold_are_scaled_down() {
        // Odds of 9 to 1 are told, for X and then against O, and 3 to 1 follow: half the log-odds.
        let mut forecasts = Forecasts::default();
        for score_of_x in [1.0, 1.0, 1.0, 0.0] {
            forecasts.add(&"h8:900 h7:100 g7".parse().unwrap(), score_of_x);
        }
        assert_eq!(forecasts.best_percent(), 50);
        assert_eq!(
            forecasts.by_fifth(),
            ["told 10%, scored 25%, in 4 positions", "told 90%, scored 75%, in 4 positions"]
        );
    }
}
