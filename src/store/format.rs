//! The saved files' JSON. Every game that is read is checked by replaying its moves.

use std::{io, slice};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::RecordedGame;
use crate::{
    engine::{Cell, Game, Ladder, Mark, Position, Rules, Step, Strength, moves_text},
    language::Language,
    session::{Choice, Ending, GameId, GameRecord, LevelChoice, Settings, Sides},
};

const SETTINGS_VERSION: u64 = 1;
const UNFINISHED_VERSION: u64 = 3;
const HISTORY_VERSION: u64 = 3;

/// Why a saved file, or a line of the history, cannot be used.
#[derive(Debug)]
pub enum ReadError {
    /// The fault is in this one file, so moving the file away would help.
    Damaged,
    /// A newer release wrote it, in a format that this one does not know.
    Newer,
    Io(io::Error),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::InvalidData => Self::Damaged,
            _ => Self::Io(error),
        }
    }
}

/// Strips the byte order mark and white space that an editor may add.
pub fn trim(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii()
}

/// The one field that every format has, in any release.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Parses `bytes` as `Json` and passes that to `validate`. If either step fails, the `version`
/// field tells a newer format from a damaged file.
pub fn decode<'a, Json: Deserialize<'a>, T>(
    bytes: &'a [u8],
    newest_known_version: u64,
    validate: impl FnOnce(Json) -> Option<T>,
) -> Result<T, ReadError> {
    let bytes = trim(bytes);
    if let Ok(json) = serde_json::from_slice(bytes)
        && let Some(valid) = validate(json)
    {
        return Ok(valid);
    }
    match serde_json::from_slice(bytes) {
        Ok(Versioned { version }) if version > newest_known_version => Err(ReadError::Newer),
        _ => Err(ReadError::Damaged),
    }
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
        Self { version: SETTINGS_VERSION, fields: Map::new() }
    }
}

impl SettingsFile {
    const DAMAGED_LINES_TOLD: &str = "damaged_lines_told";

    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let validate = |file: Self| (file.version == SETTINGS_VERSION).then_some(file);
        decode(bytes, SETTINGS_VERSION, validate)
    }

    /// The settings, and the keys that fell back to their defaults because of an unknown value.
    pub fn settings(&self) -> (Settings, Vec<&'static str>) {
        type Parse = fn(&str) -> Option<Choice>;
        let parsers: [(&str, Parse); 4] = [
            ("game", |name| name.parse().ok().map(Choice::Rules)),
            ("level", |name| LevelChoice::named(name).map(Choice::Level)),
            ("first", |name| name.parse().ok().map(Choice::First)),
            ("language", |name| Language::from_code(name).map(Choice::Language)),
        ];
        let mut settings = Settings::default();
        let mut unknown = Vec::new();
        for (key, parse) in parsers {
            let value = self.fields.get(key).unwrap_or(&Value::Null);
            if value.is_null() {
                continue;
            }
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
            Choice::Level(level) => ("level", level.name().into()),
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
    /// The file held other games too, which could not be read.
    pub is_damaged: bool,
}

impl UnfinishedFile {
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        decode(bytes, UNFINISHED_VERSION, |file: Value| {
            let entries = match file["version"].as_u64()? {
                // Version 1 was a single game, with the same fields.
                1 => slice::from_ref(&file),
                2..=UNFINISHED_VERSION => file["games"].as_array()?,
                _ => return None,
            };
            let read = |entry| UnfinishedEntry::deserialize(entry).ok()?.into_record();
            let games: Vec<GameRecord> = entries.iter().filter_map(read).collect();
            let is_damaged = games.len() < entries.len();
            if is_damaged && games.is_empty() {
                return None;
            }
            Some(Self { games, is_damaged })
        })
    }

    pub fn to_json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json {
            version: u64,
            games: Vec<UnfinishedEntry>,
        }
        Json {
            version: UNFINISHED_VERSION,
            games: self.games.iter().map(UnfinishedEntry::new).collect(),
        }
    }
}

/// A [`GameRecord`] as `unfinished.json` holds it.
#[derive(Serialize, Deserialize)]
struct UnfinishedEntry {
    id: String,
    game: String,
    moves: String,
    #[serde(default, skip_serializing_if = "is_zero")]
    set_up: usize,
    #[serde(default)]
    undone: String,
    human: Human,
    first: String,
    level: String,
    easiest: Option<String>,
    /// Goes with an `easiest` of `auto`.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u8>,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    counted: bool,
}

impl UnfinishedEntry {
    fn new(record: &GameRecord) -> Self {
        Self {
            id: id_text(record.id),
            game: record.rules().to_string(),
            moves: moves_text(record.game.position().moves()),
            set_up: record.game.position().played_plies().start,
            undone: moves_text(record.game.undone()),
            human: record.sides.into(),
            first: record.first.name().into(),
            level: record.level.name().into(),
            easiest: record.easiest.map(|easiest| LevelChoice::from(easiest).name().into()),
            step: record.easiest.and_then(Strength::step).map(Step::number),
            helped: record.helped,
            counted: record.counted,
        }
    }

    /// Returns `None` if a field is invalid or the game is already over.
    fn into_record(self) -> Option<GameRecord> {
        // Playing the undone moves too, and then stepping back, leaves them ready for redo.
        let all_moves = format!("{} {}", self.moves, self.undone);
        let mut game = Game::from(replay(&self.game, &all_moves)?.set_up_by(self.set_up));
        game.go_to(self.moves.split_ascii_whitespace().count());
        if game.position().outcome().is_some() {
            return None;
        }
        let easiest = match self.easiest {
            Some(name) => Some(parse_strength(&name, self.step, game.position().rules())?),
            None => None,
        };
        Some(GameRecord {
            id: parse_id(&self.id)?,
            game,
            sides: self.human.into(),
            first: self.first.parse().ok()?,
            level: LevelChoice::named(&self.level)?,
            easiest,
            helped: self.helped,
            counted: self.counted,
        })
    }
}

/// One line of `games.jsonl`.
#[derive(Serialize, Deserialize)]
pub struct HistoryLine {
    version: u64,
    id: String,
    date: Timestamp,
    game: String,
    moves: String,
    #[serde(default, skip_serializing_if = "is_zero")]
    set_up: usize,
    human: Human,
    level: Option<String>,
    /// Goes with a `level` of `auto`.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u8>,
    #[serde(default)]
    helped: bool,
    /// Before version 3 every game was scored.
    #[serde(default)]
    ending: Ending,
}

impl HistoryLine {
    pub fn new(game: &RecordedGame) -> Self {
        Self {
            version: HISTORY_VERSION,
            id: id_text(game.id),
            date: game.date,
            game: game.rules.to_string(),
            moves: moves_text(&game.moves),
            set_up: game.set_up,
            human: game.sides.into(),
            level: game.opponent.map(|opponent| LevelChoice::from(opponent).name().into()),
            step: game.opponent.and_then(Strength::step).map(Step::number),
            helped: game.helped,
            ending: game.ending,
        }
    }

    pub fn decode(bytes: &[u8]) -> Result<RecordedGame, ReadError> {
        decode(bytes, HISTORY_VERSION, Self::into_game)
    }

    /// Returns `None` if a field is invalid, or the moves do not fit the ending.
    fn into_game(self) -> Option<RecordedGame> {
        let position = replay(&self.game, &self.moves)?;
        let sides = Sides::from(self.human);
        let is_known_version = (1..=HISTORY_VERSION).contains(&self.version);
        if !is_known_version || self.level.is_some() != sides.has_computer() {
            return None;
        }
        if position.outcome().is_some() != self.ending.has_result() {
            return None;
        }
        let opponent = match self.level {
            Some(name) => Some(parse_strength(&name, self.step, position.rules())?),
            None => None,
        };
        Some(RecordedGame {
            id: parse_id(&self.id)?,
            rules: position.rules(),
            moves: position.moves().into(),
            set_up: self.set_up,
            outcome: position.outcome(),
            ending: self.ending,
            sides,
            opponent,
            helped: self.helped,
            date: self.date,
        })
    }
}

/// A step beyond the game's ladder is read as the nearest, so that a ladder may change its length.
fn parse_strength(level: &str, step: Option<u8>, rules: Rules) -> Option<Strength> {
    match LevelChoice::named(level)? {
        LevelChoice::Fixed(level) => Some(level.into()),
        LevelChoice::Auto => Some(Ladder::of(rules).nearest_step(step?.into()).into()),
    }
}

/// [`Sides`] as the files hold it: the marks that people play.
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

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// Ids are saved as hexadecimal text, because many JSON tools would round a 64-bit number.
fn id_text(id: GameId) -> String {
    format!("{:016x}", id.0)
}

fn parse_id(text: &str) -> Option<GameId> {
    u64::from_str_radix(text, 16).ok().map(GameId)
}

/// The position after `moves` in the game named `game`, or `None` if they are not legal there.
pub fn replay(game: &str, moves: &str) -> Option<Position> {
    let cells: Option<Vec<Cell>> =
        moves.split_ascii_whitespace().map(|name| name.parse().ok()).collect();
    Position::replay(game.parse().ok()?, &cells?).ok()
}
