//! Why a list is no game.

use crate::text::InputError;

pub(super) struct Refusal {
    /// How many moves were read before the trouble, if it lies at one move.
    pub ply: Option<usize>,
    pub cause: InputError,
}

impl Refusal {
    pub fn of_list(cause: InputError) -> Self {
        Self { ply: None, cause }
    }

    pub fn at(ply: usize, cause: InputError) -> Self {
        Self { ply: Some(ply), cause }
    }
}
