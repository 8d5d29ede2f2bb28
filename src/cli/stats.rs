//! The `stats` subcommand.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use jiff::Timestamp;
use serde::Serialize;

use super::{
    Status,
    args::DisplayOptions,
    json::{mark_name, status_name},
    warn_about_store,
};
use crate::{
    output::print,
    plain::statistics,
    session::{LevelChoice, Sides},
    store::{Folder, Statistics, StoreWarning, Tally},
    text::{Words, cell_names},
};

const MAX_STEPS: usize = 100;

/// What `stats --json` prints.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    total: Tally,
    /// The part of the total that was played with undo, a hint or analysis.
    helped: Tally,
    current_unbeaten_run: u64,
    best_unbeaten_run: u64,
    two_player_games: u64,
    groups: Vec<GroupReport>,
    recent: Vec<GameReport>,
    /// By game, the step of Auto after each of the latest games that counted.
    steps: BTreeMap<String, Vec<u8>>,
}

#[derive(Serialize)]
struct GroupReport {
    game: String,
    level: &'static str,
    helped: bool,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct GameReport {
    date: Timestamp,
    game: String,
    level: Option<&'static str>,
    human: &'static str,
    status: &'static str,
    helped: bool,
    moves: Vec<String>,
}

/// Reads the statistics, with any warning on standard error.
fn read(display: DisplayOptions) -> Result<(Statistics, Words)> {
    let Some(mut folder) = Folder::locate() else {
        let saved_language = None;
        let words = display.words(saved_language);
        warn_about_store(StoreWarning::NoHome, words, display.charset());
        return Ok((Statistics::default(), words));
    };
    let words = display.words(folder.settings().language);
    let statistics = folder.statistics().context("cannot read the saved games")?;
    for warning in folder.take_warnings() {
        warn_about_store(warning, words, display.charset());
    }
    Ok((statistics, words))
}

pub fn text(display: DisplayOptions) -> Result<Status> {
    let (statistics, words) = read(display)?;
    print(&statistics::report(&statistics, words))?;
    Ok(Status::Success)
}

pub fn json(display: DisplayOptions) -> Result<Status> {
    let (statistics, _) = read(display)?;
    let groups = statistics.groups.iter().map(|(group, &tally)| GroupReport {
        game: group.rules.to_string(),
        level: group.level.name(),
        helped: group.helped,
        tally,
    });
    let recent = statistics.recent().map(|game| GameReport {
        date: game.date,
        game: game.rules.to_string(),
        level: game.opponent.map(|opponent| LevelChoice::from(opponent).name()),
        human: if let Sides::Computer { human } = game.sides { mark_name(human) } else { "both" },
        status: status_name(game.outcome),
        helped: game.helped,
        moves: cell_names(&game.moves),
    });
    let steps = statistics.steps.histories().map(|(rules, history)| {
        (rules.to_string(), history.latest(MAX_STEPS).iter().map(|step| step.number()).collect())
    });
    let report = Report {
        total: statistics.total,
        helped: statistics.helped,
        current_unbeaten_run: statistics.current_run,
        best_unbeaten_run: statistics.best_run,
        two_player_games: statistics.two_player_games,
        groups: groups.collect(),
        recent: recent.collect(),
        steps: steps.collect(),
    };
    print(&serde_json::to_string(&report)?)?;
    Ok(Status::Success)
}
