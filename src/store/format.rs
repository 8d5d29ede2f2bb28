//! The saved files' JSON. Whatever is read is replayed through the rules before it is believed.

use std::{borrow::Cow, slice};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Finished;
use crate::{
    controller::{Choice, First, GameId, GameRecord, Settings, Sides},
    engine::{Cell, Game, Mark, Position},
    language::Language,
};

/// Of the settings and of each line of the history.
const VERSION: u64 = 1;
const UNFINISHED_VERSION: u64 = 2;

/// Why saved text cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Damaged,
    Newer,
}

/// Without the byte order mark and white space that an editor may add.
pub fn trim(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii()
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Reads `bytes` as JSON of shape `J`, which `validate` must then accept.
pub fn decode<'a, J: Deserialize<'a>, T>(
    bytes: &'a [u8],
    newest: u64,
    validate: impl FnOnce(J) -> Option<T>,
) -> Result<T, DecodeError> {
    let bytes = trim(bytes);
    serde_json::from_slice(bytes).ok().and_then(validate).ok_or_else(
        || match serde_json::from_slice(bytes) {
            Ok(Versioned { version }) if version > newest => DecodeError::Newer,
            _ => DecodeError::Damaged,
        },
    )
}

/// `settings.json`. Keys and values that this version does not know are written back as they were.
#[derive(Serialize, Deserialize)]
pub struct SettingsFile {
    version: u64,
    #[serde(flatten)]
    fields: Map<String, Value>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { version: VERSION, fields: Map::new() }
    }
}

impl SettingsFile {
    const DAMAGED_LINES_TOLD: &str = "damaged_lines_told";

    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        decode(bytes, VERSION, |file: Self| (file.version == VERSION).then_some(file))
    }

    /// The settings, and the keys that fell back to their defaults because of an unknown value.
    pub fn settings(&self) -> (Settings, Vec<&'static str>) {
        type Parse = fn(&str) -> Option<Choice>;
        let keys: [(&str, Parse); 4] = [
            ("game", |name| name.parse().ok().map(Choice::Rules)),
            ("level", |name| name.parse().ok().map(Choice::Level)),
            ("first", |name| First::named(name).map(Choice::First)),
            ("language", |name| Language::from_code(name).map(Choice::Language)),
        ];
        let (mut settings, mut unknown) = (Settings::default(), Vec::new());
        for (key, parse) in keys {
            let Some(value) = self.fields.get(key).filter(|it| !it.is_null()) else { continue };
            match value.as_str().and_then(parse) {
                Some(choice) => settings.apply(choice),
                None => unknown.push(key),
            }
        }
        (settings, unknown)
    }

    pub fn apply(&mut self, choice: Choice) {
        let (key, value) = match choice {
            Choice::Rules(rules) => ("game", rules.to_string()),
            Choice::Level(level) => ("level", level.to_string()),
            Choice::First(first) => ("first", first.name().into()),
            Choice::Language(language) => ("language", language.code().into()),
        };
        self.fields.insert(key.into(), value.into());
    }

    /// How many damaged lines of the history the player has been told about.
    pub fn damaged_lines_told(&self) -> u64 {
        self.fields.get(Self::DAMAGED_LINES_TOLD).and_then(Value::as_u64).unwrap_or(0)
    }

    pub fn set_damaged_lines_told(&mut self, count: u64) {
        self.fields.insert(Self::DAMAGED_LINES_TOLD.into(), count.into());
    }
}

/// `unfinished.json`.
#[derive(Default)]
pub struct UnfinishedFile {
    /// The most recent last.
    pub games: Vec<GameRecord>,
    /// It held other games too, which could not be read.
    pub is_damaged: bool,
}

impl UnfinishedFile {
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        decode(bytes, UNFINISHED_VERSION, |file: Value| {
            let entries = match file["version"].as_u64()? {
                // Version 1 was a single game, with the same fields.
                1 => slice::from_ref(&file),
                UNFINISHED_VERSION => file["games"].as_array()?,
                _ => return None,
            };
            let read = |entry| UnfinishedEntry::deserialize(entry).ok()?.record();
            let games: Vec<GameRecord> = entries.iter().filter_map(read).collect();
            let is_damaged = games.len() < entries.len();
            (!is_damaged || !games.is_empty()).then_some(Self { games, is_damaged })
        })
    }

    pub fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct File {
            version: u64,
            games: Vec<UnfinishedEntry>,
        }
        File {
            version: UNFINISHED_VERSION,
            games: self.games.iter().map(UnfinishedEntry::of).collect(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct UnfinishedEntry {
    id: String,
    game: String,
    moves: String,
    undone: String,
    human: Human,
    first: String,
    level: String,
    easiest: Option<String>,
    helped: bool,
    counted: bool,
}

impl UnfinishedEntry {
    fn of(record: &GameRecord) -> Self {
        Self {
            id: id_text(record.id),
            game: record.rules().to_string(),
            moves: moves_text(record.game.position().moves()),
            undone: moves_text(record.game.undone()),
            human: record.sides.into(),
            first: record.first.name().into(),
            level: record.level.to_string(),
            easiest: record.easiest.map(|level| level.to_string()),
            helped: record.helped,
            counted: record.counted,
        }
    }

    fn record(self) -> Option<GameRecord> {
        let mut game = Game::from(replay(&self.game, &format!("{} {}", self.moves, self.undone))?);
        game.go_to(self.moves.split_ascii_whitespace().count());
        game.position().outcome().is_none().then_some(GameRecord {
            id: parse_id(&self.id)?,
            game,
            sides: self.human.into(),
            first: First::named(&self.first)?,
            level: self.level.parse().ok()?,
            easiest: optional(self.easiest.as_deref(), |name| name.parse().ok())?,
            helped: self.helped,
            counted: self.counted,
        })
    }
}

/// One line of `games.jsonl`. It borrows its text, since there may be very many.
#[derive(Serialize, Deserialize)]
pub struct FinishedLine<'a> {
    version: u64,
    #[serde(borrow)]
    id: Cow<'a, str>,
    date: Timestamp,
    #[serde(borrow)]
    game: Cow<'a, str>,
    #[serde(borrow)]
    moves: Cow<'a, str>,
    human: Human,
    level: Option<Cow<'a, str>>,
    helped: bool,
}

impl<'a> FinishedLine<'a> {
    pub fn of(record: &GameRecord, date: Timestamp) -> Self {
        let position = record.game.position();
        let level = record.sides.has_computer().then(|| record.easiest.unwrap_or(record.level));
        Self {
            version: VERSION,
            id: id_text(record.id).into(),
            date,
            game: position.rules().to_string().into(),
            moves: moves_text(position.moves()).into(),
            human: record.sides.into(),
            level: level.map(|level| level.name().into()),
            helped: record.helped,
        }
    }

    pub fn decode(bytes: &'a [u8]) -> Result<Finished, DecodeError> {
        decode(bytes, VERSION, |line: Self| {
            let position = replay(&line.game, &line.moves)?;
            let sides = Sides::from(line.human);
            let level = optional(line.level.as_deref(), |name| name.parse().ok())?;
            (line.version == VERSION && level.is_some() == sides.has_computer()).then_some(
                Finished {
                    id: parse_id(&line.id)?,
                    outcome: position.outcome()?,
                    position,
                    sides,
                    level,
                    helped: line.helped,
                    date: line.date,
                },
            )
        })
    }
}

/// The marks that people hold.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Human {
    X,
    O,
    Both,
}

impl From<Sides> for Human {
    fn from(sides: Sides) -> Self {
        match sides {
            Sides::Computer { human: Mark::X } => Self::X,
            Sides::Computer { human: Mark::O } => Self::O,
            Sides::TwoPlayers => Self::Both,
        }
    }
}

impl From<Human> for Sides {
    fn from(human: Human) -> Self {
        match human {
            Human::X => Self::Computer { human: Mark::X },
            Human::O => Self::Computer { human: Mark::O },
            Human::Both => Self::TwoPlayers,
        }
    }
}

/// A field that may be absent, but must make sense if it is there.
fn optional<T>(field: Option<&str>, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    field.map_or(Some(None), |text| parse(text).map(Some))
}

/// Text, because many JSON tools would round a 64-bit number.
fn id_text(id: GameId) -> String {
    format!("{:016x}", id.0)
}

fn parse_id(text: &str) -> Option<GameId> {
    u64::from_str_radix(text, 16).ok().map(GameId)
}

pub fn moves_text(moves: &[Cell]) -> String {
    moves.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

pub fn replay(game: &str, moves: &str) -> Option<Position> {
    let mut cells = Vec::with_capacity(moves.len() / 3 + 1);
    for name in moves.split_ascii_whitespace() {
        cells.push(name.parse().ok()?);
    }
    Position::replay(game.parse().ok()?, &cells).ok()
}
