//! What a move does, as a fact about the board. How good the move is belongs to `Eval`.

pub mod annotations;
pub mod consequence;
pub mod danger;
pub mod explain;
pub mod pattern;
pub mod stake;
pub mod window;

use annotations::Annotations;
use pattern::Pattern;
use stake::Stake;

use crate::engine::{Cell, Line, Threat};

/// In each variant, "it" is the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It completes this line and wins.
    Wins(Line),
    OnlyMove,
    /// It draws at once, by repetition.
    Repeats,
    Follows(OpeningRule),
    /// The opponent would otherwise win there.
    Blocks(Threat),
    /// It blocks the first, and the opponent still has the second.
    BlocksOne([Threat; 2]),
    /// It blocks the open three that the move it is compared with blocks.
    BlocksToo,
    Threatens(Threat),
    Makes(Pattern),
    /// The mover could make this next, and could not before.
    Prepares(Pattern),
    /// The opponent could make this, and now cannot. After a fork, none is left anywhere. A forced
    /// win counts as stopped if the search of the move finds fair chances.
    Stops(Pattern),
    /// The opponent could fork, but must now block this threat on a cell that makes no fork.
    DeflectsFork(Threat),
    /// The mover now has so many marks in a line that the opponent has none in.
    Extends {
        line: Line,
        marks: u8,
    },
    /// It enters a line that held so many of the opponent's marks, and none of the mover's.
    Spoils {
        line: Line,
        marks: u8,
    },
    /// Nobody can complete a line any more.
    NoLinesLeft,

    // Only a search finds these.
    StartsWin,
    /// It starts a win in which each of the mover's moves but the last is a four.
    StartsFours,
    /// It makes a threat, which comes before this attack of the opponent's.
    Outruns(Pattern),
    /// The opponent has this attack, and no move was found that surely stops it.
    Resists(Pattern),

    // Vanishing.
    /// The line's last cell holds the opponent's oldest mark, which any reply removes.
    Unblockable(Threat),

    // Misère.
    /// It makes no two in a row that a third mark could complete.
    SharesNoLine,
    /// The opponent would complete a line on each of these cells.
    Restricts(Vec<Threat>),
    /// The opponent would complete a line on every free cell.
    LeavesNothing(Vec<Threat>),
    /// The mover would now complete a line on each of these cells.
    MustAvoid(Vec<Threat>),

    // Ultimate.
    /// It takes a small board, and the game.
    WinsLastBoard(Line),
    /// With the line of boards that the small board is wanted for, once either side has begun one.
    Gains(Gain, Option<Stake>),
    /// It sends the opponent to the small board with this centre.
    SendsTo(Cell),
    /// The opponent could take a board on this cell, but is sent where there is none to take.
    SendsAway(Cell),
    /// The opponent can take a board next, on this cell.
    GivesBoard(Cell, Option<Excuse>),
}

/// A rule of thumb for an opening on 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningRule {
    OpenInCorner,
    CentreAgainstCorner,
    CentreAgainstEdge,
    CornerAgainstCentre,
    EdgeAgainstOppositeCorners,
    /// The opponent has the centre, and the corner opposite the mover's.
    CornerAgainstDiagonal,
    MisereOpenInCentre,
    MisereMirror,
}

/// What a move does in its own small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gain {
    Takes(Line),
    /// It blocks the opponent's only way to take the board at once.
    Saves(Line),
    Threatens(Threat),
}

/// Why a small board may be given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Excuse {
    /// It is in no line of boards that the opponent can still make.
    InNoLine,
    /// If the opponent takes it, the mover takes a board on this cell.
    Trade(Cell),
    /// Every move gives a board away.
    Unavoidable,
}

impl Reason {
    /// Whether it answers what the opponent threatens.
    pub(super) fn is_defence(&self) -> bool {
        matches!(self, Self::Blocks(_) | Self::BlocksOne(_) | Self::Stops(_))
    }

    /// Everything that the reason names, other than the move itself.
    pub fn annotations(&self) -> Annotations {
        use Reason::*;
        match self {
            OnlyMove | Repeats | Follows(_) | NoLinesLeft | SharesNoLine | BlocksToo
            | StartsWin | StartsFours => Annotations::default(),
            Wins(line) | WinsLastBoard(line) | Extends { line, .. } | Spoils { line, .. } => {
                Annotations::marking(&[*line], &[])
            }
            Blocks(threat) | Threatens(threat) | Unblockable(threat) | DeflectsFork(threat) => {
                Annotations::of_threats(&[*threat])
            }
            BlocksOne(threats) => Annotations::of_threats(threats),
            Makes(pattern) => Annotations::marking(&pattern.lines, &pattern.completions),
            Prepares(pattern) | Stops(pattern) | Outruns(pattern) | Resists(pattern) => {
                pattern.annotations()
            }
            Restricts(threats) | LeavesNothing(threats) | MustAvoid(threats) => {
                Annotations::of_threats(threats)
            }
            Gains(Gain::Takes(line) | Gain::Saves(line), _) => Annotations::marking(&[*line], &[]),
            Gains(Gain::Threatens(threat), _) => Annotations::of_threats(&[*threat]),
            SendsTo(centre) => Annotations { regions: vec![*centre], ..Annotations::default() },
            SendsAway(cell) | GivesBoard(cell, _) => Annotations::marking(&[], &[*cell]),
        }
    }
}

/// A move, and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explained {
    pub cell: Cell,
    pub reason: Option<Reason>,
}

impl Explained {
    /// What its reason names.
    pub fn annotations(&self) -> Annotations {
        self.reason.as_ref().map(Reason::annotations).unwrap_or_default()
    }
}
