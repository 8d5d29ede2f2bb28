//! The `analyze` subcommand.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::{
    Status,
    args::{DisplayOptions, Query},
    json::{cell_names, mark_name, status_name},
};
use crate::{
    controller::{Player, Sides},
    engine::{Analysis, Cell, Limit, Position, Review, Value},
    plain::{diagram, report},
};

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

fn in_reading_order(analysis: &Analysis) -> Vec<(Cell, Option<Value>)> {
    let mut moves: Vec<_> = analysis.moves().collect();
    moves.sort();
    moves
}

pub fn json(query: &Query, display: DisplayOptions) -> Result<Status> {
    let limit = Limit::time(query.duration());
    let answer = |position: &Position| {
        let analysis = Analysis::of(position, &limit);
        let is_playing = position.outcome().is_none();
        let moves = in_reading_order(&analysis).into_iter().map(|(cell, value)| MoveReport {
            r#move: cell.to_string(),
            value: value_name(value),
            plies: value.and_then(Value::plies),
            chance: analysis.chance_of(cell),
        });
        let report = Report {
            game: position.rules().to_string(),
            status: status_name(position.outcome()),
            to_move: is_playing.then(|| mark_name(position.to_move())),
            value: is_playing.then(|| value_name(analysis.value())),
            plies: analysis.value().and_then(Value::plies),
            best: analysis.best().map(|cell| cell.to_string()),
            moves: moves.collect(),
            chance: analysis.chance(),
            line: cell_names(analysis.line()),
        };
        // Plain strings and numbers always serialise.
        Ok(serde_json::to_string(&report).unwrap_or_default())
    };
    query.answer_with(display, answer, |problem| json!({ "error": problem }).to_string())
}

pub fn text(query: &Query, display: DisplayOptions) -> Result<Status> {
    let words = display.words(None);
    let answer = |position: &Position| {
        let mut lines = diagram::board(position);
        lines.push(String::new());
        match position.outcome() {
            None => {
                let analysis = Analysis::of(position, &Limit::time(query.duration()));
                lines.push(diagram::turn(position, Player::Person(position.to_move()), words));
                lines.extend(report::analysis(position, &analysis, Sides::TwoPlayers, words));
            }
            Some(outcome) => {
                lines.push(words.verdict(outcome, Sides::TwoPlayers, position.rules()));
                let review = Review::new(position.clone());
                let limit = review.limit(query.duration());
                lines.extend(report::review(&review.completed(&limit), Sides::TwoPlayers, words));
            }
        }
        Ok(lines.join("\n"))
    };
    query.answer_with(display, answer, |problem| problem)
}
