//! Boards and scores as lines of text.

use crate::{
    engine::{Cell, Mark, Position, Region, RegionState},
    session::{Match, Player},
    text::{Label, Message, Words},
};

/// The board with its column letters and row numbers.
pub fn board(position: &Position) -> Vec<String> {
    let letter = |column| Cell::new(column, 0).letter().to_string();
    let letters = line(position, "", " ", letter);
    let divider_row = line(position, "", "+", |_column| "-".into());
    let mut lines = vec![letters];
    for row in 0..position.size().rows {
        if has_divider_before(position, row) {
            lines.push(divider_row.clone());
        }
        let number = (row + 1).to_string();
        lines.push(line(position, &number, "|", |column| symbol(position, Cell::new(column, row))));
    }
    lines
}

/// One line of the diagram: `label` in the margin, then the text of each column.
fn line(position: &Position, label: &str, divider: &str, text: impl Fn(u8) -> String) -> String {
    let mut line = format!("{label:>2} ");
    for column in 0..position.size().columns {
        if has_divider_before(position, column) {
            line += &format!(" {divider}");
        }
        line += &format!(" {}", text(column));
    }
    line
}

/// Dividers run between the small boards of ultimate. `index` is that of a row or a column.
fn has_divider_before(position: &Position, index: u8) -> bool {
    index > 0 && index.is_multiple_of(Region::SIDE) && !position.regions().is_empty()
}

/// A small board that is won is filled with its winner's mark. A fading mark is in lower case.
fn symbol(position: &Position, cell: Cell) -> String {
    if let Some(region) = position.regions().iter().find(|region| region.contains(cell))
        && let RegionState::Won(winner) = region.state
    {
        return winner.to_string();
    }
    match position.mark_at(cell) {
        Some(mark) if position.vanishes_next() == Some(cell) => mark.to_string().to_lowercase(),
        Some(mark) => mark.to_string(),
        None => ".".into(),
    }
}

pub fn turn(position: &Position, player: Player, words: Words) -> String {
    let mut messages = vec![Message::ToMove(player)];
    messages.extend(notes(position));
    words.paragraph(&messages)
}

/// What to say beside the diagram: which marks vanish next, and which small board must be played.
pub fn notes(position: &Position) -> Vec<Message> {
    let mut notes = Vec::new();
    if let Some(cell) = position.vanishes_next() {
        notes.push(Message::Fading(cell));
    }
    let opponent = position.to_move().other();
    if let Some(cell) = position.oldest(opponent) {
        notes.push(Message::OldestMark(opponent, cell));
    }
    match position.playable_centres()[..] {
        [] => {}
        [centre] => notes.push(Message::PlayIn(centre)),
        _ => notes.push(Message::PlayAnywhere),
    }
    notes
}

pub fn score(game: &Match, words: Words) -> String {
    let entry = |name: &str, count: usize| words.name_and_value(name, &count.to_string());
    let wins =
        |mark: Mark| entry(words.seat_name(game.seat(mark), game.sides()), game.total(Some(mark)));
    [wins(Mark::X), wins(Mark::O), entry(words.label(Label::Draws), game.total(None))].join("   ")
}
