//! The `puzzle` subcommand.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use jiff::{ZonedDateTime, civil::Date};
use serde::Serialize;

use super::{
    Status,
    args::{DisplayOptions, PlayOptions, PuzzleOptions},
    environment,
    json::mark_name,
    play, refuse,
};
use crate::{
    coach::practice::{daily::Daily, puzzle::Puzzle},
    engine::Limit,
    output::print,
    session::{Seeded, Start, Topic},
    text::cell_names,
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
    /// Of a daily puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
}

pub fn run(options: &PuzzleOptions, display: DisplayOptions) -> Result<Status> {
    let &PuzzleOptions { daily, game: rules, moves, seed, interface, json } = options;
    if let Some(date) = daily {
        return run_daily(date, options, display);
    }
    let mut lengths = Puzzle::lengths(rules);
    let longest = *lengths.end();
    let requested_turns = lengths.find(|&turns| Some(i64::from(turns)) == moves);
    if moves.is_some() && requested_turns.is_none() {
        return Ok(refuse(&display.words(None).available_lengths(rules, longest)));
    }
    let turns = requested_turns.unwrap_or(DEFAULT_TURNS.min(longest));
    if json {
        let seed = match seed {
            Some(seed) => seed,
            None => environment::random(None)?.bits(),
        };
        return print_json(
            Puzzle::generate(rules, turns, seed, &BTreeSet::new(), &unlimited()),
            None,
        );
    }

    // With neither flag, the player's progress sets the length.
    let turns = (moves.is_some() || seed.is_some()).then_some(turns);
    let options = PlayOptions { game: Some(rules), seed, interface, ..PlayOptions::default() };
    let seeded = seed.map(|seed| Seeded { seed, seen: BTreeSet::new() });
    play::run(&options, Start::Practice(Topic::Puzzle { rules, turns, seeded }), display)
}

/// With no `date`, it is today's.
fn run_daily(
    date: Option<Date>,
    options: &PuzzleOptions,
    display: DisplayOptions,
) -> Result<Status> {
    let &PuzzleOptions { interface, json, .. } = options;
    let today = ZonedDateTime::now().date();
    let date = date.unwrap_or(today);
    if date > today {
        return Ok(refuse(&display.words(None).too_early(date, today)));
    }
    if json {
        return print_json(Daily::on(date).puzzle(&unlimited()), Some(date));
    }
    let options = PlayOptions { interface, ..PlayOptions::default() };
    play::run(&options, Start::Practice(Topic::Daily { date, today }), display)
}

fn unlimited() -> Limit {
    Limit::nodes(u64::MAX)
}

fn print_json(puzzle: Option<Puzzle>, date: Option<Date>) -> Result<Status> {
    let puzzle = puzzle.context("no puzzle was found")?;
    let report = Report {
        game: puzzle.position.rules().to_string(),
        moves: cell_names(puzzle.position.moves()),
        to_move: mark_name(puzzle.position.to_move()),
        plies: puzzle.plies(),
        solutions: cell_names(&puzzle.solutions),
        date,
    };
    print(&serde_json::to_string(&report)?)?;
    Ok(Status::Success)
}
