//! The rules. Each game is one file that implements `Variant`. Nothing here knows
//! a search or a strategy.

mod catalog;
mod game;
mod misere;
mod mnk;
mod position;
mod region;
mod repetition;
#[cfg(test)]
mod tests;
pub(super) mod ultimate;
mod vanishing;
mod variant;

pub(crate) use catalog::Kind;
pub use catalog::{ParseRulesError, Rules};
pub(crate) use game::Game;
pub(crate) use mnk::Shape;
pub use position::{Position, ReplayError};
pub(crate) use region::{Region, RegionState};
pub use variant::IllegalMove;
