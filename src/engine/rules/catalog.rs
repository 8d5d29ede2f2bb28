//! The games on offer, and their names.

use std::{fmt, str::FromStr};

use super::{misere, mnk::Shape, ultimate, vanishing, variant::Variant};
use crate::engine::Size;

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

    /// The size of the board.
    pub fn size(self) -> Size {
        self.variant().size()
    }

    /// Whether this is a game of the gomoku family, which is played with stones on crossings.
    pub(crate) fn has_stones(self) -> bool {
        let Kind::InARow(shape) = self.0 else { return false };
        shape.goal() >= 5 && shape.size().columns.min(shape.size().rows) >= 9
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

impl Kind {
    pub fn rules(self) -> Rules {
        Rules(self)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::NAMED.iter().find(|(_, rules)| rules == self) {
            return f.write_str(name);
        }
        // Only K in a row has games without a name.
        let Kind::InARow(shape) = self.0 else { return Ok(()) };
        shape.fmt(f)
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
        let named = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        if let Some(&(_, rules)) = named {
            return Ok(rules);
        }
        let numbers: Vec<_> = name.split(['x', 'X', '×']).map(parse_number).collect();
        let [Some(columns), Some(rows), Some(goal)] = numbers[..] else {
            return Err(ParseRulesError::Unknown);
        };
        Shape::new(columns, rows, goal).map(Self::from).ok_or(ParseRulesError::OutOfLimits)
    }
}

/// A number too large for a byte becomes `u8::MAX`, so that it is reported as out of limits.
fn parse_number(text: &str) -> Option<u8> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u8::MAX))
}
