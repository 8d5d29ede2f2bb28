//! What the player can do: the keys and their commands, what can be clicked, and typing.
//!
//! The app, the screens and the widgets all use these, so they stand apart from all three.

mod direction;
pub mod keymap;
mod prompt;
mod stray_key;
mod target;

pub use direction::Direction;
pub use keymap::{Command, Key, KeyHint};
pub use prompt::Prompt;
pub use stray_key::StrayKey;
pub use target::{Tab, Target};
