//! Drives the app by keys, standing in for the loop, the engine's thread and the store.
//!
//! A script is a list of steps with spaces between them:
//!
//! | Step | What it does |
//! | --- | --- |
//! | `Enter`, `Esc`, `Up`, `Space`, ... | Presses the key of that name |
//! | `u`, `5`, `:`, ... | Types that character |
//! | `<Level>` | Presses Down until the menu's pointer is on the row of that name |
//! | `[Two players]` | Moves the pointer to the row of that name, and presses Enter |
//!
//! Rows go by their English names, whatever the app's language. A script never counts rows, so it
//! does not depend on their order.

use std::any::Any;

use jiff::{Timestamp, civil::Date};
use strum::VariantArray;

use super::{App, Effect, Event, Job};
use crate::{
    engine::{
        Engine, Limit, Mark, Position, Random, Strength,
        testing::{position, rules},
    },
    input::{Direction, Key, Target},
    language::Language,
    screens::{ChooseFirst, Context, Menu, Playing, PracticeScreen, Screen, SizeEditor, SizeField},
    session::{
        Change, Ending, First, GameId, GameRecord, LevelChoice, Match, Practice, Rngs, Saved,
        Session, Settings, Sides, Start,
    },
    store::{RecordedGame, Report, Statistics, slots},
    text::{self, Charset, Locale, Words},
    widgets::{Colours, Theme},
};

/// An app that is still busy after this many ticks is stuck.
const MAX_TICKS: usize = 1000;
pub const TODAY: Date = Date::constant(2026, 12, 25);
/// The time at which every game in the statistics ended.
const FINISH_TIME: Timestamp = Timestamp::constant(1_798_200_000, 0);

pub struct Driver {
    pub app: App,
    /// Every job that was started and not yet answered, cancelled ones too.
    pub jobs: Vec<Job>,
    pub changes: Vec<Change>,
    pub has_quit: bool,
    pub clipboard: String,
    /// What the stand-in engine may spend on a position.
    pub limit: Limit,
    /// One engine serves every job, as in the real loop. With a new one for each job, a review
    /// would depend on how the clock divided it into jobs.
    engine: Engine,
}

/// Saved data with these settings and no games.
pub fn saved(game: &str, level: impl Into<LevelChoice>, language: Language) -> Saved {
    let level = level.into();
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
        "WheelUp" => Key::Wheel(Direction::Up),
        "WheelDown" => Key::Wheel(Direction::Down),
        "Home" => Key::Home,
        "End" => Key::End,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Ctrl-U" => Key::Ctrl('u'),
        "Ctrl-W" => Key::Ctrl('w'),
        "Tab" => Key::Tab,
        "BackTab" => Key::BackTab,
        "Space" => Key::Char(' '),
        _ => Key::Char(name.parse().unwrap_or_else(|_| panic!("no key is called {name:?}"))),
    }
}

/// Splits a script at its spaces, except for those in the name of a row.
fn steps(script: &str) -> Vec<&str> {
    let mut steps = Vec::new();
    let mut rest = script.trim();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '[' => rest.find(']').expect("a row's name lacks its ]") + 1,
            '<' => rest.find('>').expect("a row's name lacks its >") + 1,
            _ => rest.find(char::is_whitespace).unwrap_or(rest.len()),
        };
        steps.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    steps
}

/// The menu on the screen, in English.
struct Rows {
    names: Vec<String>,
    selected: String,
}

impl Rows {
    fn of(app: &App) -> Self {
        let english = text::words(Language::English);
        if let Some(menu) = app.screen::<Menu>() {
            Self::new(&menu.rows, menu.row(), |row| row.name(&app.context.session, english))
        } else if let Some(choice) = app.screen::<ChooseFirst>() {
            Self::new(First::VARIANTS, choice.selected, |first| {
                english.first_mover_name(first).into()
            })
        } else if let Some(editor) = app.screen::<SizeEditor>() {
            let name = |field: SizeField| english.label(field.label()).into();
            Self::new(SizeField::VARIANTS, editor.selected, name)
        } else {
            panic!("the script names a row, but there is no menu on the screen")
        }
    }

    fn new<Row: Copy>(rows: &[Row], selected: Row, name: impl Fn(Row) -> String) -> Self {
        Self { names: rows.iter().map(|&row| name(row)).collect(), selected: name(selected) }
    }
}

/// A script may leave out what follows a colon: "Continue" matches "Continue: Classic".
fn is_called(row: &str, name: &str) -> bool {
    row == name || row.starts_with(&format!("{name}:"))
}

impl App {
    fn screen<S: Screen>(&self) -> Option<&S> {
        (self.screens.top() as &dyn Any).downcast_ref()
    }
}

impl Driver {
    pub fn with(saved: Saved) -> Self {
        let rngs = Rngs { moves: Random::from_seed(1), ids: Random::from_seed(2), is_seeded: true };
        let locale = Locale { languages: Language::VARIANTS, charset: Charset::Unicode };
        let theme = Theme::new(Colours::Full, Charset::Unicode);
        let mut driver = Self {
            app: App::new(Session::new(saved, rngs), locale, theme, Start::Menu),
            jobs: Vec::new(),
            changes: Vec::new(),
            has_quit: false,
            engine: Engine::default(),
            clipboard: String::new(),
            limit: Limit::nodes(3_000),
        };
        driver.send(Event::Today(TODAY));
        driver
    }

    /// Starts on the main menu, in English.
    pub fn new(game: &str, level: impl Into<LevelChoice>) -> Self {
        Self::with(saved(game, level, Language::English))
    }

    /// Updates the app, and carries out the effects that it asks for.
    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event) {
            match effect {
                Effect::Think(job) => self.jobs.push(job),
                Effect::Save(change) => self.changes.push(change),
                Effect::ReadStatistics => {
                    self.send(Event::Store(Report::Statistics(Box::new(self.statistics()))));
                }
                Effect::Copy(text) => self.clipboard = text,
                Effect::Quit => self.has_quit = true,
                _ => {}
            }
        }
        self
    }

    /// Runs a script faster than the engine can answer.
    pub fn hurry(&mut self, script: &str) -> &mut Self {
        for step in steps(script) {
            self.take_step(step);
        }
        self
    }

    /// Runs a script, and waits for the app to go idle after each step.
    pub fn press(&mut self, script: &str) -> &mut Self {
        for step in steps(script) {
            self.take_step(step).wait();
        }
        self
    }

    fn take_step(&mut self, step: &str) -> &mut Self {
        if step.starts_with('[') {
            self.point_at(step.trim_matches(['[', ']'])).send(Event::Key(Key::Enter))
        } else if step.starts_with('<') {
            self.point_at(step.trim_matches(['<', '>']))
        } else {
            self.send(Event::Key(key(step)))
        }
    }

    /// Menus wrap around, so Down alone reaches every row.
    fn point_at(&mut self, name: &str) -> &mut Self {
        let offered = Rows::of(&self.app).names;
        let is_offered = offered.iter().any(|row| is_called(row, name));
        assert!(is_offered, "no row is called {name:?}: the rows are {offered:?}");
        for _ in 0..offered.len() {
            if is_called(&Rows::of(&self.app).selected, name) {
                return self;
            }
            self.send(Event::Key(Key::Arrow(Direction::Down)));
        }
        panic!("Down never reached the row {name:?}");
    }

    /// Clicks cells, and waits after each.
    pub fn place(&mut self, cells: &str) -> &mut Self {
        for name in cells.split_whitespace() {
            self.send(Event::Click(Target::Cell(name.parse().unwrap()))).wait();
        }
        self
    }

    /// Answers jobs and sends ticks until the app is idle.
    pub fn wait(&mut self) -> &mut Self {
        for _ in 0..MAX_TICKS {
            if self.app.tick_interval().is_none() {
                return self;
            }
            self.reply_to_oldest();
            self.send(Event::Tick);
            // Every job but the newest has been cancelled.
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

    /// The screen that is showing, if it is an `S`.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        self.app.screen()
    }

    pub fn shows<S: Screen>(&self) -> bool {
        self.screen::<S>().is_some()
    }

    pub fn context(&self) -> &Context {
        &self.app.context
    }

    pub fn words(&self) -> Words {
        self.app.words()
    }

    /// The position that is drawn.
    pub fn board(&self) -> Option<&Position> {
        self.app.screens.top().board(self.context())
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.app.context.theme = theme;
    }

    pub fn play(&self) -> &Playing {
        self.screen().expect("no game is being played")
    }

    /// The lesson or puzzle on the screen.
    pub fn practice(&self) -> Option<&Practice> {
        Some(&self.screen::<PracticeScreen>()?.practice)
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn game(&self) -> &Match {
        self.context().session.current()
    }

    /// The games that were saved as finished, oldest first.
    pub fn finished(&self) -> Vec<&GameRecord> {
        let records = self.changes.iter().filter_map(|change| match change {
            Change::End(record, Ending::Scored) => Some(record),
            _ => None,
        });
        records.collect()
    }

    /// What the store would report.
    pub fn statistics(&self) -> Statistics {
        let mut unfinished = Vec::new();
        let mut games = Vec::new();
        for change in &self.changes {
            if let Change::End(game, ending) = change {
                games.push(RecordedGame::new(game, *ending, FINISH_TIME));
            }
            let replaced = slots::apply(change, &mut unfinished);
            games.extend(
                replaced.map(|game| RecordedGame::new(&game, Ending::Unfinished, FINISH_TIME)),
            );
        }
        Statistics {
            progress: self.context().session.progress().clone(),
            today: self.app.today().unwrap(),
            ..Statistics::new(games, &unfinished)
        }
    }

    /// Saves a game as finished without playing it. The player had X.
    pub fn remember(&mut self, game: &str, moves: &str, opponent: impl Into<Strength>) {
        let id = GameId(self.changes.len() as u64);
        let sides = Sides::Computer { human: Mark::X };
        let strength = opponent.into();
        let record = GameRecord::new(id, position(game, moves).into(), sides, strength.into());
        self.changes
            .push(Change::End(GameRecord { easiest: Some(strength), ..record }, Ending::Scored));
    }
}
