//! Telling when two puzzles are the same.

use crate::engine::{Cell, Kind, Position, Symmetry};

/// A hash of what the player to move sees, which is the same however the board is turned or
/// mirrored. Saved files hold these, so the way that it is worked out must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BoardKey(pub u32);

impl BoardKey {
    pub fn of(position: &Position) -> Self {
        let size = position.size();
        let symmetries = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.fits(size));
        let hashes = symmetries.map(|symmetry| {
            fnv(position.cells().map(|cell| code(position, symmetry.apply(cell, size))))
        });
        Self(hashes.min().unwrap_or_default())
    }
}

/// A free cell says whether it can be played, which matters in ultimate. A mark says whose it is
/// and, in vanishing, how old.
fn code(position: &Position, cell: Cell) -> u32 {
    let Some(mark) = position.mark_at(cell) else { return position.check(cell).is_ok().into() };
    let age = match position.rules().kind() {
        Kind::Vanishing => position.moves().iter().rev().position(|&played| played == cell),
        _ => None,
    };
    2 + u32::from(mark == position.to_move()) + 2 * age.unwrap_or(0) as u32
}

/// FNV-1a. The standard library's hash may change from one version of Rust to the next.
fn fnv(codes: impl Iterator<Item = u32>) -> u32 {
    const OFFSET_BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    codes.fold(OFFSET_BASIS, |hash, code| (hash ^ code).wrapping_mul(PRIME))
}
