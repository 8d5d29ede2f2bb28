//! The form in which a board of any size is set up.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};
use strum::VariantArray;

use super::{Screen, context::Context, transition::Transition};
use crate::{
    engine::{Kind, Rules, Shape, Size},
    input::{Command, Direction, KeyHint, Target},
    menu_rows::{MenuKind, MenuRow},
    session::{Action, Choice},
    text::{Label, Words},
    widgets::{Drawn, MenuItem, MenuPage, Viewport},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum SizeField {
    Columns,
    Rows,
    /// How many in a row win.
    Goal,
    /// The button that selects the board.
    Use,
}

impl SizeField {
    pub fn label(self) -> Label {
        match self {
            Self::Columns => Label::Columns,
            Self::Rows => Label::Rows,
            Self::Goal => Label::InARow,
            Self::Use => Label::UseThisBoard,
        }
    }
}

pub struct SizeEditor {
    pub shape: Shape,
    pub selected: SizeField,
}

impl Screen for SizeEditor {
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition {
        match command {
            Command::Confirm if self.selected == SizeField::Use => {
                context.session.apply(Action::Choose(Choice::Rules(self.shape.into())));
                return Transition::MenuAt(MenuKind::Main, MenuRow::Play);
            }
            Command::Back => return Transition::Back,
            Command::Confirm => self.move_selection(Direction::Down),
            Command::Move(direction) if direction.is_vertical() => self.move_selection(direction),
            Command::Move(direction) => self.change_value(direction.sign() as i8),
            _ => {}
        }
        Transition::Stay
    }

    fn on_click(&mut self, target: Target, context: &mut Context) -> Transition {
        let Some((row, command)) = target.in_menu() else { return Transition::Stay };
        self.selected = SizeField::VARIANTS.get(row).copied().unwrap_or(self.selected);
        self.on_command(command, context)
    }

    fn rules(&self, _: &Context) -> Rules {
        self.shape.into()
    }

    fn footer(&self, _: &Context, _: Viewport) -> Vec<KeyHint> {
        vec![
            (Command::Back, Label::DoBack),
            (Command::Move(Direction::Down), Label::DoChange),
            (Command::Confirm, Label::DoChoose),
        ]
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        let words = self.words(context);
        let items = SizeField::VARIANTS.iter().map(|&field| self.item(field, words));
        let page = MenuPage {
            heading: words.label(Label::CustomSize),
            groups: vec![items.collect()],
            selected: self.selected as usize,
            about: words.label(Label::SizeLimits).into(),
            theme: &context.theme,
        };
        page.render(area, buffer, drawn);
    }
}

impl SizeEditor {
    /// Starts from the selected game's board, if that is a plain game of so many in a row.
    pub fn new(context: &Context) -> Self {
        let shape = match context.session.settings().rules.kind() {
            Kind::InARow(shape) => shape,
            _ => Shape::CLASSIC,
        };
        Self { shape, selected: SizeField::Columns }
    }

    fn move_selection(&mut self, direction: Direction) {
        self.selected = direction.cycle(SizeField::VARIANTS, self.selected);
    }

    /// Adds `step` to the selected number, unless that would pass a limit.
    fn change_value(&mut self, step: i8) {
        let Size { mut columns, mut rows } = self.shape.size();
        let mut goal = self.shape.goal();
        match self.selected {
            SizeField::Columns => columns = columns.saturating_add_signed(step),
            SizeField::Rows => rows = rows.saturating_add_signed(step),
            SizeField::Goal => goal = goal.saturating_add_signed(step),
            SizeField::Use => {}
        }
        // A line that no longer fits shrinks with the board.
        let goal = goal.min(columns.max(rows));
        self.shape = Shape::new(columns, rows, goal).unwrap_or(self.shape);
    }

    fn item(&self, field: SizeField, words: Words) -> MenuItem {
        let shape = self.shape;
        let number = match field {
            SizeField::Columns => Some(shape.size().columns),
            SizeField::Rows => Some(shape.size().rows),
            SizeField::Goal => Some(shape.goal()),
            SizeField::Use => None,
        };
        let value = number.map(|number| number.to_string());
        MenuItem { value, ..MenuItem::named(words.label(field.label())) }
    }
}
