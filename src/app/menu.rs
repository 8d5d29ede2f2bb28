//! The first two states: the menu, and the choice of who goes first.

use super::{Command, Context, Direction, Effect, Games, Play, Screen, StatisticsView};
use crate::{
    controller::{Action, Choice, Controller, First, Opponent},
    engine::{Level, Rules},
    text::Locale,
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
        Self::at(if context.controller.unfinished().is_some() {
            MenuRow::Continue
        } else {
            MenuRow::Play
        })
    }

    pub(super) fn at(selected: MenuRow) -> Screen {
        Screen::Menu(Self { selected })
    }

    pub fn rows(controller: &Controller, locale: Locale) -> Vec<MenuRow> {
        use MenuRow::*;
        let is_offered = |row: &MenuRow| match row {
            Continue => controller.unfinished().is_some(),
            Language => locale.languages.len() > 1,
            _ => true,
        };
        let rows = [Continue, Play, TwoPlayers, Level, Game, Statistics, Language, Help, Quit];
        rows.into_iter().filter(is_offered).collect()
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Move(way) if way.is_vertical() => {
                self.selected =
                    way.cycle(&Self::rows(&context.controller, context.locale), self.selected);
            }
            Command::Move(way) => self.adjust(way, context),
            Command::Level => {
                context.choose(Choice::Level(context.controller.settings().level.next()))
            }
            Command::Confirm => return self.confirm(context),
            _ => {}
        }
        Screen::Menu(self)
    }

    fn confirm(self, context: &mut Context) -> Screen {
        match self.selected {
            MenuRow::Continue => return Play::open(Action::Continue, context),
            MenuRow::Play => {
                return Screen::ChooseFirst(ChooseFirst {
                    selected: context.controller.settings().first,
                });
            }
            MenuRow::TwoPlayers => return Play::open(Action::Start(Opponent::Person), context),
            MenuRow::Game => return Games::open(context.controller.settings().rules),
            MenuRow::Statistics => return StatisticsView::open(context),
            MenuRow::Help => return Screen::Menu(self).under_help(context),
            MenuRow::Level | MenuRow::Language => self.adjust(Direction::Right, context),
            MenuRow::Quit => context.effects.push(Effect::Quit),
        }
        Screen::Menu(self)
    }

    fn adjust(&self, way: Direction, context: &mut Context) {
        let settings = context.controller.settings();
        let games = Rules::NAMED.map(|(_, rules)| rules);
        context.choose(match self.selected {
            MenuRow::Level => Choice::Level(way.cycle(Level::ALL, settings.level)),
            MenuRow::Game => Choice::Rules(way.cycle(&games, settings.rules)),
            MenuRow::Language => {
                Choice::Language(way.cycle(context.locale.languages, settings.language()))
            }
            _ => return,
        });
    }
}

pub struct ChooseFirst {
    pub selected: First,
}

impl ChooseFirst {
    pub const ROWS: [First; 3] = First::ALL;

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Move(way) => self.selected = way.cycle(&Self::ROWS, self.selected),
            Command::Level => {
                context.choose(Choice::Level(context.controller.settings().level.next()))
            }
            Command::Back => return Menu::open(context),
            Command::Confirm => {
                context.choose(Choice::First(self.selected));
                return Play::open(Action::Start(Opponent::Computer(self.selected)), context);
            }
            _ => {}
        }
        Screen::ChooseFirst(self)
    }
}
