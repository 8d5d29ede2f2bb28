//! Reviews and analyses as lines of text.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use crate::{
    coach::{
        hint::{eval::Eval, findings::Findings},
        review::{Review, place::Place},
    },
    engine::{Analysis, Cell, Value},
    session::Sides,
    text::{Label, Words},
};

/// The most moves at which a review gives the chances of winning.
const MAX_CHANCES: usize = 8;

/// The verdict, the counts and the chances, then every fault with its answer.
pub fn review(review: &Review, sides: Sides, words: Words) -> Vec<String> {
    let mut lines = Vec::new();
    if review.moves_reviewed() == 0 {
        return vec![words.label(Label::NoMovesPlayed).into()];
    }
    if let Some(summary) = review.summary() {
        lines.push(words.join(&words.summary(summary, review.game().moves(), sides)));
    }
    lines.push(words.join(&words.fault_summary(review, sides)));
    // If every move's value is proven, the chances say no more than the list of mistakes.
    if review.move_reviews().any(|reviewed| matches!(reviewed.played_eval, Eval::Estimate(_))) {
        lines.push(chances(review, sides, words));
    }
    for fault in review.faults() {
        let Some(judgement) = words.move_review(review, Place::in_game(fault.ply + 1)) else {
            continue;
        };
        let judgement = words.comment_text(&judgement);
        lines.push(format!("{:>3}. {judgement}", fault.ply + 1));
        lines.push(format!("     {}", words.comment_text(&words.answer(&fault))));
        let win = [Some(fault.best), fault.refutation()]
            .into_iter()
            .flatten()
            .find_map(|hint| words.winning_line(hint));
        lines.extend(win.map(|line| format!("     {line}")));
    }
    lines
}

/// One side's chances of winning at evenly spaced moves, which include the last move.
fn chances(review: &Review, sides: Sides, words: Words) -> String {
    let mark = sides.point_of_view(review.game().outcome());
    let plies = review.game().played_plies();
    let mut chances = Vec::new();
    for ply in plies.clone().rev().step_by(plies.len().div_ceil(MAX_CHANCES)) {
        if let Some(percent) = review.chances(mark, ply) {
            chances.push((ply + 1, percent));
        }
    }
    chances.reverse();
    words.name_and_value(&words.chances_title(sides.player(mark)), &words.chances_by_move(&chances))
}

/// The moves grouped by value or, on a large board, the overview. Then the hint.
pub fn analysis(findings: &Findings, sides: Sides, words: Words) -> Vec<String> {
    let Findings { analysis, overview, hint } = findings;
    let mut lines = match overview {
        Some(overview) => {
            let sentences = words.prose(&words.overview(overview, sides));
            sentences.iter().map(ToString::to_string).collect()
        }
        None => moves_by_value(analysis, words),
    };
    if let Some(hint) = hint {
        let advice =
            if overview.is_some() { words.hint_without_chances(hint) } else { words.hint(hint) };
        lines.push(words.name_and_value(words.label(Label::Hint), &words.comment_text(&advice)));
        lines.extend(words.winning_line(hint).map(|line| line.to_string()));
    }
    lines
}

/// One line for each value, best first. Unproven moves come between the wins and the draws.
fn moves_by_value(analysis: &Analysis, words: Words) -> Vec<String> {
    let mut groups: BTreeMap<_, BTreeSet<Cell>> = BTreeMap::new();
    for (cell, value) in analysis.moves() {
        // An unproven move ranks as a draw. The key's second part puts it first, as None < Some.
        let rank = Reverse(value.unwrap_or(Value::Draw));
        groups.entry((rank, value)).or_default().insert(cell);
    }
    let mut lines = Vec::new();
    for ((_rank, value), cells) in groups {
        let name = value.map_or(words.label(Label::Unproven).into(), |value| words.value(value));
        let cells: Vec<_> = cells.iter().map(Cell::to_string).collect();
        lines.push(format!("  {}", words.name_and_value(&name, &cells.join(" "))));
    }
    lines
}
