mod examiner;
mod hints;
mod lessons;
mod puzzles;
mod reviews;

use super::*;
use crate::engine::{Analysis, Cell, Level, Limit, Mark, Position, Random, Value, testing::*};

fn hint(position: &Position) -> Hint {
    Hint::from_analysis(position, &Analysis::of(position, &Limit::nodes(20_000))).unwrap()
}

/// Whether the player to move is proven, within `limit`, to lose.
fn is_lost(position: &Position, limit: &Limit) -> bool {
    Analysis::of(position, limit).value().is_some_and(|value| value < Value::Draw)
}
