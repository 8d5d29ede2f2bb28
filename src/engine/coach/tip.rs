//! The rules of thumb for the classic game, in order.

use super::window;
use crate::engine::{Cell, Position};

/// A rule on the summary card at the end of the course "Never lose". Whoever plays by the first
/// rule that applies never loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    Win,
    Block,
    Fork,
    /// The opponent can fork on exactly one cell.
    TakeForkCell,
    /// The opponent can fork on several cells: make a threat whose block is none of them.
    ThreatenAgainstForks,
    Centre,
    Corner,
    Edge,
}

impl Tip {
    pub const ALL: [Self; 8] = {
        use Tip::*;
        [Win, Block, Fork, TakeForkCell, ThreatenAgainstForks, Centre, Corner, Edge]
    };

    /// Every move that the first rule to apply allows.
    pub fn moves(position: &Position) -> Vec<Cell> {
        let mut by_rule = Self::ALL.into_iter().map(|rule| rule.allows(position));
        by_rule.find(|moves| !moves.is_empty()).unwrap_or_default()
    }

    pub(super) fn allows(self, position: &Position) -> Vec<Cell> {
        let mover = position.to_move();
        let opposing_forks = position.forks(mover.other());
        let centre = position.size().centre();
        let is_corner = |cell: Cell| cell.row() != centre.row() && cell.column() != centre.column();
        let mut moves = position.legal_moves();
        moves.retain(|&cell| match self {
            Self::Win => window::completion(position, cell, mover).is_some(),
            Self::Block => window::completion(position, cell, mover.other()).is_some(),
            Self::Fork => position.forks(mover).contains(&cell),
            Self::TakeForkCell => opposing_forks == [cell],
            Self::ThreatenAgainstForks => {
                opposing_forks.len() > 1 && forces_harmless_block(position, cell)
            }
            Self::Centre => cell == centre,
            Self::Corner => is_corner(cell),
            Self::Edge => !is_corner(cell) && cell != centre,
        });
        moves
    }
}

/// Whether playing `cell` makes one threat, and the opponent gets no fork by blocking it.
fn forces_harmless_block(position: &Position, cell: Cell) -> bool {
    let mover = position.to_move();
    let Some(after) = position.after(cell) else { return false };
    let [threat] = after.threats(mover)[..] else { return false };
    !after.forks(mover.other()).contains(&threat.cell)
}
