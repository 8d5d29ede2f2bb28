//! Plain mode's numbered menus.

use super::{Plain, Step, Stop, game::Order};
use crate::{
    app::{Direction, Opponent, Series},
    engine::{First, Level, Rules},
    store::Choice,
    text::{self, Label, Message},
    ui,
};

/// Each keeps its number whether or not the others are offered, so scripts can rely on it.
#[derive(Clone, Copy)]
enum Entry {
    Exit = 0,
    Play = 1,
    TwoPlayers = 2,
    Level = 3,
    Game = 4,
    Statistics = 5,
    Language = 6,
    Continue = 7,
}

impl Plain<'_> {
    /// Shows the menu, and carries out one choice.
    pub(super) fn menu(&mut self) -> Step {
        let entries = self.entries();
        self.console.print("")?;
        self.console.label(Label::Title)?;
        for (entry, name) in &entries {
            self.console.print(&format!("{} {name}", *entry as u8))?;
        }
        loop {
            let line = self.console.ask(self.console.words.label(Label::ChoicePrompt))?;
            if let Some(&(entry, _)) =
                entries.iter().find(|(entry, _)| line.parse() == Ok(*entry as u8))
            {
                return self.enter(entry);
            }
            let Some(order) = Order::named(&line) else {
                self.refuse(&line)?;
                continue;
            };
            match (order, self.parked.take()) {
                (Order::Undo | Order::Redo | Order::Review | Order::New, Some(series)) => {
                    return self.play(series, Some(order));
                }
                (_, parked) => self.parked = parked,
            }
            match order {
                Order::Level(level) => self.set_level(level)?,
                Order::Help => self.help(self.settings.rules)?,
                Order::Menu => return Ok(()),
                Order::Review => self.console.label(Label::NothingToReview)?,
                _ => self.console.label(Label::NotInAGame)?,
            }
        }
    }

    fn entries(&self) -> Vec<(Entry, String)> {
        let words = self.console.words;
        let label = |label| words.label(label).to_owned();
        let setting = |name, value: &str| format!("{}: {value}", words.label(name));
        let mut entries = vec![
            (Entry::Play, label(Label::Play)),
            (Entry::TwoPlayers, label(Label::TwoPlayers)),
            (Entry::Level, setting(Label::Level, words.level_name(self.settings.level))),
            (Entry::Game, setting(Label::Game, &words.game_name(self.settings.rules))),
            (Entry::Statistics, label(Label::Statistics)),
        ];
        if self.languages.len() > 1 {
            entries
                .push((Entry::Language, setting(Label::Language, words.label(Label::OwnLanguage))));
        }
        if self.parked.as_ref().is_some_and(Series::is_unfinished) {
            entries.push((Entry::Continue, label(Label::Continue)));
        }
        entries.push((Entry::Exit, label(Label::Exit)));
        entries
    }

    fn enter(&mut self, entry: Entry) -> Step {
        let words = self.console.words;
        match entry {
            Entry::Exit => return Err(Stop::Quit),
            Entry::Play => {
                let rows = First::ALL.map(|first| (first, words.first_name(first).into()));
                if let Some(first) = self.pick(Label::WhoGoesFirst, &rows, First::named)? {
                    self.choose(Choice::First(first));
                    self.start(Opponent::Computer(first))?;
                }
            }
            Entry::TwoPlayers => self.start(Opponent::Person)?,
            Entry::Level => {
                let rows = Level::ALL.map(|level| (level, words.level_name(level).into()));
                if let Some(level) = self.pick(Label::Level, &rows, |name| name.parse().ok())? {
                    self.set_level(Some(level))?;
                }
            }
            Entry::Game => {
                let describe =
                    |rules| format!("{}: {}", words.game_name(rules), words.game_summary(rules));
                let rows = Rules::NAMED.map(|(_, rules)| (rules, describe(rules)));
                self.console.label(Label::PlainCustomSize)?;
                self.console.label(Label::SizeLimits)?;
                if let Some(rules) = self.pick(Label::WhichGame, &rows, |name| name.parse().ok())? {
                    self.choose(Choice::Rules(rules));
                }
            }
            Entry::Statistics => {
                self.store.read_statistics();
                if let Some(statistics) = self.console.catch_up_with_store() {
                    self.console.print(&ui::statistics_report(&statistics, words).join("\n"))?;
                }
            }
            Entry::Language => {
                let language = Direction::Right
                    .cycle(self.languages, self.settings.language.unwrap_or_default());
                self.choose(Choice::Language(language));
                self.console.words = text::words(language);
            }
            Entry::Continue => {
                if let Some(series) = self.parked.take() {
                    self.introduce(&series)?;
                    self.play(series, None)?;
                }
            }
        }
        Ok(())
    }

    /// Asks for a row by its number, or by a name that `named` knows. None for 0, which goes back.
    fn pick<T: Copy>(
        &mut self,
        heading: Label,
        rows: &[(T, String)],
        named: fn(&str) -> Option<T>,
    ) -> Step<Option<T>> {
        self.console.label(heading)?;
        for (number, (_, name)) in (1..).zip(rows) {
            self.console.print(&format!("{number} {name}"))?;
        }
        self.console.print(&format!("0 {}", self.console.words.label(Label::Back)))?;
        loop {
            let line = self.console.ask(self.console.words.label(Label::ChoicePrompt))?;
            let picked = match line.parse::<usize>() {
                Ok(0) => return Ok(None),
                Ok(number) => rows.get(number - 1).map(|&(choice, _)| choice),
                Err(_) => named(&line),
            };
            match picked {
                Some(choice) => return Ok(Some(choice)),
                None => self.refuse(&line)?,
            }
        }
    }

    fn refuse(&self, line: &str) -> Step {
        self.console.say(&Message::NotAChoice(self.console.charset.excerpt(line)))
    }

    /// Sets the level that is named, or else the next one, for the waiting game too.
    fn set_level(&mut self, named: Option<Level>) -> Step {
        let level = named.unwrap_or(Direction::Right.cycle(&Level::ALL, self.settings.level));
        self.choose(Choice::Level(level));
        if let Some(mut series) = self.parked.take() {
            series.set_level(level);
            self.save(&mut series);
            self.parked = Some(series);
        }
        self.console.say(&Message::LevelIs(level))
    }
}
