//! The coach: hints, analyses, reviews, lessons and puzzles, all as data.

mod annotations;
mod card;
mod consequence;
mod danger;
mod eval;
mod explain;
mod findings;
mod hint;
mod lesson;
mod missed;
mod move_review;
mod overview;
mod pattern;
mod planner;
mod puzzle;
mod reason;
mod review;
mod solver;
mod stake;
mod task;
#[cfg(test)]
mod tests;
mod window;

pub(crate) use annotations::Annotations;
pub(crate) use card::CardRule;
pub(crate) use consequence::Consequence;
pub(crate) use danger::{Attack, Danger};
pub(crate) use eval::Eval;
pub(crate) use findings::Findings;
pub(crate) use hint::{FollowUp, Hint, Outlook};
pub(crate) use lesson::{Course, Lesson};
pub(crate) use missed::{PastGame, missed_win};
pub(crate) use move_review::{Fault, MoveReview};
pub(crate) use overview::Overview;
pub(crate) use pattern::{Pattern, PatternKind};
pub(crate) use puzzle::Puzzle;
pub(crate) use reason::{Excuse, Gain, OpeningRule, Reason};
pub(crate) use review::{Review, Summary};
pub(crate) use stake::Stake;
pub(crate) use task::{Goal, Ruling, Task};
