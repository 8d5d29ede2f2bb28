//! The ChooseFirst state: who opens the games against the computer.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};
use strum::VariantArray;

use super::{Screen, context::Context, transition::Transition};
use crate::{
    input::{Command, Direction, KeyHint, Target},
    menu_rows::MenuKind,
    session::{Action, Choice, First},
    text::Label,
    widgets::{Drawn, MenuItem, MenuPage, Viewport},
};

pub struct ChooseFirst {
    pub selected: First,
}

impl ChooseFirst {
    pub fn new(context: &Context) -> Self {
        Self { selected: context.session.settings().first }
    }
}

impl Screen for ChooseFirst {
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition {
        match command {
            Command::Confirm => {
                context.session.apply(Action::Choose(Choice::First(self.selected)));
                return Transition::FirstChosen(self.selected);
            }
            Command::Back => return Transition::Menu(MenuKind::Main),
            Command::Move(direction) => {
                self.selected = direction.cycle(First::VARIANTS, self.selected)
            }
            Command::Level => context.choose_next_level(),
            _ => {}
        }
        Transition::Stay
    }

    fn on_click(&mut self, target: Target, context: &mut Context) -> Transition {
        let Target::Row(row) = target else { return Transition::Stay };
        self.selected = First::VARIANTS.get(row).copied().unwrap_or(self.selected);
        self.on_command(Command::Confirm, context)
    }

    fn footer(&self, _: &Context, _: Viewport) -> Vec<KeyHint> {
        vec![
            (Command::Back, Label::DoBack),
            (Command::Confirm, Label::DoChoose),
            (Command::Move(Direction::Down), Label::DoMove),
            (Command::Level, Label::DoLevel),
        ]
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        let words = self.words(context);
        let settings = context.session.settings();

        let summary = words.first_mover_summary(self.selected);
        let game = words.game_name(settings.rules);
        let level = words.choice_name(settings.level, context.session.step(settings.rules));
        let items =
            First::VARIANTS.iter().map(|&first| MenuItem::named(words.first_mover_name(first)));
        let page = MenuPage {
            heading: words.label(Label::WhoGoesFirst),
            groups: vec![items.collect()],
            selected: self.selected as usize,
            about: format!("{summary}\n\n{game}   {level}"),
            theme: &context.theme,
        };
        page.render(area, buffer, drawn);
    }
}
