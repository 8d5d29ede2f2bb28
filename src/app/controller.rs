//! What lasts from one game to the next: the settings, and the game that is waiting. Plain mode
//! and the full screen both start, leave, resume and save their games through this.

use std::mem;

use super::{Direction, Match, Opponent, Rngs};
use crate::{
    controller::{Change, Choice, GameRecord, Settings, Sides},
    engine::{Game, Level},
    language::Language,
    text::{self, Charset, Message, Words},
};

/// What a run starts with, once flags, saved data and the environment have been weighed.
pub struct Setup {
    pub settings: Settings,
    pub unfinished: Option<GameRecord>,
    /// The languages that this terminal can show. It includes the one in `settings`.
    pub languages: &'static [Language],
    pub charset: Charset,
    pub rngs: Rngs,
}

pub struct Controller {
    settings: Settings,
    languages: &'static [Language],
    charset: Charset,
    /// As on disk, an unfinished game waits here until a person moves in another. A finished one
    /// is kept for its score.
    parked: Option<Match>,
    rngs: Rngs,
    unsaved: Vec<Change>,
}

impl Controller {
    pub fn new(Setup { settings, unfinished, languages, charset, mut rngs }: Setup) -> Self {
        // A copy of the luck, so that a saved game does not change what a seed gives.
        let parked = unfinished.map(|record| Match::resume(record, rngs.clone()));
        Self { settings, languages, charset, parked, rngs: rngs.fork(), unsaved: Vec::new() }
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
        if let Some(current) = &mut self.parked {
            current.set_level(level);
            self.unsaved.extend(current.take_changes());
        }
    }

    pub fn step_level(&mut self, way: Direction) {
        self.set_level(way.cycle(Level::ALL, self.settings.level));
    }

    /// Sets the level during a game, to the one named or else the next, and says what came of it.
    pub fn change_level(&mut self, current: &mut Match, named: Option<Level>) -> Message {
        let Some(level) = current.level() else { return Message::NoLevelWithTwoPlayers };
        let level = named.unwrap_or(Direction::Right.cycle(Level::ALL, level));
        current.set_level(level);
        self.choose(Choice::Level(level));
        Message::LevelIs(level)
    }

    pub fn start(&mut self, opponent: Opponent) -> Match {
        Match::start(self.settings, opponent, self.parked.as_ref(), self.rngs.fork())
    }

    /// Clears the board for the next game. If that leaves a game waiting, it says so.
    pub fn rematch(&mut self, current: &mut Match) -> Option<Message> {
        let abandons = current.is_unfinished() && !current.is_untouched();
        if abandons {
            self.parked = Some(current.clone());
        }
        current.rematch();
        abandons.then_some(Message::OldGameWaits)
    }

    /// Leaves a game for the menu, and says whether it is now the one waiting there.
    pub fn park(&mut self, current: Match) -> bool {
        let is_latest = !current.is_untouched() || self.game_at_stake().is_none();
        if is_latest {
            self.parked = Some(current);
        }
        is_latest
    }

    /// The game that Continue would go back to.
    pub fn unfinished(&self) -> Option<&Match> {
        self.parked.as_ref().filter(|current| current.is_unfinished())
    }

    /// The unfinished game that a move in another would replace, if it has moves to lose.
    pub fn game_at_stake(&self) -> Option<&Match> {
        self.unfinished().filter(|current| !current.is_untouched())
    }

    /// Takes up the waiting game, finished or not, at its own level.
    pub fn resume(&mut self) -> Option<Match> {
        let current = self.parked.take()?;
        self.settings.level = current.level().unwrap_or(self.settings.level);
        Some(current)
    }

    /// Opens a game from the history to play on in. `level` is none with two players.
    pub fn revisit(&mut self, game: Game, sides: Sides, level: Option<Level>) -> Match {
        let level = level.unwrap_or(self.settings.level);
        Match::revisit(game, sides, level, self.parked.as_ref(), self.rngs.fork())
    }

    /// Notes what has happened in `current`, for [`Controller::take_changes`].
    pub fn save(&mut self, current: &mut Match) {
        let changes = current.take_changes();
        if !current.is_untouched() {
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
