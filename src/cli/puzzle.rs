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
    engine::{Limit, Puzzle, Rules},
    output::print,
};

/// The length with `--seed` or `--json`, where the puzzle must not depend on saved progress.
const DEFAULT_TURNS: u16 = 2;

/// What `puzzle --json` prints.
#[derive(Serialize)]
struct Report {
    game: String,
    moves: Vec<String>,
    to_move: &'static str,
    plies: u16,
    solutions: Vec<String>,
}

pub fn run(options: &PuzzleOptions, display: DisplayOptions) -> Result<Status> {
    let &PuzzleOptions { game: rules, moves, seed, plain, no_board, json } = options;
    let mut lengths = Puzzle::lengths(rules);
    let longest = *lengths.end();
    let requested_turns = lengths.find(|&turns| Some(i64::from(turns)) == moves);
    if moves.is_some() && requested_turns.is_none() {
        return Ok(refuse(&display.words(None).available_lengths(rules, longest)));
    }
    let turns = requested_turns.unwrap_or(DEFAULT_TURNS.min(longest));
    if json {
        return print_json(rules, turns, seed);
    }

    // With neither flag, the player's progress sets the length.
    let turns = (moves.is_some() || seed.is_some()).then_some(turns);
    let options =
        PlayOptions { game: Some(rules), seed, plain, no_board, ..PlayOptions::default() };
    play::run(&options, Start::Practice(Topic::Puzzle { rules, turns, seed }), display)
}

fn print_json(rules: Rules, turns: u16, seed: Option<u64>) -> Result<Status> {
    let seed = match seed {
        Some(seed) => seed,
        None => environment::random(None)?.bits(),
    };
    let unlimited = Limit::nodes(u64::MAX);
    let puzzle = Puzzle::generate(rules, turns, seed, &unlimited).context("no puzzle was found")?;
    let report = Report {
        game: rules.to_string(),
        moves: cell_names(puzzle.position.moves()),
        to_move: mark_name(puzzle.position.to_move()),
        plies: puzzle.plies(),
        solutions: cell_names(&puzzle.solutions),
    };
    print(&serde_json::to_string(&report)?)?;
    Ok(Status::Success)
}
