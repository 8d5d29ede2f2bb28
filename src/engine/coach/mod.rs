//! The coach: hints, analyses, reviews, lessons and puzzles, all as data.

mod annotations;
mod card;
mod consequence;
mod explain;
mod hint;
mod lesson;
mod missed;
mod overview;
mod pattern;
mod puzzle;
mod reason;
mod review;
mod solver;
mod step;
mod task;
#[cfg(test)]
mod tests;
mod window;
mod worth;

pub(crate) use annotations::Annotations;
pub(crate) use card::CardRule;
pub(crate) use consequence::Consequence;
pub(crate) use hint::{Hint, Outlook};
pub(crate) use lesson::{Course, Lesson};
pub(crate) use missed::{PastGame, missed_win};
pub(crate) use overview::{Danger, Overview};
pub(crate) use pattern::{Pattern, Term};
pub(crate) use puzzle::Puzzle;
pub(crate) use reason::{Gain, Reason, Rule, Sends};
pub(crate) use review::{Review, Summary};
pub(crate) use step::{Fault, Step};
pub(crate) use task::{Goal, Ruling, Task};
pub(crate) use worth::Worth;
