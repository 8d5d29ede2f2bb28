//! What outlives any one screen.

use super::{Direction, Effect, Luck, Play, Series};
use crate::{
    engine::Level,
    language::Language,
    store::{Change, Choice, Round, Settings},
    text::{self, Charset, Words},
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

pub struct Context {
    pub settings: Settings,
    pub languages: &'static [Language],
    pub charset: Charset,
    /// The game that was left for the menu. A finished one is kept for its score.
    pub parked: Option<Play>,
    pub(super) luck: Luck,
    pub(super) effects: Vec<Effect>,
}

impl Context {
    pub(super) fn new(Setup { settings, unfinished, languages, charset, mut luck }: Setup) -> Self {
        // A copy of the luck, so that a saved game does not change what a seed gives.
        let parked = unfinished.map(|round| Play::new(Series::resume(round, luck.clone())));
        Self { settings, languages, charset, parked, luck: luck.fork(), effects: Vec::new() }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or_default()
    }

    pub fn words(&self) -> Words {
        text::words(self.language())
    }

    /// The game that Continue would go back to.
    pub fn unfinished(&self) -> Option<&Series> {
        self.parked.as_ref().map(Play::series).filter(|series| series.is_unfinished())
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.settings.apply(choice);
        self.effects.push(Effect::Save(Change::Choose(choice)));
    }

    /// Steps the level, for new games and for the one that is waiting.
    pub(super) fn step_level(&mut self, direction: Direction) {
        let level = direction.cycle(&Level::ALL, self.settings.level);
        self.choose(Choice::Level(level));
        if let Some(play) = &mut self.parked {
            play.series.set_level(level);
            self.effects.extend(play.series.take_changes().into_iter().map(Effect::Save));
        }
    }

    pub(super) fn save(&mut self, series: &mut Series) {
        self.effects.extend(series.take_changes().into_iter().map(Effect::Save));
    }
}
