//! Boards and scores as lines of text.

use crate::{
    controller::{Match, Player},
    engine::{Cell, Mark, Position, Region, RegionState},
    text::{Label, Message, Words},
};

/// The board with its column letters and row numbers. A fading mark is in lower case.
pub fn board(position: &Position) -> Vec<String> {
    let (size, regions) = (position.size(), position.regions());
    let starts_region = |n: u8| !regions.is_empty() && n > 0 && n.is_multiple_of(Region::SIDE);
    let line = |label: String, seam: &str, text: &dyn Fn(u8) -> String| {
        let cells = (0..size.columns)
            .map(|c| format!("{} {}", if starts_region(c) { seam } else { "" }, text(c)));
        format!("{label:>2} {}", cells.collect::<String>())
    };
    let symbol =
        |cell: Cell| match (regions.iter().find(|r| r.contains(cell)), position.mark_at(cell)) {
            (Some(Region { state: RegionState::Won(mark), .. }), _) => mark.to_string(),
            (_, Some(mark)) if position.fading() == Some(cell) => mark.to_string().to_lowercase(),
            (_, Some(mark)) => mark.to_string(),
            (_, None) => ".".into(),
        };

    let mut lines = vec![line(String::new(), "  ", &|column| Cell::new(column, 0).letter().into())];
    for row in 0..size.rows {
        if starts_region(row) {
            lines.push(line(String::new(), " +", &|_| "-".into()));
        }
        lines.push(line((row + 1).to_string(), " |", &|column| symbol(Cell::new(column, row))));
    }
    lines
}

/// Whose turn it is, and what the diagram cannot show.
pub fn turn(position: &Position, player: Player, words: Words) -> String {
    words.paragraph(&[vec![Message::ToMove(player)], notes(position)].concat())
}

/// What the diagram cannot show.
pub fn notes(position: &Position) -> Vec<Message> {
    let place = match position.playable_regions()[..] {
        [] => None,
        [centre] => Some(Message::PlayIn(centre)),
        _ => Some(Message::PlayAnywhere),
    };
    let other = position.to_move().other();
    let oldest = position.oldest(other).map(|cell| Message::Oldest(other, cell));
    position.fading().map(Message::Fading).into_iter().chain(oldest).chain(place).collect()
}

pub fn score(game: &Match, words: Words) -> String {
    let entry = |name: &str, count: u32| words.pair(name, &count.to_string());
    let side = |mark: Mark| entry(words.seat_name(game.seat(mark), game.sides()), game.wins(mark));
    [side(Mark::X), side(Mark::O), entry(words.label(Label::Draws), game.draws())].join("   ")
}
