//! Rules of thumb, and the moves that follow those which a lesson depends on.

use crate::{
    coach::facts::{
        annotations::Annotations,
        pattern::{Pattern, PatternKind},
        stake::Stake,
        window,
    },
    engine::{Cell, Position},
};

/// A line of a course's card, or the advice for one position of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    // Three in a row.
    Win,
    Block,
    Fork,
    /// The opponent can fork on exactly one cell.
    TakeForkCell,
    /// The opponent can fork on several cells: make a threat whose block is none of them.
    ThreatenAgainstForks,
    /// X's first two moves go in corners.
    Trap,
    OppositeCorner,
    /// A corner that makes a threat along a side of the board.
    CornerInLine,
    Centre,
    Corner,
    Edge,

    // Gomoku.
    Five,
    BlockFour,
    OpenFour,
    /// Or anything stronger.
    FourThree,
    BlockThree,
    DoubleThree,
    /// Take the cell where the opponent would make two threats.
    StopDouble,
    /// Play where the most lines of one's own cross.
    Build,
    OpenThree,
    /// A four that makes another four possible.
    Fours,

    // Ultimate.
    LastBoard,
    /// Do not send the opponent to where they can win the game.
    KeepLastBoard,
    TakeBoard,
    /// Take a small board that is in line with one's others.
    TakeInLine,
    SaveBoard,
    /// Do not send the opponent to where they can take a small board.
    SendSafely,
    /// A corner of the small board.
    SmallCorner,
    SendToCentre,

    // Misère.
    AvoidLine,
    OpenInCentre,
    Mirror,
    /// Make no two in a row that a third mark could complete.
    KeepApart,

    // Vanishing.
    WinWithNewest,
    BlockNewest,
    AimAtOldest,
}

impl Tip {
    /// The cells that the tip speaks of, other than those to play.
    pub fn annotations(self, position: &Position) -> Annotations {
        let targets = match self {
            Self::ThreatenAgainstForks => position.forks(position.to_move().other()),
            _ => Vec::new(),
        };
        Annotations { targets, ..Annotations::default() }
    }

    /// Whether playing `cell` follows the tip, as far as a lesson needs to know.
    pub fn allows(self, position: &Position, cell: Cell) -> bool {
        let mover = position.to_move();
        let opponent = mover.other();
        let centre = position.size().centre();
        let is_corner = cell.row() != centre.row() && cell.column() != centre.column();
        let faces_own_mark = position.mark_at(position.size().opposite(cell)) == Some(mover);
        let completes = || window::completion(position, cell, mover).is_some();
        let threatens = || !window::threats_from(position, cell, mover).is_empty();
        let pattern = |mark| Pattern::at(position, cell, mark).map(|pattern| pattern.kind);
        match self {
            Self::TakeForkCell => position.forks(opponent) == [cell],
            Self::ThreatenAgainstForks => {
                position.forks(opponent).len() > 1 && forces_harmless_block(position, cell)
            }
            Self::OppositeCorner => is_corner && faces_own_mark,
            Self::CornerInLine => is_corner && !faces_own_mark && threatens(),
            Self::Centre => cell == centre,
            Self::Corner => is_corner,
            Self::BlockThree => pattern(opponent) == Some(PatternKind::OpenFour),
            Self::StopDouble => pattern(opponent) >= Some(PatternKind::DoubleThree),
            Self::OpenThree => pattern(mover) == Some(PatternKind::OpenThree),
            Self::TakeInLine => completes() && Stake::begun(position, cell, mover).is_some(),
            Self::KeepApart => !threatens() && !completes(),
            // The others are only on a card, or in tasks where every right move follows them.
            _ => true,
        }
    }
}

/// Whether playing `cell` makes one threat, and the opponent gets no fork by blocking it.
fn forces_harmless_block(position: &Position, cell: Cell) -> bool {
    let mover = position.to_move();
    let Some(after) = position.after(cell) else { return false };
    let [threat] = after.threats(mover)[..] else { return false };
    !after.forks(mover.other()).contains(&threat.cell)
}
