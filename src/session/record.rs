//! What is saved: settings and games, and the changes to them.

use serde::{Deserialize, Serialize};

use super::{
    auto::AutoGame,
    level_choice::LevelChoice,
    progress::{Progress, ProgressEvent},
    sides::{First, Sides},
};
use crate::{
    engine::{Game, Ladder, Level, Mark, Rules, Strength},
    language::Language,
};

/// The choices made in menus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub rules: Rules,
    pub level: LevelChoice,
    pub first: First,
    /// None until the player picks one.
    pub language: Option<Language>,
}

/// One setting. Each is saved by itself, so that values from command-line flags are never saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Rules(Rules),
    Level(LevelChoice),
    First(First),
    Language(Language),
}

impl Settings {
    pub fn language(self) -> Language {
        self.language.unwrap_or_default()
    }

    pub fn apply(&mut self, choice: Choice) {
        match choice {
            Choice::Rules(rules) => self.rules = rules,
            Choice::Level(level) => self.level = level,
            Choice::First(first) => self.first = first,
            Choice::Language(language) => self.language = Some(language),
        }
    }
}

/// Tells one game from another across runs and windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

/// A game, with all that is needed to carry on with it and to record it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub id: GameId,
    pub game: Game,
    pub sides: Sides,
    pub first: First,
    pub level: LevelChoice,
    /// The weakest that the computer has been. It is a step only if every move was at Auto.
    pub easiest: Option<Strength>,
    /// Undo, a hint or analysis was used.
    pub helped: bool,
    /// It has ended once already, and that result stands.
    pub counted: bool,
}

impl GameRecord {
    pub fn rules(&self) -> Rules {
        self.game.position().rules()
    }

    /// Whether this is `earlier` with more moves, or with some that its player has taken back.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.id == earlier.id
            && self.rules() == earlier.rules()
            && self.game.history().starts_with(earlier.game.position().moves())
    }

    /// How many of the moves are not the computer's.
    pub fn persons_moves(&self) -> usize {
        (0..self.game.ply()).filter(|&ply| self.sides.is_person(Mark::at_ply(ply))).count()
    }

    /// What the history records as the opponent: the computer's easiest, or none with two players.
    /// If the game ended before Auto's step was known, the step that Auto starts at stands in.
    pub fn opponent(&self) -> Option<Strength> {
        let unplayed = match self.level {
            LevelChoice::Fixed(level) => level.into(),
            LevelChoice::Auto => Ladder::of(self.rules()).step_like(Level::Medium).into(),
        };
        self.sides.has_computer().then(|| self.easiest.unwrap_or(unplayed))
    }

    /// The game as Auto counts it, if it does.
    pub fn auto_game(&self) -> Option<AutoGame> {
        let outcome = self.game.position().outcome()?;
        AutoGame::of(self.rules(), self.sides, self.opponent(), outcome).filter(|_| !self.helped)
    }

    /// The game as Auto would count it, if its player left it now for another.
    pub fn as_given_up(&self) -> Option<AutoGame> {
        /// Until then, a new game is a false start and no escape from a loss.
        const MIN_MOVES: usize = 3;
        let counts = !self.helped && !self.counted && self.persons_moves() >= MIN_MOVES;
        AutoGame::given_up(self.rules(), self.sides, self.easiest).filter(|_| counts)
    }

    pub fn new(id: GameId, game: Game, sides: Sides, level: LevelChoice) -> Self {
        let first = First::default();
        Self { id, game, sides, first, level, easiest: None, helped: false, counted: false }
    }
}

/// How a game came into the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// It was played to its end. Only such a game is in the totals.
    #[default]
    Scored,
    /// It had ended once before, or was played elsewhere.
    Unscored,
    /// Another game took its place.
    Unfinished,
    /// Its player left it for another, and Auto counts that as a loss.
    GivenUp,
}

impl Ending {
    pub fn has_result(self) -> bool {
        matches!(self, Self::Scored | Self::Unscored)
    }
}

/// Something for the store to save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Choose(Choice),
    /// A move was made, so this is now the unfinished game of its kind.
    SaveUnfinished(GameRecord),
    /// Something other than the moves changed. It never replaces another window's game.
    UpdateUnfinished(GameRecord),
    /// The game goes into the history, and is no longer the unfinished one.
    End(GameRecord, Ending),
    Progress(ProgressEvent),
}

/// What a run starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub settings: Settings,
    /// One for each kind of game, the most recent last.
    pub unfinished: Vec<GameRecord>,
    /// Another window is open, so the unfinished games may be in progress there.
    pub has_other_window: bool,
    pub progress: Progress,
}
