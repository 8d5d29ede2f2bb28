//! The coach: hints, analyses and reviews, with their reasons as data.

mod annotations;
mod explain;
mod hint;
mod overview;
mod pattern;
mod reason;
mod review;
mod step;
#[cfg(test)]
mod tests;
mod window;
mod worth;

pub(crate) use annotations::Annotations;
pub(crate) use hint::{Hint, Outlook};
pub(crate) use overview::{Danger, Overview};
pub(crate) use pattern::{Pattern, Term};
pub(crate) use reason::{Gain, Reason, Rule, Sends};
pub(crate) use review::{Review, Summary};
pub(crate) use step::{Fault, Step};
pub(crate) use worth::Worth;
