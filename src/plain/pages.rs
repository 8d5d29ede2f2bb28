//! The parts of a course or a series of puzzles that have no board.

use super::{
    console::{Console, Flow, Style},
    picker::{self, Item},
};
use crate::{
    coach::practice::lesson::Course,
    session::{Practice, Topic},
    text::Label,
};

/// Prints what there is to read in `practice`.
pub fn show(console: &Console, practice: &Practice) -> Flow {
    let words = console.words();
    if let Topic::Card(course, _) = practice.topic {
        return show_card(console, course);
    }
    let [_, title] = words.practice_title(practice);
    console.print(&format!("\n{title}"))?;
    console.print(&words.join(&words.introduction(practice)))
}

/// Asks whether to take up `offer`.
pub fn accepts(console: &mut Console, offer: String) -> Flow<bool> {
    let items = [Item { number: 1, value: (), text: offer }];
    Ok(picker::pick(console, Label::WhatNext, &[], &items, |_name| None)?.is_some())
}

/// Prints the numbered tips. A screen reader does not get their diagrams.
pub fn show_card(console: &Console, course: Course) -> Flow {
    let words = console.words();
    let is_drawn = console.style == Style::Drawn;
    console.print(&format!("\n{}", words.card_title(course)))?;
    if is_drawn {
        console.print(&words.card_legend(course))?;
    }
    for (number, &(tip, diagram)) in (1..).zip(course.card()) {
        console.print(&format!("{number}. {}", words.card_tip(tip)))?;
        for row in diagram.iter().filter(|_| is_drawn) {
            let spaced: String = row.chars().map(|sign| format!(" {sign}")).collect();
            console.print(&format!("  {spaced}"))?;
        }
    }
    Ok(())
}
