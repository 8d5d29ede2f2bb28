mod cards;
mod daily;
mod examiner;
mod hints;
mod lessons;
mod puzzles;
mod reviews;
mod tips;

use std::collections::BTreeSet;

use super::hint::{Hint, findings::Findings};
use crate::engine::{
    Analysis, Cell, Engine, Level, Limit, Mark, Position, Random, Value, testing::*,
};

fn hint(position: &Position) -> Hint {
    Findings::of(position, &mut Engine::default(), &Limit::nodes(20_000)).hint.unwrap()
}

/// Whether the player to move is proven, within `limit`, to lose.
fn is_lost(position: &Position, limit: &Limit) -> bool {
    Analysis::of(position, limit).value().is_some_and(|value| value < Value::Draw)
}
