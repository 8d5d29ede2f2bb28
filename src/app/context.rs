//! What every screen can reach.

use super::{Controller, Effect};
use crate::engine::Cell;

pub(super) struct Context {
    pub controller: Controller,
    /// Where the cursor was in the game that waits in the lobby.
    pub parked_cursor: Option<Cell>,
    pub effects: Vec<Effect>,
}
