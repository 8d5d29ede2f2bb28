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
