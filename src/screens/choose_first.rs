//! The ChooseFirst state: who opens the games against the computer.

use super::{context::Context, menu::Menu, playing::Play};
use crate::{
    app::Screen,
    input::keymap::Command,
    session::{Action, Choice, First, Opponent},
};

pub struct ChooseFirst {
    pub selected: First,
}

impl ChooseFirst {
    pub fn open(context: &Context) -> Screen {
        Screen::ChooseFirst(Self { selected: context.session.settings().first })
    }

    pub fn select(&mut self, index: usize) {
        if let Some(&first) = First::ALL.get(index) {
            self.selected = first;
        }
    }

    pub fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Confirm => {
                context.session.apply(Action::Choose(Choice::First(self.selected)));
                return Play::open(Action::Start(Opponent::Computer(self.selected)), context);
            }
            Command::Back => return Menu::main(context),
            Command::Move(direction) => self.selected = direction.cycle(&First::ALL, self.selected),
            Command::Level => context.choose_next_level(),
            _ => {}
        }
        Screen::ChooseFirst(self)
    }
}
