//! The `analyze` subcommand.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::{
    Status,
    args::{DisplayOptions, Query},
    json::{mark_name, status_name},
};
use crate::{
    coach::{hint::findings::Findings, review::Review},
    engine::{Analysis, Engine, Limit, Position, Value},
    plain::{diagram, report},
    session::{Player, Sides},
    text::{Words, cell_names},
};

/// What `analyze --json` prints.
#[derive(Serialize)]
struct Report {
    game: String,
    status: &'static str,
    to_move: Option<&'static str>,
    value: Option<&'static str>,
    plies: Option<u16>,
    best: Option<String>,
    moves: Vec<MoveReport>,
    chance: Option<f64>,
    line: Vec<String>,
}

#[derive(Serialize)]
struct MoveReport {
    r#move: String,
    value: &'static str,
    plies: Option<u16>,
    chance: Option<f64>,
}

fn value_name(value: Option<Value>) -> &'static str {
    match value {
        Some(Value::Win { .. }) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss { .. }) => "loss",
        None => "unknown",
    }
}

pub fn json(query: &Query, display: DisplayOptions) -> Result<Status> {
    let limit = Limit::time(query.duration());
    let answer = |position: &Position| {
        let report = json_report(position, &Analysis::of(position, &limit));
        // Plain strings and numbers always serialise.
        Ok(serde_json::to_string(&report).unwrap_or_default())
    };
    query.answer_with(display, answer, |problem| json!({ "error": problem }).to_string())
}

fn json_report(position: &Position, analysis: &Analysis) -> Report {
    let is_playing = position.outcome().is_none();
    let mut moves: Vec<_> = analysis.moves().collect();
    // Cells sort in reading order.
    moves.sort();
    let moves = moves.into_iter().map(|(cell, value)| MoveReport {
        r#move: cell.to_string(),
        value: value_name(value),
        plies: value.and_then(Value::plies),
        chance: analysis.chance_of(cell),
    });
    Report {
        game: position.rules().to_string(),
        status: status_name(position.outcome()),
        to_move: is_playing.then(|| mark_name(position.to_move())),
        value: is_playing.then(|| value_name(analysis.value())),
        plies: analysis.value().and_then(Value::plies),
        best: analysis.best().map(|cell| cell.to_string()),
        moves: moves.collect(),
        chance: analysis.chance(),
        line: cell_names(analysis.line()),
    }
}

pub fn text(query: &Query, display: DisplayOptions) -> Result<Status> {
    let words = display.words(None);
    let answer = |position: &Position| Ok(text_report(position, query.duration(), words));
    query.answer_with(display, answer, |problem| problem)
}

/// The board, and under it an analysis, or a review if the game is over.
fn text_report(position: &Position, time: Duration, words: Words) -> String {
    let mut lines = diagram::board(position);
    lines.push(String::new());
    if let Some(outcome) = position.outcome() {
        lines.push(words.verdict(outcome, Sides::TwoPlayers, position.rules()));
        let review = Review::new(position.clone());
        let limit = review.limit(time);
        lines.extend(report::review(&review.completed(&limit), Sides::TwoPlayers, words));
    } else {
        let findings = Findings::of(position, &mut Engine::default(), &Limit::time(time));
        lines.push(diagram::turn(position, Player::Person(position.to_move()), words));
        lines.extend(report::analysis(&findings, Sides::TwoPlayers, words));
    }
    lines.join("\n")
}
