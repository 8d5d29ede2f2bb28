//! Moves that are mirror images of each other, in a symmetric position. A search takes one of each
//! set, so that it wastes no time and cannot disagree with itself.

use super::{Cell, Position, Size, Symmetry};

pub(super) struct Twins {
    size: Size,
    /// Those that leave the position as it is, starting with the one that changes nothing.
    symmetries: Vec<Symmetry>,
}

impl Twins {
    /// The ages of the marks are ignored, so this is not for vanishing.
    pub fn in_position(position: &Position) -> Self {
        let size = position.size();
        let keeps_position = |&symmetry: &Symmetry| {
            let image = |cell| symmetry.apply(cell, size);
            let keeps_mark = |&cell: &Cell| position.mark_at(image(cell)) == position.mark_at(cell);
            // In ultimate, the small board to play in must stay in place too.
            let keeps_move = |cell| position.check(image(cell)).is_ok();
            symmetry.fits(size)
                && position.moves().iter().all(keeps_mark)
                && position.legal_moves().into_iter().all(keeps_move)
        };
        let [identity, others @ ..] = Symmetry::ALL;
        let mut symmetries = vec![identity];
        symmetries.extend(others.into_iter().filter(keeps_position));
        Self { size, symmetries }
    }

    pub fn exist(&self) -> bool {
        self.symmetries.len() > 1
    }

    /// `cell`, and then its mirror images.
    pub fn of(&self, cell: Cell) -> Vec<Cell> {
        let mut twins = Vec::new();
        for symmetry in &self.symmetries {
            let image = symmetry.apply(cell, self.size);
            if !twins.contains(&image) {
                twins.push(image);
            }
        }
        twins
    }

    /// Whether `cell` is the one of its set to search.
    pub fn is_first(&self, cell: Cell) -> bool {
        self.symmetries.iter().all(|symmetry| cell <= symmetry.apply(cell, self.size))
    }
}
