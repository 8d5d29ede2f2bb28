//! What lasts from one game to the next: the settings, and the game that is waiting. Plain mode
//! and the full screen both start, leave, resume and save their games through this.

use std::mem;

use super::{Direction, Luck, Opponent, Series};
use crate::{
    engine::{Game, Level, Sides},
    language::Language,
    store::{Change, Choice, Round, Settings},
    text::{self, Charset, Message, Words},
};

/// What a run starts with, once flags, saved data and the environment have been weighed.
pub struct Setup {
    pub settings: Settings,
    pub unfinished: Option<Round>,
    /// The languages that this terminal can show. It includes the one in `settings`.
    pub languages: &'static [Language],
    pub charset: Charset,
    pub luck: Luck,
}

pub struct Lobby {
    settings: Settings,
    languages: &'static [Language],
    charset: Charset,
    /// As on disk, an unfinished game waits here until a person moves in another. A finished one
    /// is kept for its score.
    parked: Option<Series>,
    luck: Luck,
    unsaved: Vec<Change>,
}

impl Lobby {
    pub fn new(Setup { settings, unfinished, languages, charset, mut luck }: Setup) -> Self {
        // A copy of the luck, so that a saved game does not change what a seed gives.
        let parked = unfinished.map(|round| Series::resume(round, luck.clone()));
        Self { settings, languages, charset, parked, luck: luck.fork(), unsaved: Vec::new() }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn charset(&self) -> Charset {
        self.charset
    }

    pub fn words(&self) -> Words {
        text::words(self.settings.language.unwrap_or_default())
    }

    pub fn offers_languages(&self) -> bool {
        self.languages.len() > 1
    }

    pub fn choose(&mut self, choice: Choice) {
        self.settings.apply(choice);
        self.unsaved.push(Change::Choose(choice));
    }

    pub fn step_language(&mut self, way: Direction) {
        let current = self.settings.language.unwrap_or_default();
        self.choose(Choice::Language(way.cycle(self.languages, current)));
    }

    /// Sets the level from a menu: for new games, and for the one that is waiting.
    pub fn set_level(&mut self, level: Level) {
        self.choose(Choice::Level(level));
        if let Some(series) = &mut self.parked {
            series.set_level(level);
            self.unsaved.extend(series.take_changes());
        }
    }

    pub fn step_level(&mut self, way: Direction) {
        self.set_level(way.cycle(Level::ALL, self.settings.level));
    }

    /// Sets the level during a game, to the one named or else the next, and says what came of it.
    pub fn change_level(&mut self, series: &mut Series, named: Option<Level>) -> Message {
        let Some(current) = series.level() else { return Message::NoLevelWithTwoPlayers };
        let level = named.unwrap_or(Direction::Right.cycle(Level::ALL, current));
        series.set_level(level);
        self.choose(Choice::Level(level));
        Message::LevelIs(level)
    }

    pub fn start(&mut self, opponent: Opponent) -> Series {
        Series::start(self.settings, opponent, self.parked.as_ref(), self.luck.fork())
    }

    /// Clears the board for the next game. If that leaves a game waiting, it says so.
    pub fn rematch(&mut self, series: &mut Series) -> Option<Message> {
        let abandons = series.is_unfinished() && !series.is_untouched();
        if abandons {
            self.parked = Some(series.clone());
        }
        series.rematch();
        abandons.then_some(Message::OldGameWaits)
    }

    /// Leaves a game for the menu, and says whether it is now the one waiting there.
    pub fn park(&mut self, series: Series) -> bool {
        let is_latest = !series.is_untouched() || self.game_at_stake().is_none();
        if is_latest {
            self.parked = Some(series);
        }
        is_latest
    }

    /// The game that Continue would go back to.
    pub fn unfinished(&self) -> Option<&Series> {
        self.parked.as_ref().filter(|series| series.is_unfinished())
    }

    /// The unfinished game that a move in another would replace, if it has moves to lose.
    pub fn game_at_stake(&self) -> Option<&Series> {
        self.unfinished().filter(|series| !series.is_untouched())
    }

    /// Takes up the waiting game, finished or not, at its own level.
    pub fn resume(&mut self) -> Option<Series> {
        let series = self.parked.take()?;
        self.settings.level = series.level().unwrap_or(self.settings.level);
        Some(series)
    }

    /// Opens a game from the history to play on in. `level` is none with two players.
    pub fn revisit(&mut self, game: Game, sides: Sides, level: Option<Level>) -> Series {
        let level = level.unwrap_or(self.settings.level);
        Series::revisit(game, sides, level, self.parked.as_ref(), self.luck.fork())
    }

    /// Notes what has happened in `series`, for [`Lobby::take_changes`].
    pub fn save(&mut self, series: &mut Series) {
        let changes = series.take_changes();
        if !series.is_untouched() {
            self.parked = None;
        }
        if self.game_at_stake().is_none() {
            self.unsaved.extend(changes);
        }
    }

    /// What must be saved since the last call.
    pub fn take_changes(&mut self) -> Vec<Change> {
        mem::take(&mut self.unsaved)
    }
}
