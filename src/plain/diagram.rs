//! Boards, scores and reviews as lines of text.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use crate::{
    controller::{Match, Player, Sides},
    engine::{
        Analysis, Cell, Hint, Mark, Overview, Position, Region, RegionState, Review, Value, Worth,
    },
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

/// The verdict, the counts and the chances, then every mistake and inaccuracy with its answer.
pub fn review(review: &Review, sides: Sides, words: Words) -> Vec<String> {
    let mut lines = Vec::from_iter(review.summary().map(|it| words.summary(it, sides)));
    lines.push(words.faults(review, sides));
    // Where all is proven, the chances change only at the mistakes.
    if review.steps().any(|step| matches!(step.left, Worth::Estimate(_))) {
        const MOST_POINTS: usize = 8;
        let (mark, moves) = (sides.point_of_view(review.game().outcome()), review.steps().len());
        let counts = (1..moves + 1).rev().step_by(moves.div_ceil(MOST_POINTS)).rev();
        let chances =
            Vec::from_iter(counts.filter_map(|it| Some((it, review.chances(mark, it - 1)?))));
        lines.push(
            words.pair(&words.chances_title(sides.player(mark)), &words.chances_by_move(&chances)),
        );
    }
    for step in review.faults() {
        lines.push(format!("{:>3}. {}", step.ply + 1, words.step(step)));
        lines.push(format!("     {}", words.answer(step)));
    }
    lines
}

/// The moves grouped by what they are worth or, on a large board, the overview. Then the hint.
pub fn analysis(
    position: &Position,
    analysis: &Analysis,
    sides: Sides,
    words: Words,
) -> Vec<String> {
    let (overview, hint) =
        (Overview::of(position, analysis), Hint::from_analysis(position, analysis));
    let mut lines = match &overview {
        Some(overview) => words.overview(overview, sides),
        None => moves_by_value(analysis, words),
    };
    let advice = |hint| {
        if overview.is_some() { words.hint_without_chances(&hint) } else { words.hint(&hint) }
    };
    lines.extend(hint.map(|hint| words.pair(words.label(Label::Hint), &advice(hint))));
    lines
}

fn moves_by_value(analysis: &Analysis, words: Words) -> Vec<String> {
    let mut groups: BTreeMap<_, BTreeSet<Cell>> = BTreeMap::new();
    for (cell, value) in analysis.moves() {
        groups.entry((Reverse(value.unwrap_or(Value::Draw)), value)).or_default().insert(cell);
    }
    let line = |((_, value), cells): ((_, Option<Value>), BTreeSet<Cell>)| {
        let name = value.map_or(words.label(Label::Unproven).into(), |value| words.value(value));
        format!(
            "  {}",
            words.pair(&name, &Vec::from_iter(cells.iter().map(Cell::to_string)).join(" "))
        )
    };
    groups.into_iter().map(line).collect()
}
