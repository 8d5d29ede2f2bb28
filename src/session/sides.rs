//! Who holds which mark.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::engine::{Mark, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sides {
    Computer { human: Mark },
    TwoPlayers,
}

/// The holder of a mark, as the person at the keyboard sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Computer,
    /// One of two people, known by their mark.
    Person(Mark),
}

impl Sides {
    pub fn player(self, mark: Mark) -> Player {
        match self {
            Self::Computer { human } if human == mark => Player::You,
            Self::Computer { .. } => Player::Computer,
            Self::TwoPlayers => Player::Person(mark),
        }
    }

    /// Whose chances a review follows: the person's; with two players the loser's, or else X's.
    pub fn point_of_view(self, outcome: Option<Outcome>) -> Mark {
        match (self, outcome) {
            (Self::Computer { human }, _) => human,
            (Self::TwoPlayers, Some(Outcome::Win(winner))) => winner.other(),
            (Self::TwoPlayers, _) => Mark::X,
        }
    }

    pub fn opponent(self) -> Opponent {
        if self.has_computer() { Opponent::default() } else { Opponent::Person }
    }

    pub fn is_person(self, mark: Mark) -> bool {
        self.player(mark) != Player::Computer
    }

    pub fn has_computer(self) -> bool {
        self != Self::TwoPlayers
    }
}

/// How the game ended for the people at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    pub fn of(outcome: Outcome, sides: Sides) -> Self {
        match outcome {
            Outcome::Win(mark) if sides.player(mark) == Player::Computer => Self::Loss,
            Outcome::Win(_) => Self::Win,
            Outcome::Draw(_) => Self::Draw,
        }
    }
}

/// Who opens each game against the computer. Flags and saved files hold these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum First {
    #[default]
    You,
    Computer,
    Alternate,
}

impl First {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn opening_sides(self) -> Sides {
        let human = if self == Self::Computer { Mark::O } else { Mark::X };
        Sides::Computer { human }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(First),
    Person,
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(First::default())
    }
}

/// One of the two who play a match, whichever mark they hold. Against the computer, the person
/// is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}
