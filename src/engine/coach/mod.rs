//! The coach: hints and reviews, with their reasons as data.

mod hint;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use hint::{Hint, Reason};
pub(crate) use review::{Judgement, Review, Step, Summary};
