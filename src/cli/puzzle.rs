//! The `puzzle` subcommand.

use anyhow::{Context, Result};
use serde::Serialize;

use super::{
    Status,
    args::{DisplayOptions, PlayOptions, PuzzleOptions},
    environment,
    json::{cell_names, mark_name},
    play, refuse,
};
use crate::{
    controller::{Start, Topic},
    engine::{Limit, Puzzle},
    output::print,
};

/// The length where the player's own would not do: it must be the same on any machine.
const DEFAULT_TURNS: u16 = 2;

#[derive(Serialize)]
struct Report {
    game: String,
    moves: Vec<String>,
    to_move: &'static str,
    plies: u16,
    solutions: Vec<String>,
}

pub fn run(options: &PuzzleOptions, display: DisplayOptions) -> Result<Status> {
    let &PuzzleOptions { game: rules, moves, seed, plain, json } = options;
    let mut lengths = Puzzle::lengths(rules);
    let (longest, named) = (*lengths.end(), lengths.find(|&it| Some(it.into()) == moves));
    if moves.is_some() && named.is_none() {
        return Ok(refuse(&display.words(None).lengths_on_offer(rules, longest)));
    }
    let fixed = named.unwrap_or(DEFAULT_TURNS.min(longest));
    if !json {
        let topic = Topic::Puzzle { rules, turns: named.or(seed.map(|_| fixed)), seed };
        let options = PlayOptions { game: Some(rules), plain, ..PlayOptions::default() };
        return play::run(&options, Start::Practice(topic), display);
    }

    let seed = seed.map_or_else(|| environment::random(None).map(|mut it| it.bits()), Ok)?;
    let puzzle = Puzzle::generate(rules, fixed, seed, &Limit::nodes(u64::MAX))
        .context("no puzzle was found")?;

    let report = Report {
        game: rules.to_string(),
        moves: cell_names(puzzle.position.moves()),
        to_move: mark_name(puzzle.position.to_move()),
        plies: puzzle.plies(),
        solutions: cell_names(&puzzle.solutions),
    };
    print(&serde_json::to_string(&report)?).map(|()| Status::Success)
}
