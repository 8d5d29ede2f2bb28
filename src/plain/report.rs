//! Reviews and analyses as lines of text.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use crate::{
    controller::Sides,
    engine::{Analysis, Cell, Eval, Hint, Overview, Position, Review, Value},
    text::{Label, Words},
};

/// The verdict, the counts and the chances, then every mistake and inaccuracy with its answer.
pub fn review(review: &Review, sides: Sides, words: Words) -> Vec<String> {
    let mut lines = Vec::from_iter(review.summary().map(|it| words.summary(it, sides)));
    lines.push(words.faults(review, sides));
    // Where all is proven, the chances change only at the mistakes.
    if review.move_reviews().any(|move_review| matches!(move_review.played_eval, Eval::Estimate(_)))
    {
        const MOST_POINTS: usize = 8;
        let (mark, moves) =
            (sides.point_of_view(review.game().outcome()), review.move_reviews().len());
        let counts = (1..moves + 1).rev().step_by(moves.div_ceil(MOST_POINTS)).rev();
        let chances =
            Vec::from_iter(counts.filter_map(|it| Some((it, review.chances(mark, it - 1)?))));
        lines.push(
            words.pair(&words.chances_title(sides.player(mark)), &words.chances_by_move(&chances)),
        );
    }
    for move_review in review.faults() {
        lines.push(format!("{:>3}. {}", move_review.ply + 1, words.move_review(move_review)));
        lines.push(format!("     {}", words.answer(move_review)));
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
