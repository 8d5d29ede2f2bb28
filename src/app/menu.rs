//! The first two states: the menu, and the choice of who goes first.

use super::{Browsing, Command, Context, Direction, Effect, Games, Opponent, Play, Screen};
use crate::{
    engine::{First, Rules},
    store::Choice,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
    Continue,
    Play,
    TwoPlayers,
    Level,
    Game,
    Statistics,
    Language,
    Help,
    Quit,
}

pub struct Menu {
    pub selected: MenuRow,
}

impl Menu {
    pub(super) fn open(context: &Context) -> Screen {
        Self::at(if context.unfinished().is_some() { MenuRow::Continue } else { MenuRow::Play })
    }

    pub(super) fn at(selected: MenuRow) -> Screen {
        Screen::Menu(Self { selected })
    }

    pub fn rows(context: &Context) -> Vec<MenuRow> {
        use MenuRow::*;
        let is_offered = |row: &MenuRow| match row {
            Continue => context.unfinished().is_some(),
            Language => context.languages.len() > 1,
            _ => true,
        };
        let rows = [Continue, Play, TwoPlayers, Level, Game, Statistics, Language, Help, Quit];
        rows.into_iter().filter(is_offered).collect()
    }

    pub(super) fn obey(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Move(way) if way.is_vertical() => {
                self.selected = way.cycle(&Self::rows(context), self.selected);
            }
            Command::Move(way) => self.adjust(way, context),
            Command::Level => context.step_level(Direction::Right),
            Command::Confirm => return self.confirm(context),
            _ => {}
        }
        Screen::Menu(self)
    }

    fn confirm(self, context: &mut Context) -> Screen {
        match self.selected {
            MenuRow::Continue => {
                if let Some(play) = context.parked.take() {
                    return play.resume(context);
                }
            }
            MenuRow::Play => {
                return Screen::ChooseFirst(ChooseFirst { selected: context.settings.first });
            }
            MenuRow::TwoPlayers => return Play::start(Opponent::Person, context),
            MenuRow::Game => return Games::open(context.settings.rules),
            MenuRow::Statistics => return Browsing::open(context),
            MenuRow::Help => return Screen::Menu(self).under_help(context),
            MenuRow::Level | MenuRow::Language => self.adjust(Direction::Right, context),
            MenuRow::Quit => context.effects.push(Effect::Quit),
        }
        Screen::Menu(self)
    }

    fn adjust(&self, way: Direction, context: &mut Context) {
        match self.selected {
            MenuRow::Level => context.step_level(way),
            MenuRow::Game => {
                let games = Rules::NAMED.map(|(_, rules)| rules);
                context.choose(Choice::Rules(way.cycle(&games, context.settings.rules)));
            }
            MenuRow::Language => {
                context.choose(Choice::Language(way.cycle(context.languages, context.language())));
            }
            _ => {}
        }
    }
}

pub struct ChooseFirst {
    pub selected: First,
}

impl ChooseFirst {
    pub const ROWS: [First; 3] = First::ALL;

    pub(super) fn obey(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Move(way) => self.selected = way.cycle(&Self::ROWS, self.selected),
            Command::Level => context.step_level(Direction::Right),
            Command::Back => return Menu::open(context),
            Command::Confirm => {
                context.choose(Choice::First(self.selected));
                return Play::start(Opponent::Computer(self.selected), context);
            }
            _ => {}
        }
        Screen::ChooseFirst(self)
    }
}
