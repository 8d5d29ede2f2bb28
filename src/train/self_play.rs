//! Expert plays itself, to make the games that weights are fitted to.

use anyhow::{Context, Result};
use clap::Args;

use super::{
    game::{Balance, Game},
    log::{LogOptions, Tally},
    player::Changes,
    record::{Choice, Record, Turn, log_kind},
};
use crate::engine::{Analysis, Engine, Limit, Random, Setup, Value};

/// Lopsided openings teach something too, so the window is wide.
const BALANCE: Balance = Balance { chances: 0.25..=0.75, nodes: 1_000 };
/// One move in this many is random, since a search must also judge positions after poor moves.
const MOVES_PER_RANDOM_MOVE: u32 = 25;
/// A random move is one of this many that the search liked best.
const RANDOM_CHOICES: usize = 12;
/// A game of gomoku that lasts this long has little more to teach.
const MAX_PLIES: usize = 100;
/// A game stops at a proven win of at most this many plies, which any search would find.
const OBVIOUS_WIN_PLIES: u16 = 5;

#[derive(Args)]
pub struct Options {
    game: Game,
    #[arg(long)]
    games: u32,
    /// The nodes for each move
    #[arg(long)]
    nodes: u64,
    /// Such as weights=FILE
    #[arg(long, value_name = "CHANGES", default_value = "")]
    with: Changes,
    #[command(flatten)]
    log: LogOptions,
}

/// Of the positions that were searched.
#[derive(Clone, Default)]
pub struct Count {
    positions: usize,
}

impl Tally for Count {
    type Outcome = Record;

    fn add(&mut self, record: Record) {
        let is_searched = |turn: &&Turn| matches!(turn.choice, Choice::Searched(_));
        self.positions += record.turns.iter().filter(is_searched).count();
    }

    fn summary(&self) -> String {
        format!("{} positions", self.positions)
    }
}

/// Returns how many positions were recorded.
pub fn run(options: &Options) -> Result<String> {
    let Options { game, games, nodes, ref with, ref log } = *options;
    let mut setup = with.setup(game)?;
    // Weights that learned scaled chances would be scaled again in each generation.
    setup.mnk.confidence = 100;
    setup.ultimate.confidence = 100;
    let settings = format!("{} at {nodes} nodes with {}", log_kind(game), with.describe()?);
    let limit = Limit::nodes(nodes);
    let count =
        log.run(&settings, games, Count::default(), |random, _| play(game, setup, &limit, random))?;
    Ok(count.summary())
}

fn play(game: Game, setup: Setup, limit: &Limit, mut random: Random) -> Result<Record> {
    let mut engine = Engine::new(setup);
    let mut position = game.opening(&BALANCE, &mut engine, &mut random)?;
    let mut record = Record::of_opening(&position);
    while position.outcome().is_none() && position.moves().len() < MAX_PLIES {
        let analysis = engine.search(&position, limit, &mut random);
        let turn = turn(&analysis, &mut random).context("there is no move")?;
        record.turns.push(turn);
        position.play(turn.cell)?;
        if matches!(
            analysis.value(),
            Some(Value::Win { plies: ..=OBVIOUS_WIN_PLIES } | Value::Draw)
        ) {
            break;
        }
    }
    Ok(record)
}

fn turn(analysis: &Analysis, random: &mut Random) -> Option<Turn> {
    let best = analysis.best()?;
    let choices: Vec<_> = analysis.playable().take(RANDOM_CHOICES).collect();
    let is_proven = analysis.value().is_some();
    if !is_proven && choices.len() == 1 {
        Some(Turn { cell: best, choice: Choice::Given })
    } else if !is_proven && random.below(MOVES_PER_RANDOM_MOVE) == 0 {
        Some(Turn { cell: random.pick(&choices)?, choice: Choice::Random })
    } else {
        Some(Turn { cell: best, choice: Choice::Searched(analysis.chance()? as f32) })
    }
}
