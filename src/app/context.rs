//! What every screen can reach.

use super::{Effect, Lobby};
use crate::engine::Cell;

pub(super) struct Context {
    pub lobby: Lobby,
    /// Where the cursor was in the game that waits in the lobby.
    pub parked_cursor: Option<Cell>,
    pub effects: Vec<Effect>,
}
