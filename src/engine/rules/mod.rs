//! The games on offer. Each has one file here, which implements [`Variant`].

mod misere;
mod mnk;
#[cfg(test)]
mod tests;
pub(super) mod ultimate;
mod vanishing;

use std::{fmt, str::FromStr};

pub(crate) use mnk::Shape;

use super::{
    Cell, IllegalMove, Line, Mark, Outcome, Position, Size,
    judge::{self, Threat},
    strategy::Strategy,
};

/// Which game is played. Parse one from its name: `classic`, `4x4`, `5x5`, `gomoku`, any
/// `WxHxK`, `vanishing`, `misere` or `ultimate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    InARow(Shape),
    Vanishing,
    Misere,
    Ultimate,
}

impl Rules {
    /// Three in a row on a 3×3 board.
    pub const CLASSIC: Self = Self(Kind::InARow(Shape::CLASSIC));

    /// The games that have a name, in the order of the menu.
    pub(crate) const NAMED: [(&str, Self); 7] = [
        ("classic", Self::CLASSIC),
        ("vanishing", Self(Kind::Vanishing)),
        ("misere", Self(Kind::Misere)),
        ("ultimate", Self(Kind::Ultimate)),
        ("4x4", Self(Kind::InARow(Shape::FOUR_BY_FOUR))),
        ("5x5", Self(Kind::InARow(Shape::FIVE_BY_FIVE))),
        ("gomoku", Self(Kind::InARow(Shape::GOMOKU))),
    ];

    pub(crate) fn kind(self) -> Kind {
        self.0
    }

    pub(crate) fn size(self) -> Size {
        self.variant().size()
    }

    /// Whether Expert loses no game, whichever side starts.
    pub(crate) fn expert_is_unbeatable(self) -> bool {
        self.variant().expert_is_unbeatable()
    }

    pub(super) fn variant(&self) -> &dyn Variant {
        match &self.0 {
            Kind::InARow(shape) => shape,
            Kind::Vanishing => &vanishing::Vanishing,
            Kind::Misere => &misere::Misere,
            Kind::Ultimate => &ultimate::Ultimate,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl From<Shape> for Rules {
    fn from(shape: Shape) -> Self {
        Self(Kind::InARow(shape))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (Self::NAMED.iter().find(|(_, rules)| rules == self), self.0) {
            (None, Kind::InARow(shape)) => shape.fmt(f),
            (named, _) => f.write_str(named.map_or("", |(name, _)| name)),
        }
    }
}

/// Why some text does not name a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRulesError {
    /// It is neither a known name nor three numbers.
    #[error("the games are {} and WxHxK, like 7x6x4", Rules::NAMED.map(|(name, _)| name).join(", "))]
    Unknown,
    /// It is `WxHxK` with a number outside the limits.
    #[error("W and H must be 3 to 19, and K must be 3 to 8 and at most the longer side")]
    OutOfLimits,
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(&(_, rules)) => Ok(rules),
            None => name.parse::<Shape>().map(Self::from),
        }
    }
}

/// Everything that sets one game apart. The defaults describe a plain board.
pub(super) trait Variant {
    fn size(&self) -> Size;

    /// The outcome, if the move just played on `last` ended the game.
    fn judge(&self, position: &Position, last: Cell) -> Option<Outcome>;

    /// How the computer plays this game.
    fn strategy(&self) -> &dyn Strategy;

    fn expert_is_unbeatable(&self) -> bool {
        false
    }

    /// The lines to mark once the move on `last` has decided the game.
    fn deciding_lines(&self, position: &Position, last: Cell) -> Vec<Line> {
        judge::runs_through(position.grid(), last, 3).collect()
    }

    /// Refuses a move for a reason of this game's own.
    fn restrict(&self, _position: &Position, _cell: Cell) -> Result<(), IllegalMove> {
        Ok(())
    }

    /// The mark that the next move removes.
    fn fading(&self, _position: &Position) -> Option<Cell> {
        None
    }

    fn regions(&self, _position: &Position) -> Vec<Region> {
        Vec::new()
    }

    /// The free cells where `mark` would win on its next move. Without any, nothing "blocks".
    fn threats(&self, _position: &Position, _mark: Mark) -> Vec<Threat> {
        Vec::new()
    }

    /// The free cells where `mark` would lose by playing.
    fn losing_cells(&self, _position: &Position, _mark: Mark) -> Vec<Threat> {
        Vec::new()
    }

    /// The free cells where `mark` would make two threats at once.
    fn forks(&self, _position: &Position, _mark: Mark) -> Vec<Cell> {
        Vec::new()
    }
}

/// A 3×3 board within a larger one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub centre: Cell,
    pub state: RegionState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RegionState {
    /// The next move may go here.
    Playable,
    /// Still open, but not for the next move.
    Waiting,
    Won(Mark),
    Full,
}

impl Region {
    pub const SIDE: u8 = 3;

    pub fn contains(self, cell: Cell) -> bool {
        self.centre.distance(cell) <= 1
    }

    /// The top left and bottom right cells of the region around `centre`.
    pub fn corners(centre: Cell) -> (Cell, Cell) {
        let (column, row) = (centre.column(), centre.row());
        let first = Cell::new(column.saturating_sub(1), row.saturating_sub(1));
        (first, Cell::new(column + 1, row + 1))
    }

    /// The place, in reading order, of the region that holds `cell`.
    pub fn number(cell: Cell) -> usize {
        Size::CLASSIC.index(Cell::new(cell.column() / Self::SIDE, cell.row() / Self::SIDE))
    }
}
