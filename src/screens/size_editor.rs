//! The form in which a board of any size is set up.

use strum::VariantArray;

use super::{context::Context, menu::Menu};
use crate::{
    app::Screen,
    engine::{Kind, Rules, Shape, Size},
    input::{Direction, keymap::Command},
    menu_rows::{MenuKind, MenuRow},
    session::{Action, Choice},
    text::Label,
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

impl SizeEditor {
    /// Starts from the board of `rules`, if that is a plain game of so many in a row.
    pub fn open(rules: Rules) -> Screen {
        let shape = match rules.kind() {
            Kind::InARow(shape) => shape,
            _ => Shape::CLASSIC,
        };
        Screen::SizeEditor(Self { shape, selected: SizeField::Columns })
    }

    pub fn select(&mut self, index: usize) {
        if let Some(&field) = SizeField::VARIANTS.get(index) {
            self.selected = field;
        }
    }

    pub fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Confirm if self.selected == SizeField::Use => {
                context.session.apply(Action::Choose(Choice::Rules(self.shape.into())));
                return Menu::open(MenuKind::Main, MenuRow::Play, context);
            }
            Command::Back => return Menu::open(MenuKind::Games, MenuRow::CustomSize, context),
            Command::Confirm => self.move_selection(Direction::Down),
            Command::Move(direction) if direction.is_vertical() => self.move_selection(direction),
            Command::Move(direction) => self.change_value(direction.sign() as i8),
            _ => {}
        }
        Screen::SizeEditor(self)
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
}
