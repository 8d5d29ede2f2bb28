//! A match between two builds or settings.

use anyhow::Result;
use clap::Args;

use super::{
    game::{Balance, Game},
    log::{LogOptions, Tally},
    player::{Allowance, Changes, Entrant},
    sprt::{HalfPoints, Sprt, Verdict},
};
use crate::engine::{Engine, Mark, Outcome, Position, Random};

const EVEN: Balance = Balance { chances: 0.4..=0.6, nodes: 3_000 };
/// A game of gomoku that lasts this long is all but certain to be drawn, and is called a draw.
pub const MAX_PLIES: usize = 140;

#[derive(Args)]
pub struct Options {
    game: Game,
    /// The player on trial: weights=FILE and NAME=VALUE with commas between, or program=PATH
    #[arg(long, value_name = "CHANGES", default_value = "")]
    new: Changes,
    /// The player to beat
    #[arg(long, value_name = "CHANGES", default_value = "")]
    old: Changes,
    #[command(flatten)]
    allowance: Allowance,
    /// The gain to tell apart from none. With 0, every game is played
    #[arg(long, default_value_t = 15.0)]
    elo: f64,
    /// The most games to play
    #[arg(long, default_value_t = 20_000)]
    games: u32,
    #[command(flatten)]
    log: LogOptions,
}

/// Returns the verdict, with the score.
pub fn run(options: &Options) -> Result<String> {
    let Options { game, ref new, ref old, allowance, elo, games, ref log } = *options;
    let entrants = [new.entrant(game)?, old.entrant(game)?];
    let settings = format!(
        "match of {game:?} at {allowance}: {} against {}",
        new.describe()?,
        old.describe()?
    );
    let sprt = log.run(&settings, games / 2, Sprt::new(elo), |random, _| {
        play_pair(game, &entrants, allowance, random)
    })?;
    let verdict = match sprt.verdict() {
        Some(Verdict::Better) => "better",
        Some(Verdict::NotBetter) => "not better",
        None => "undecided",
    };
    Ok(format!("{verdict}: {}", sprt.summary()))
}

/// What the first entrant scores from an even opening, with each mark in turn.
pub fn play_pair(
    game: Game,
    [first, second]: &[Entrant; 2],
    allowance: Allowance,
    mut random: Random,
) -> Result<HalfPoints> {
    let opening = game.opening(&EVEN, &mut Engine::default(), &mut random)?;
    let mut half_points = 0;
    for (mark, entrants) in [(Mark::X, [first, second]), (Mark::O, [second, first])] {
        half_points += match winner(game, opening.clone(), entrants, allowance, &mut random)? {
            Some(winner) if winner == mark => 2,
            Some(_) => 0,
            None => 1,
        };
    }
    HalfPoints::new(half_points)
}

fn winner(
    game: Game,
    mut position: Position,
    [x, o]: [&Entrant; 2],
    allowance: Allowance,
    random: &mut Random,
) -> Result<Option<Mark>> {
    let mut players = [x.player(game, allowance)?, o.player(game, allowance)?];
    while position.outcome().is_none() && position.moves().len() < MAX_PLIES {
        let cell = players[position.to_move().index()].choose(&position, random)?;
        position.play(cell)?;
    }
    match position.outcome() {
        Some(Outcome::Win(mark)) => Ok(Some(mark)),
        _ => Ok(None),
    }
}
