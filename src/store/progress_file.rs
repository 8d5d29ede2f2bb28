//! The JSON of `progress.json`.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::format::{ReadError, decode, replay};
use crate::{
    coach::practice::{Goal, Task, board_key::BoardKey, lesson::Lesson, puzzle::Puzzle},
    engine::{Position, Rules, moves_text},
    session::{DailyEnd, DailyRecord, Progress, PuzzleRecord},
};

const VERSION: u64 = 3;

#[derive(Default)]
pub struct ProgressFile {
    pub progress: Progress,
    /// The file held other entries too, which could not be read.
    pub is_damaged: bool,
    /// Keys that this version does not know, to be written back.
    unknown_keys: Map<String, Value>,
}

/// Each part and each entry is parsed on its own, so that a bad or missing one spoils no other.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Json {
    version: u64,
    lessons: Value,
    puzzles: Value,
    dailies: Value,
    /// Only before version 3.
    #[serde(skip_serializing)]
    streak: Value,
    retries: Value,
    recovered: Value,
    #[serde(flatten)]
    unknown_keys: Map<String, Value>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PuzzleEntry {
    solved: u64,
    // These two only steer the choice of puzzles, so what cannot be read of them is passed over.
    length: Value,
    seen: Value,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct DailyEntry {
    wrong_moves: u32,
    solved: bool,
    on_its_day: bool,
    answer_shown: bool,
}

/// So many days running, up to `last`.
#[derive(Deserialize)]
struct StreakEntry {
    last: Date,
    days: u32,
}

#[derive(Serialize, Deserialize)]
struct PositionEntry {
    game: String,
    moves: String,
    /// Of a puzzle that is to come back.
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<u16>,
}

impl ProgressFile {
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        decode(bytes, VERSION, Self::from_json)
    }

    fn from_json(json: Json) -> Option<Self> {
        if !(1..=VERSION).contains(&json.version) {
            return None;
        }
        // Counted as a list, since a lesson that is named twice is no damage.
        let lessons: Vec<_> = list(&json.lessons).filter_map(parse_lesson).collect();
        let mut progress = Progress {
            lessons: lessons.iter().copied().collect(),
            puzzles: object(&json.puzzles).filter_map(parse_puzzle).collect(),
            dailies: object(&json.dailies).filter_map(parse_daily).collect(),
            retries: list(&json.retries).filter_map(parse_retry).collect(),
            recovered: list(&json.recovered).filter_map(parse_position).collect(),
        };
        let streak = StreakEntry::deserialize(&json.streak).ok();
        let is_damaged = lessons.len() < entry_count(&json.lessons)
            || progress.puzzles.len() < entry_count(&json.puzzles)
            || progress.dailies.len() < entry_count(&json.dailies)
            || progress.retries.len() < entry_count(&json.retries)
            || progress.recovered.len() < entry_count(&json.recovered)
            || (streak.is_none() && !json.streak.is_null());
        if json.version == 1 {
            add_days_of_version_1(&json.puzzles, &mut progress.dailies);
        }
        if let Some(streak) = streak {
            add_days_of_streak(streak, &mut progress.dailies);
        }
        Some(Self { progress, is_damaged, unknown_keys: json.unknown_keys })
    }

    pub fn into_json(self) -> impl Serialize {
        let Progress { lessons, puzzles, dailies, retries, recovered } = self.progress;
        let puzzles =
            puzzles.into_iter().map(|(rules, record)| (rules.to_string(), puzzle_json(record)));
        let dailies =
            dailies.into_iter().map(|(date, record)| (date.to_string(), daily_json(record)));
        let retries = retries.iter().map(|task| match task.goal {
            Goal::Win { turns } => position_json(&task.position, Some(turns)),
            _ => position_json(&task.position, None),
        });
        Json {
            version: VERSION,
            lessons: lessons.into_iter().map(|lesson| lesson.name()).collect(),
            puzzles: puzzles.collect(),
            dailies: dailies.collect(),
            streak: Value::Null,
            retries: retries.collect(),
            recovered: recovered.iter().map(|position| position_json(position, None)).collect(),
            unknown_keys: self.unknown_keys,
        }
    }
}

/// Version 1 kept only the last solved date in each game.
fn add_days_of_version_1(puzzles: &Value, dailies: &mut BTreeMap<Date, DailyRecord>) {
    let last_date = |(_, entry): (_, &Value)| Date::deserialize(&entry["daily"]).ok();
    for date in object(puzzles).filter_map(last_date) {
        dailies.entry(date).or_default().end = Some(DailyEnd::Solved);
    }
}

/// Versions 1 and 2 kept the streak as a count.
fn add_days_of_streak(streak: StreakEntry, dailies: &mut BTreeMap<Date, DailyRecord>) {
    // A mistyped count must not make the file too large to read.
    const MAX_DAYS: u32 = 10_000;
    for date in streak.last.series(-1.day()).take(streak.days.min(MAX_DAYS) as usize) {
        let record = dailies.entry(date).or_default();
        record.end = Some(DailyEnd::Solved);
        record.on_its_day = true;
    }
}

fn puzzle_json(PuzzleRecord { solved, length, seen }: PuzzleRecord) -> Value {
    let numbers =
        |keys: BTreeSet<BoardKey>| keys.into_iter().map(|BoardKey(key)| key).collect::<Value>();
    let seen = seen.into_iter().map(|(turns, keys)| (turns.to_string(), numbers(keys))).collect();
    json!(PuzzleEntry { solved, length: length.into(), seen })
}

fn daily_json(DailyRecord { wrong_moves, end, on_its_day }: DailyRecord) -> Value {
    let solved = end == Some(DailyEnd::Solved);
    let answer_shown = end == Some(DailyEnd::AnswerShown);
    json!(DailyEntry { wrong_moves, solved, on_its_day, answer_shown })
}

fn position_json(position: &Position, turns: Option<u16>) -> Value {
    let game = position.rules().to_string();
    json!(PositionEntry { game, moves: moves_text(position.moves()), turns })
}

fn list(part: &Value) -> impl Iterator<Item = &Value> {
    part.as_array().into_iter().flatten()
}

fn object(part: &Value) -> impl Iterator<Item = (&String, &Value)> {
    part.as_object().into_iter().flatten()
}

/// How many entries a part holds, readable or not.
fn entry_count(part: &Value) -> usize {
    match part {
        Value::Null => 0,
        Value::Array(entries) => entries.len(),
        Value::Object(entries) => entries.len(),
        _ => 1,
    }
}

fn parse_lesson(name: &Value) -> Option<Lesson> {
    name.as_str()?.parse().ok()
}

fn parse_puzzle((game, entry): (&String, &Value)) -> Option<(Rules, PuzzleRecord)> {
    let PuzzleEntry { solved, length, seen } = PuzzleEntry::deserialize(entry).ok()?;
    let length = u16::deserialize(length).unwrap_or_default();
    let keys = |hashes| list(hashes).flat_map(u32::deserialize).map(BoardKey).collect();
    let seen_of_length = |(turns, hashes): (&String, _)| Some((turns.parse().ok()?, keys(hashes)));
    let seen = object(&seen).filter_map(seen_of_length).collect();
    Some((game.parse().ok()?, PuzzleRecord { solved, length, seen }))
}

fn parse_daily((date, entry): (&String, &Value)) -> Option<(Date, DailyRecord)> {
    let DailyEntry { wrong_moves, solved, on_its_day, answer_shown } =
        DailyEntry::deserialize(entry).ok()?;
    let end = match (answer_shown, solved) {
        (true, _) => Some(DailyEnd::AnswerShown),
        (false, true) => Some(DailyEnd::Solved),
        (false, false) => None,
    };
    Some((date.parse().ok()?, DailyRecord { wrong_moves, end, on_its_day }))
}

fn parse_retry(entry: &Value) -> Option<Task> {
    let position = parse_position(entry)?;
    let turns = PositionEntry::deserialize(entry).ok()?.turns?;
    let is_puzzle =
        position.outcome().is_none() && Puzzle::lengths(position.rules()).contains(&turns);
    is_puzzle.then_some(Task { position, goal: Goal::Win { turns } })
}

fn parse_position(entry: &Value) -> Option<Position> {
    let PositionEntry { game, moves, .. } = PositionEntry::deserialize(entry).ok()?;
    replay(&game, &moves)
}
