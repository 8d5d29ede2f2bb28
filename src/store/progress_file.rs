//! The JSON of `progress.json`.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::format::{DecodeError, decode, moves_text, replay};
use crate::{
    controller::{Progress, PuzzleRecord, Streak},
    engine::{Lesson, Position, Rules},
};

const VERSION: u64 = 1;

#[derive(Default)]
pub struct ProgressFile {
    pub progress: Progress,
    /// It held other entries too, which could not be read.
    pub is_damaged: bool,
    /// Keys that this version does not know, to be written back.
    others: Map<String, Value>,
}

/// Entries are kept as values, so that a bad one costs no other.
#[derive(Serialize, Deserialize)]
struct Json {
    version: u64,
    lessons: Vec<Value>,
    puzzles: BTreeMap<String, Value>,
    #[serde(default)]
    streak: Value,
    recovered: Vec<Value>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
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
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        decode(bytes, VERSION, |json: Json| {
            let mut is_damaged = false;
            let lessons =
                json.lessons.iter().map(|name| Lesson::all().find(|it| name == it.name()));
            let puzzles = json.puzzles.iter().map(|(game, entry)| {
                let PuzzleEntry { solved, length, daily } = Deserialize::deserialize(entry).ok()?;
                Some((game.parse().ok()?, PuzzleRecord { solved, length, daily }))
            });
            let streak = Some(&json.streak).filter(|it| !it.is_null()).map(|entry| {
                Deserialize::deserialize(entry)
                    .ok()
                    .map(|StreakEntry { last, days }| Streak { last, days })
            });
            let recovered = json.recovered.iter().map(|entry| {
                let PositionEntry { game, moves } = Deserialize::deserialize(entry).ok()?;
                replay(&game, &moves)
            });
            let progress = Progress {
                lessons: readable(lessons, &mut is_damaged),
                puzzles: readable(puzzles, &mut is_damaged),
                streak: readable::<_, Vec<_>>(streak, &mut is_damaged).pop(),
                recovered: readable(recovered, &mut is_damaged),
            };
            (json.version == VERSION).then_some(Self { progress, is_damaged, others: json.others })
        })
    }

    pub fn json(self) -> impl Serialize {
        let Progress { lessons, puzzles, streak, recovered } = self.progress;
        let puzzle = |(rules, PuzzleRecord { solved, length, daily }): (Rules, _)| {
            (rules.to_string(), json!(PuzzleEntry { solved, length, daily }))
        };
        let position = |it: Position| {
            json!(PositionEntry { game: it.rules().to_string(), moves: moves_text(it.moves()) })
        };
        Json {
            version: VERSION,
            lessons: lessons.into_iter().map(|lesson| lesson.name().into()).collect(),
            puzzles: puzzles.into_iter().map(puzzle).collect(),
            streak: json!(streak.map(|Streak { last, days }| StreakEntry { last, days })),
            recovered: recovered.into_iter().map(position).collect(),
            others: self.others,
        }
    }
}

fn readable<T, All: FromIterator<T>>(
    entries: impl IntoIterator<Item = Option<T>>,
    is_damaged: &mut bool,
) -> All {
    entries.into_iter().inspect(|entry| *is_damaged |= entry.is_none()).flatten().collect()
}
