//! Alpha-beta's scores, which keep proofs apart from estimates.

/// For the player to move. A win is [`WIN`] less the marks on the board when it comes.
pub type Score = i32;

pub const WIN: Score = 30_000;
/// A score at least this far from zero is a proven win or loss.
pub const PROVEN: Score = WIN - 1_000;
/// Every move that was tried loses, but not every move was tried.
pub const UNPROVEN_LOSS: Score = -20_000;
/// No static evaluation goes beyond this.
pub const MAX_EVAL: Score = 10_000;

/// An estimate of this many points means odds of e to 1.
pub const POINTS_PER_LOGIT: Score = 200;
