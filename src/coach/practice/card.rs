//! The card that sums up each course: its tips in order, each with a small diagram.

use super::{lesson::Course, tip::Tip};

/// A tip, and the rows of a picture of it. `X` is the reader's mark, `O` the opponent's and `*` the
/// move to make. `!` is a cell to keep off, and in vanishing a small letter is the oldest mark.
pub(crate) type CardRow = (Tip, &'static [&'static str]);

impl Course {
    pub fn card(self) -> &'static [CardRow] {
        use Tip::*;
        match self {
            Self::NeverLose => &[
                (Win, &["XX*", ".O.", "O.."]),
                (Block, &["OO*", ".X.", "..."]),
                (Fork, &["XO.", ".X.", "*.O"]),
                (TakeForkCell, &["*O.", "OX.", "..."]),
                (ThreatenAgainstForks, &["O*.", ".X.", "..O"]),
                (Trap, &["X..", ".O.", "..*"]),
                (Centre, &["O..", ".*.", "..."]),
                (Corner, &["*..", ".O.", "..."]),
                (Edge, &["XOX", "*O.", "OXO"]),
            ],
            Self::Gomoku => &[
                (Five, &["XXXX*"]),
                (BlockFour, &["OO*OO"]),
                (OpenFour, &[".XXX*."]),
                (FourThree, &["OXXX*.", "....X.", "....X."]),
                (BlockThree, &[".OOO*"]),
                (DoubleThree, &[".XX*.", "...X.", "...X."]),
                (StopDouble, &[".OO*.", "...O.", "...O."]),
                (OpenThree, &[".XX*."]),
                (Build, &[".X*..", "..X.."]),
            ],
            Self::Ultimate => &[
                (LastBoard, &["XX*", ".O.", "O.."]),
                (KeepLastBoard, &["OO!", ".X.", "..."]),
                (TakeInLine, &["X..", "O*.", "..."]),
                (TakeBoard, &["X*X", ".O.", "..."]),
                (SaveBoard, &["O*O", ".X.", "..."]),
                (SendSafely, &["OO.", "..X", "..."]),
                (SmallCorner, &["*.*", "...", "*.*"]),
            ],
            Self::Misere => &[
                (AvoidLine, &["XX!", ".O.", "O.."]),
                (OpenInCentre, &["...", ".*.", "..."]),
                (Mirror, &["O..", ".X.", "..*"]),
                (KeepApart, &["X..", ".O*", "..O"]),
            ],
            Self::Vanishing => &[
                (WinWithNewest, &["XX*", "Oo.", "xO."]),
                (BlockNewest, &["OO*", "Xx.", "oX."]),
                (AimAtOldest, &["xXo", ".OX", ".O*"]),
            ],
        }
    }
}
