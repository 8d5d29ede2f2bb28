//! Choosing a game: the list, and the editor for a custom size.

use super::{Command, Context, Direction, Menu, MenuRow, Screen};
use crate::{
    controller::Choice,
    engine::{Kind, Rules, Shape, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRow {
    Named(Rules),
    Custom,
}

impl GameRow {
    pub fn rules(self) -> Option<Rules> {
        if let Self::Named(rules) = self { Some(rules) } else { None }
    }
}

pub struct Games {
    pub selected: GameRow,
}

impl Games {
    pub(super) fn open(current: Rules) -> Screen {
        let named = Self::rows().into_iter().find(|&row| row == GameRow::Named(current));
        Screen::Games(Self { selected: named.unwrap_or(GameRow::Custom) })
    }

    pub fn rows() -> Vec<GameRow> {
        Rules::NAMED
            .iter()
            .map(|&(_, rules)| GameRow::Named(rules))
            .chain([GameRow::Custom])
            .collect()
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match (command, self.selected) {
            (Command::Move(way), _) => self.selected = way.cycle(&Self::rows(), self.selected),
            (Command::Back, _) => return Menu::at(MenuRow::Game),
            (Command::Confirm, GameRow::Named(rules)) => return adopt(rules, context),
            (Command::Confirm, GameRow::Custom) => {
                return SizeEditor::open(context.controller.settings().rules);
            }
            _ => {}
        }
        Screen::Games(self)
    }
}

/// Goes back to the menu with Play selected, since that is what comes next.
fn adopt(rules: Rules, context: &mut Context) -> Screen {
    context.choose(Choice::Rules(rules));
    Menu::at(MenuRow::Play)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorRow {
    Columns,
    Rows,
    Goal,
    Accept,
}

pub struct SizeEditor {
    pub shape: Shape,
    pub selected: EditorRow,
}

impl SizeEditor {
    pub const ROWS: [EditorRow; 4] =
        [EditorRow::Columns, EditorRow::Rows, EditorRow::Goal, EditorRow::Accept];

    fn open(current: Rules) -> Screen {
        let shape = if let Kind::InARow(shape) = current.kind() { shape } else { Shape::CLASSIC };
        Screen::SizeEditor(Self { shape, selected: EditorRow::Columns })
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Move(way) if way.is_vertical() => {
                self.selected = way.cycle(&Self::ROWS, self.selected);
            }
            Command::Move(way) => self.shape = self.adjusted(way).unwrap_or(self.shape),
            Command::Confirm if self.selected == EditorRow::Accept => {
                return adopt(self.shape.into(), context);
            }
            Command::Confirm => self.selected = Direction::Down.cycle(&Self::ROWS, self.selected),
            Command::Back => return Screen::Games(Games { selected: GameRow::Custom }),
            _ => {}
        }
        Screen::SizeEditor(self)
    }

    /// None at a limit. A line that no longer fits shrinks with the board.
    fn adjusted(&self, way: Direction) -> Option<Shape> {
        let step = |row, value: u8| {
            if row == self.selected { value.saturating_add_signed(way.sign() as i8) } else { value }
        };
        let Size { columns, rows } = self.shape.size();
        let (columns, rows) = (step(EditorRow::Columns, columns), step(EditorRow::Rows, rows));
        Shape::new(columns, rows, step(EditorRow::Goal, self.shape.goal()).min(columns.max(rows)))
    }
}
