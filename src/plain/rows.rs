//! The rows of the shared menus, as plain mode numbers and prints them.

use super::{console::Console, picker::Item};
use crate::{
    coach::practice::lesson::{Course, Lesson},
    engine::Rules,
    menu_rows::{MenuKind, MenuRow},
};

/// The rows of `menu` that plain mode offers, in the order of their numbers.
pub fn items(console: &Console, menu: MenuKind) -> Vec<Item<MenuRow>> {
    let mut items = Vec::new();
    for row in rows(console, menu) {
        if let Some(number) = number(row, menu) {
            items.push(Item { number, value: row, text: text(console, row) });
        }
    }
    items.sort_by_key(|item| item.number);
    items
}

/// The full screen's rows, and three that have a number here but are elsewhere there.
fn rows(console: &Console, menu: MenuKind) -> Vec<MenuRow> {
    let mut rows = menu.rows(console.session(), console.locale);
    match menu {
        MenuKind::Main => rows.extend([MenuRow::Statistics, MenuRow::Open]),
        MenuKind::Learn => rows.push(MenuRow::Daily),
        _ => {}
    }
    rows
}

pub fn text(console: &Console, row: MenuRow) -> String {
    let words = console.words();
    let name = row.name(console.session(), words);
    match row.value(console.session(), words) {
        Some(value) => words.name_and_value(&name, &value),
        None => name,
    }
}

/// What the player types to choose `row`, or None if plain mode does not list it. Scripts rely on
/// these numbers, so they do not depend on which rows are offered or on the full screen's order.
fn number(row: MenuRow, menu: MenuKind) -> Option<usize> {
    match row {
        MenuRow::Play => Some(1),
        MenuRow::TwoPlayers => Some(2),
        MenuRow::Level => Some(3),
        MenuRow::Game => Some(4),
        MenuRow::Statistics => Some(5),
        MenuRow::Language => Some(6),
        MenuRow::Continue => Some(7),
        MenuRow::Learn => Some(8),
        MenuRow::Open => Some(9),
        MenuRow::Daily if menu == MenuKind::Main => Some(10),

        MenuRow::NamedGame(rules) => place_in(&Rules::NAMED.map(|(_, named)| named), rules),

        MenuRow::Course(Course::NeverLose) => Some(1),
        MenuRow::Course(Course::Gomoku) => Some(2),
        MenuRow::Course(Course::Ultimate) => Some(3),
        MenuRow::Course(Course::Misere) => Some(4),
        MenuRow::Course(Course::Vanishing) => Some(5),
        MenuRow::Daily => Some(6),
        MenuRow::Puzzles => Some(7),
        MenuRow::MissedWins => Some(8),

        MenuRow::Lesson(lesson) => Some(lesson_number(lesson)),
        MenuRow::Card(Course::NeverLose) => Some(8),
        MenuRow::Card(course) => Some(course.lessons().len() + 1),

        // A custom size is typed out, 0 quits, and the main menu sets the puzzles' game.
        MenuRow::CustomSize | MenuRow::Quit | MenuRow::PuzzlesIn(_) | MenuRow::YourGames => None,
    }
}

fn lesson_number(lesson: Lesson) -> usize {
    use Lesson::*;
    match lesson {
        Win | Four | Sending | Misere | Vanishing => 1,
        Block | OpenThree | FreeMove | MisereAsO => 2,
        Fork | FourThree | WhichBoards => 3,
        StopFork | WinByFours => 4,
        Openings | BuildThrees => 5,
        OppositeCorners | DefendEarly => 6,
        Exam => 7,
        Trap => 9,
    }
}

/// Where `wanted` is in `list`, counting from 1.
fn place_in<T: PartialEq>(list: &[T], wanted: T) -> Option<usize> {
    list.iter().position(|entry| *entry == wanted).map(|index| index + 1)
}
