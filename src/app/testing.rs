//! Drives the app by keys, standing in for the loop, the engine's thread and the store.

use jiff::Timestamp;

use super::*;
use crate::{
    controller::{Change, Controller, GameRecord, Match, Rngs, Saved, Settings, Start},
    engine::{Engine, Level, Limit, Position, Random, testing::rules},
    language::Language,
    store::{Finished, Statistics},
    text::{Charset, Locale},
};

pub struct Driver {
    pub app: App,
    /// Every job that was started and not yet answered, cancelled ones too.
    pub jobs: Vec<Job>,
    pub changes: Vec<Change>,
    pub has_quit: bool,
    pub clipboard: String,
    pub today: Date,
    /// What the stand-in engine may spend on a position.
    pub limit: Limit,
    /// Kept as the loop keeps it, or a review would depend on where the clock cut its slices.
    engine: Engine,
}

pub fn saved(game: &str, level: Level, language: Language) -> Saved {
    let settings =
        Settings { rules: rules(game), level, language: Some(language), ..Settings::default() };
    Saved { settings, ..Saved::default() }
}

/// `Enter`, `Esc`, `Up` and so on by name, and anything else as the character it is.
pub fn key(name: &str) -> Key {
    match name {
        "Enter" => Key::Enter,
        "Esc" => Key::Esc,
        "Up" => Key::Arrow(Direction::Up),
        "Down" => Key::Arrow(Direction::Down),
        "Left" => Key::Arrow(Direction::Left),
        "Right" => Key::Arrow(Direction::Right),
        "PgUp" => Key::PageUp,
        "PgDn" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Backspace" => Key::Backspace,
        "Tab" => Key::Tab,
        "BackTab" => Key::BackTab,
        "Space" => Key::Char(' '),
        _ => Key::Char(name.parse().unwrap()),
    }
}

impl Driver {
    pub fn with(saved: Saved) -> Self {
        let rngs = Rngs { moves: Random::from_seed(1), ids: Random::from_seed(2) };
        let locale = Locale { languages: &Language::ALL, charset: Charset::Unicode };
        let (app, limit) =
            (App::new(Controller::new(saved, rngs), locale, Start::Menu), Limit::nodes(3_000));
        Self {
            app,
            jobs: Vec::new(),
            changes: Vec::new(),
            has_quit: false,
            engine: Engine::default(),
            clipboard: String::new(),
            today: Date::constant(2026, 12, 25),
            limit,
        }
    }

    /// On the English menu.
    pub fn new(game: &str, level: Level) -> Self {
        Self::with(saved(game, level, Language::English))
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event) {
            match effect {
                Effect::Think(job) => self.jobs.push(job),
                Effect::Save(change) => self.changes.push(change),
                Effect::ReadStatistics => {
                    self.send(Event::Store(Report::Statistics(Box::new(self.statistics()))));
                }
                Effect::ReadDate => _ = self.send(Event::Today(self.today)),
                Effect::Copy(text) => self.clipboard = text,
                Effect::Quit => self.has_quit = true,
                _ => {}
            }
        }
        self
    }

    /// Presses keys faster than the engine can answer.
    pub fn hurry(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.send(Event::Key(key(name)));
        }
        self
    }

    /// Presses keys, and waits for the app to go idle after each.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.hurry(name).wait();
        }
        self
    }

    /// Clicks cells, and waits after each.
    pub fn place(&mut self, cells: &str) -> &mut Self {
        for name in cells.split_whitespace() {
            self.send(Event::Click(Target::Cell(name.parse().unwrap()))).wait();
        }
        self
    }

    pub fn wait(&mut self) -> &mut Self {
        for _ in 0..1000 {
            if self.app.tick_interval().is_none() {
                return self;
            }
            self.reply_to_oldest();
            self.send(Event::Tick);
            while self.jobs.len() > 1 {
                self.reply_to_oldest();
            }
        }
        panic!("the app never went idle");
    }

    pub fn reply_to_oldest(&mut self) {
        if self.jobs.is_empty() {
            return;
        }
        let Job { ticket, request } = self.jobs.remove(0);
        let reply = request.run_within(&mut self.engine, &self.limit).unwrap();
        self.send(Event::Reply { ticket, reply: Some(reply) });
    }

    pub fn try_play(&self) -> Option<&Play> {
        match self.app.screen() {
            Screen::Playing(play) | Screen::Result(GameResult { play, .. }) => Some(play),
            _ => None,
        }
    }

    pub fn play(&self) -> &Play {
        self.try_play().expect("no game on the screen")
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn game(&self) -> &Match {
        self.app.controller().current()
    }

    pub fn finished(&self) -> Vec<&GameRecord> {
        let records = self.changes.iter().filter_map(|change| match change {
            Change::Finish(record) => Some(record),
            _ => None,
        });
        records.collect()
    }

    fn statistics(&self) -> Statistics {
        let mut statistics = Statistics::default();
        (statistics.progress, statistics.today) =
            (self.app.controller().progress().clone(), self.today);
        for record in self.finished() {
            statistics.add(Finished {
                id: record.id,
                position: record.game.position().clone(),
                outcome: record.game.position().outcome().unwrap(),
                sides: record.sides,
                level: record.easiest,
                helped: record.helped,
                date: Timestamp::constant(1_798_200_000, 0),
            });
        }
        statistics
    }
}
