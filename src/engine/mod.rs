//! The judge, the rules, the searches and the computer's strategies.
//!
//! Nothing here reads or writes anything. Randomness, time and cancellation are passed in,
//! as a [`Random`] and a [`Limit`].
//!
//! ```
//! use std::time::Duration;
//! use sanziqi::engine::{Analysis, Level, Limit, Position, Random, Rules, Value};
//!
//! let mut position = Position::new(Rules::CLASSIC);
//! position.play("a1".parse()?)?;
//!
//! // Only the centre holds the draw against a corner opening, and Expert finds it.
//! let limit = Limit::time(Duration::from_secs(1));
//! let analysis = Analysis::of(&position, &limit);
//! assert_eq!(analysis.value(), Some(Value::Draw));
//! assert_eq!(analysis.value_of("b1".parse()?), Some(Value::Loss { plies: 6 }));
//!
//! let reply = Level::Expert.choose(&position, &limit, &mut Random::from_seed(7));
//! assert_eq!(reply, Some("b2".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod cell;
mod grid;
mod judge;
mod limit;
mod mark;
mod random;
mod rules;
mod search;
mod strategy;
mod symmetry;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(any(test, feature = "train"))]
pub(crate) mod training;
mod twins;
mod value;

pub use analysis::Analysis;
pub use cell::{Cell, ParseCellError, Size};
pub use judge::{DrawCause, Outcome};
pub use limit::Limit;
pub use mark::Mark;
pub use random::Random;
pub use rules::{IllegalMove, ParseRulesError, Position, ReplayError, Rules};
pub use strategy::{Level, ParseLevelError};
pub use value::Value;

pub(crate) use cell::{DIRECTIONS, Heading, Line, Offset, moves_text};
pub(crate) use judge::Threat;
pub(crate) use limit::{Budget, OutOfBudget};
pub(crate) use rules::{Game, Kind, Region, RegionState, Shape};
pub(crate) use search::{Breadth, WinWithin};
#[cfg(any(test, feature = "train"))]
pub(crate) use strategy::Setup;
pub(crate) use strategy::{Engine, Ladder, Step, Strategy, Strength};
pub(crate) use symmetry::Symmetry;
