//! Plain mode's numbered menus.

use super::{Flow, Plain, Stop, game::Word};
use crate::{
    app::{Direction, Opponent},
    controller::{Choice, First},
    engine::{Level, Rules},
    text::{Label, Message},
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
    pub(super) fn menu(&mut self) -> Flow {
        let entries = self.entries();
        self.print("")?;
        self.label(Label::Title)?;
        for (entry, name) in &entries {
            self.print(&format!("{} {name}", *entry as u8))?;
        }
        loop {
            let line = self.ask(self.words().label(Label::ChoicePrompt))?;
            if let Some(&(entry, _)) =
                entries.iter().find(|(entry, _)| line.parse() == Ok(*entry as u8))
            {
                return self.enter(entry);
            }
            let Some(word) = Word::named(&line, self.words()) else {
                self.refuse(&line)?;
                continue;
            };
            let is_about_last_game = match word {
                Word::Undo | Word::Redo => true,
                Word::Review => self.controller.unfinished().is_none(),
                _ => false,
            };
            if is_about_last_game && let Some(current) = self.controller.resume() {
                return self.play(current, Some(word));
            }
            match word {
                Word::Level(level) => self.set_level(level)?,
                Word::Help => self.help(self.controller.settings().rules)?,
                Word::New => return self.enter(Entry::Play),
                Word::Menu => return Ok(()),
                Word::Review => self.label(Label::NothingToReview)?,
                _ => self.label(Label::NotInAGame)?,
            }
        }
    }

    fn entries(&self) -> Vec<(Entry, String)> {
        let words = self.words();
        let label = |label| words.label(label).to_owned();
        let setting = |name, value: &str| words.pair(words.label(name), value);
        let mut entries = vec![
            (Entry::Play, label(Label::Play)),
            (Entry::TwoPlayers, label(Label::TwoPlayers)),
            (
                Entry::Level,
                setting(Label::Level, words.level_name(self.controller.settings().level)),
            ),
            (Entry::Game, setting(Label::Game, &words.game_name(self.controller.settings().rules))),
            (Entry::Statistics, label(Label::Statistics)),
        ];
        if self.controller.offers_languages() {
            entries
                .push((Entry::Language, setting(Label::Language, words.label(Label::OwnLanguage))));
        }
        if self.controller.unfinished().is_some() {
            entries.push((Entry::Continue, label(Label::Continue)));
        }
        entries.push((Entry::Exit, label(Label::Exit)));
        entries
    }

    fn enter(&mut self, entry: Entry) -> Flow {
        let words = self.words();
        match entry {
            Entry::Exit => return Err(Stop::Quit),
            Entry::Play => {
                let rows = First::ALL.map(|first| (first, words.first_name(first).into()));
                if let Some(first) = self.pick(&[Label::WhoGoesFirst], &rows, First::named)? {
                    self.controller.choose(Choice::First(first));
                    self.start(Opponent::Computer(first))?;
                }
            }
            Entry::TwoPlayers => self.start(Opponent::Person)?,
            Entry::Level => {
                let rows = Vec::from_iter(
                    Level::ALL.iter().map(|&level| (level, words.level_name(level).into())),
                );
                if let Some(level) = self.pick(&[Label::Level], &rows, |name| name.parse().ok())? {
                    self.set_level(Some(level))?;
                }
            }
            Entry::Game => {
                let describe =
                    |rules| words.pair(&words.game_name(rules), &words.game_summary(rules));
                let rows = Rules::NAMED.map(|(_, rules)| (rules, describe(rules)));
                if let Some(rules) = self.pick(
                    &[Label::WhichGame, Label::PlainCustomSize, Label::SizeLimits],
                    &rows,
                    |name| name.parse().ok(),
                )? {
                    self.controller.choose(Choice::Rules(rules));
                }
            }
            Entry::Statistics => {
                self.store.read_statistics();
                if let Some(statistics) = self.catch_up_with_store() {
                    self.print(&ui::statistics_report(&statistics, words).join("\n"))?;
                }
            }
            Entry::Language => self.controller.step_language(Direction::Right),
            Entry::Continue => {
                if let Some(current) = self.controller.resume() {
                    self.introduce(&current)?;
                    self.play(current, None)?;
                }
            }
        }
        Ok(())
    }

    /// Asks for a row by its number, or by a name that `named` knows. None for 0, which goes back.
    fn pick<T: Copy>(
        &mut self,
        heading: &[Label],
        rows: &[(T, String)],
        named: fn(&str) -> Option<T>,
    ) -> Flow<Option<T>> {
        heading.iter().try_for_each(|&line| self.label(line))?;
        for (number, (_, name)) in (1..).zip(rows) {
            self.print(&format!("{number} {name}"))?;
        }
        self.print(&format!("0 {}", self.words().label(Label::Back)))?;
        loop {
            let line = self.ask(self.words().label(Label::ChoicePrompt))?;
            let picked = match line.parse::<usize>() {
                Ok(0) => return Ok(None),
                Ok(number) => rows.get(number - 1).map(|&(choice, _)| choice),
                Err(_) => named(&line),
            };
            match picked {
                Some(choice) => return Ok(Some(choice)),
                None => {
                    self.refuse(&line)?;
                    // What follows the question says what would have been accepted.
                    heading.iter().skip(1).try_for_each(|&line| self.label(line))?;
                }
            }
        }
    }

    fn refuse(&self, line: &str) -> Flow {
        self.say(&Message::NotAChoice(self.controller.charset().excerpt(line)))
    }

    /// Sets the level that is named, or else the next one.
    fn set_level(&mut self, named: Option<Level>) -> Flow {
        match named {
            Some(level) => self.controller.set_level(level),
            None => self.controller.step_level(Direction::Right),
        }
        self.say(&Message::LevelIs(self.controller.settings().level))
    }
}
