//! The coach: hints, analyses, reviews, lessons and puzzles, all as data.

mod annotations;

mod consequence;
mod danger;
mod eval;
mod explain;
mod findings;
mod flaw;
mod hint;
mod lesson;
mod missed;
mod move_review;
mod overview;
mod pattern;
mod planner;
mod position_review;
mod puzzle;
mod reason;
mod review;
mod short_win;
mod side_line;
mod solver;
mod stake;
mod summary;
mod task;
#[cfg(test)]
mod tests;
mod tip;
mod window;

pub(crate) use annotations::Annotations;
pub(crate) use consequence::Consequence;
pub(crate) use danger::{Attack, Danger};
pub(crate) use eval::Eval;
pub(crate) use findings::Findings;
pub(crate) use flaw::Flaw;
pub(crate) use hint::{FollowUp, Hint, Outlook};
pub(crate) use lesson::{Course, Lesson};
pub(crate) use missed::{PastGame, missed_win};
pub(crate) use move_review::{Cost, Fault, MoveReview};
pub(crate) use overview::Overview;
pub(crate) use pattern::{Pattern, PatternKind};
pub(crate) use puzzle::Puzzle;
pub(crate) use reason::{Excuse, Gain, OpeningRule, Reason};
pub(crate) use review::Review;
pub(crate) use side_line::Place;
pub(crate) use stake::Stake;
pub(crate) use summary::Summary;
pub(crate) use task::{Goal, Ruling, Task};
pub(crate) use tip::Tip;
