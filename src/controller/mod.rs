//! The rules of a match.

mod record;
mod request;
mod sides;

pub use record::{Change, Choice, GameId, GameRecord, Saved, Settings};
pub use request::{EngineReply, EngineRequest};
pub use sides::{First, Player, Sides};
