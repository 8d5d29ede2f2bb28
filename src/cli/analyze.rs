//! The `analyze` subcommand.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::{
    Status,
    args::{DisplayOptions, Query},
};
use crate::{
    controller::{Player, Sides},
    engine::{Analysis, Cell, Hint, Limit, Mark, Outcome, Position, Review, Value},
    plain::diagram,
    text::{Label, Message, Words},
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

/// The `status` field for a game that has this outcome, or none yet.
pub fn status_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "playing",
        Some(Outcome::Win(Mark::X)) => "x-won",
        Some(Outcome::Win(Mark::O)) => "o-won",
        Some(Outcome::Draw(_)) => "draw",
    }
}

pub fn mark_name(mark: Mark) -> &'static str {
    if mark == Mark::X { "x" } else { "o" }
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
            line: analysis.line().iter().map(Cell::to_string).collect(),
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
            None => lines.extend(worth(
                position,
                &Analysis::of(position, &Limit::time(query.duration())),
                words,
            )),
            Some(outcome) => {
                lines.push(words.verdict(outcome, Sides::TwoPlayers, position.rules()));
                let limit = Review::limit_for(position, query.duration());
                let review = Review::of(position, &limit, drop);
                lines.extend(review.iter().flat_map(|review| diagram::review(review, words)));
            }
        }
        Ok(lines.join("\n"))
    };
    query.answer_with(display, answer, |problem| problem)
}

/// Whose turn it is, the moves grouped by what they are worth, and the hint.
fn worth(position: &Position, analysis: &Analysis, words: Words) -> Vec<String> {
    let mut lines = vec![diagram::turn(position, Player::Person(position.to_move()), words)];
    let moves = in_reading_order(analysis);
    let mut values: Vec<Option<Value>> = Vec::new();
    for (_, value) in analysis.moves() {
        values.extend((!values.contains(&value)).then_some(value));
    }
    // One group may be too long to be worth listing. It comes last, as "all other cells".
    let size = |value| moves.iter().filter(|(_, other)| *other == value).count();
    let crowd =
        values.iter().copied().max_by_key(|&value| size(value)).filter(|&value| size(value) > 25);
    values.sort_by_key(|&value| Some(value) == crowd);
    for value in values {
        let name = value.map_or(words.label(Label::Unproven).into(), |value| words.value(value));
        let cells =
            moves.iter().filter(|(_, other)| *other == value).map(|(cell, _)| cell.to_string());
        let cells: Vec<String> = cells.collect();
        let listed = if Some(value) == crowd {
            words.label(Label::AllOthers).into()
        } else {
            cells.join(" ")
        };
        lines.push(format!("  {}", words.pair(&name, &listed)));
    }
    let favourites: Vec<Cell> = analysis.favourites().map(|(cell, _)| cell).collect();
    lines.extend((!favourites.is_empty()).then(|| words.message(&Message::Favourites(favourites))));
    let hint = Hint::from_analysis(position, analysis);
    lines.extend(hint.map(|hint| words.pair(words.label(Label::Hint), &words.hint(&hint))));
    lines
}
