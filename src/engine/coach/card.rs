//! The rules of thumb for the classic game, in order.

use crate::engine::{Cell, Position};

/// The card that ends Never lose. Whoever plays by the first rule that applies never loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardRule {
    Win,
    Block,
    Fork,
    /// The opponent can fork on exactly one cell.
    TakeForkCell,
    /// The opponent can fork on several. The threat's block must not be one of them.
    ThreatenAgainstForks,
    Centre,
    Corner,
    Edge,
}

impl CardRule {
    pub const ALL: [Self; 8] = {
        use CardRule::*;
        [Win, Block, Fork, TakeForkCell, ThreatenAgainstForks, Centre, Corner, Edge]
    };

    /// Every move that the first rule to apply allows.
    pub fn moves(position: &Position) -> Vec<Cell> {
        Self::ALL
            .into_iter()
            .map(|rule| rule.allows(position))
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    pub(super) fn allows(self, position: &Position) -> Vec<Cell> {
        let (own, other) = (position.to_move(), position.to_move().other());
        let (forks, centre) = (position.forks(other), position.size().centre());
        let threats = |position: &Position, mark| {
            Vec::from_iter(position.threats(mark).iter().map(|it| it.cell))
        };
        let deflects = |next: Position| matches!(threats(&next, own)[..], [block] if !next.forks(other).contains(&block));
        let is_in_line =
            |cell: Cell| cell.row() == centre.row() || cell.column() == centre.column();
        let mut moves = position.legal_moves();
        moves.retain(|&cell| match self {
            Self::Win => threats(position, own).contains(&cell),
            Self::Block => threats(position, other).contains(&cell),
            Self::Fork => position.forks(own).contains(&cell),
            Self::TakeForkCell => forks == [cell],
            Self::ThreatenAgainstForks => {
                forks.len() > 1 && position.after(cell).is_some_and(deflects)
            }
            Self::Centre => cell == centre,
            Self::Corner => !is_in_line(cell),
            Self::Edge => is_in_line(cell) && cell != centre,
        });
        moves
    }
}
