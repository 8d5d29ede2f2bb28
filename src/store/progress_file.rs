//! The JSON of `progress.json`.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::format::{ReadError, decode, replay};
use crate::{
    controller::{Progress, PuzzleRecord, Streak},
    engine::{Lesson, Position, Rules, moves_text},
};

const VERSION: u64 = 1;

#[derive(Default)]
pub struct ProgressFile {
    pub progress: Progress,
    /// The file held other entries too, which could not be read.
    pub is_damaged: bool,
    /// Keys that this version does not know, to be written back.
    unknown_keys: Map<String, Value>,
}

/// Each part and each entry is parsed on its own, so that a bad or missing one spoils no other.
#[derive(Serialize, Deserialize)]
struct Json {
    version: u64,
    #[serde(default)]
    lessons: Value,
    #[serde(default)]
    puzzles: Value,
    #[serde(default)]
    streak: Value,
    #[serde(default)]
    recovered: Value,
    #[serde(flatten)]
    unknown_keys: Map<String, Value>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PuzzleEntry {
    solved: u64,
    length: u16,
    daily: Option<Date>,
}

#[derive(Serialize, Deserialize)]
struct StreakEntry {
    last: Date,
    days: u32,
}

#[derive(Serialize, Deserialize)]
struct PositionEntry {
    game: String,
    moves: String,
}

impl ProgressFile {
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        decode(bytes, VERSION, Self::from_json)
    }

    fn from_json(json: Json) -> Option<Self> {
        if json.version != VERSION {
            return None;
        }
        let lessons: Vec<_> = list(&json.lessons).iter().filter_map(parse_lesson).collect();
        let puzzles: Vec<_> = match &json.puzzles {
            Value::Object(games) => games.iter().filter_map(parse_puzzle).collect(),
            _ => Vec::new(),
        };
        let streak = parse_streak(&json.streak);
        let recovered: Vec<_> = list(&json.recovered).iter().filter_map(parse_position).collect();
        let is_damaged = lessons.len() < entry_count(&json.lessons)
            || puzzles.len() < entry_count(&json.puzzles)
            || (streak.is_none() && !json.streak.is_null())
            || recovered.len() < entry_count(&json.recovered);
        let progress = Progress {
            lessons: lessons.into_iter().collect(),
            puzzles: puzzles.into_iter().collect(),
            streak,
            recovered,
        };
        Some(Self { progress, is_damaged, unknown_keys: json.unknown_keys })
    }

    pub fn into_json(self) -> impl Serialize {
        let Progress { lessons, puzzles, streak, recovered } = self.progress;
        let puzzles = puzzles.into_iter().map(|(rules, record)| {
            let PuzzleRecord { solved, length, daily } = record;
            (rules.to_string(), json!(PuzzleEntry { solved, length, daily }))
        });
        let recovered = recovered.iter().map(|position| {
            let game = position.rules().to_string();
            json!(PositionEntry { game, moves: moves_text(position.moves()) })
        });
        Json {
            version: VERSION,
            lessons: lessons.into_iter().map(|lesson| lesson.name()).collect(),
            puzzles: puzzles.collect(),
            streak: json!(streak.map(|Streak { last, days }| StreakEntry { last, days })),
            recovered: recovered.collect(),
            unknown_keys: self.unknown_keys,
        }
    }
}

fn list(part: &Value) -> &[Value] {
    part.as_array().map_or(&[], Vec::as_slice)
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
    Lesson::all().find(|lesson| name == lesson.name())
}

fn parse_puzzle((game, entry): (&String, &Value)) -> Option<(Rules, PuzzleRecord)> {
    let PuzzleEntry { solved, length, daily } = PuzzleEntry::deserialize(entry).ok()?;
    Some((game.parse().ok()?, PuzzleRecord { solved, length, daily }))
}

fn parse_streak(entry: &Value) -> Option<Streak> {
    let StreakEntry { last, days } = StreakEntry::deserialize(entry).ok()?;
    Some(Streak { last, days })
}

fn parse_position(entry: &Value) -> Option<Position> {
    let PositionEntry { game, moves } = PositionEntry::deserialize(entry).ok()?;
    replay(&game, &moves)
}
