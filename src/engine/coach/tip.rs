//! Rules of thumb. Each can be played by, so that tests can hold the lessons to their words.

use std::cmp::Reverse;

use super::{
    annotations::Annotations,
    explain::explain,
    pattern::{Pattern, PatternKind},
    puzzle::loses_now,
    reason::Reason,
    stake::Stake,
    window,
};
use crate::engine::{Cell, Outcome, Position, Region, cell::DIRECTIONS};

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
    /// The moves that are left once each tip of `card` that can be followed has been, in order.
    pub fn follow(card: &[Self], position: &Position) -> Vec<Cell> {
        let mut moves = position.legal_moves();
        for tip in card {
            let chosen = tip.choose(position, &moves);
            if !chosen.is_empty() {
                moves = chosen;
            }
        }
        moves
    }

    /// The legal moves that follow this tip.
    pub fn moves(self, position: &Position) -> Vec<Cell> {
        self.choose(position, &position.legal_moves())
    }

    /// The cells that the tip speaks of, other than those to play.
    pub fn annotations(self, position: &Position) -> Annotations {
        let targets = match self {
            Self::ThreatenAgainstForks => position.forks(position.to_move().other()),
            _ => Vec::new(),
        };
        Annotations { targets, ..Annotations::default() }
    }

    fn choose(self, position: &Position, moves: &[Cell]) -> Vec<Cell> {
        let mut chosen = moves.to_vec();
        if self == Self::Build {
            let strength = |&cell: &Cell| crossing_lines(position, cell);
            let best = moves.iter().map(strength).max();
            chosen.retain(|cell| Some(strength(cell)) == best);
        } else {
            chosen.retain(|&cell| self.allows(position, cell));
        }
        chosen
    }

    fn allows(self, position: &Position, cell: Cell) -> bool {
        let mover = position.to_move();
        let opponent = mover.other();
        let centre = position.size().centre();
        let is_corner = cell.row() != centre.row() && cell.column() != centre.column();
        let completes = |mark| window::completion(position, cell, mark).is_some();
        let threatens = || !window::threats_from(position, cell, mover).is_empty();
        let pattern = |mark| Pattern::at(position, cell, mark).map(|pattern| pattern.kind);
        let after = || position.after(cell);
        match self {
            Self::Win | Self::Five | Self::TakeBoard | Self::WinWithNewest => completes(mover),
            Self::Block | Self::BlockFour | Self::SaveBoard | Self::BlockNewest => {
                completes(opponent)
            }
            Self::Fork => position.forks(mover).contains(&cell),
            Self::TakeForkCell => position.forks(opponent) == [cell],
            Self::ThreatenAgainstForks => {
                position.forks(opponent).len() > 1 && forces_harmless_block(position, cell)
            }
            Self::Trap => is_corner && matches!(position.moves().len(), 0 | 2),
            Self::OppositeCorner => {
                is_corner && position.mark_at(opposite(position, cell)) == Some(mover)
            }
            Self::CornerInLine => {
                is_corner && threatens() && !Self::OppositeCorner.allows(position, cell)
            }
            Self::Centre => cell == centre,
            Self::Corner => is_corner,
            Self::Edge => !is_corner && cell != centre,

            Self::OpenFour => pattern(mover) == Some(PatternKind::OpenFour),
            Self::FourThree => pattern(mover) >= Some(PatternKind::FourThree),
            Self::BlockThree => pattern(opponent) == Some(PatternKind::OpenFour),
            Self::DoubleThree => pattern(mover) == Some(PatternKind::DoubleThree),
            Self::StopDouble => pattern(opponent) >= Some(PatternKind::DoubleThree),
            // It ranks the moves, which `choose` does.
            Self::Build => true,
            Self::OpenThree => pattern(mover) == Some(PatternKind::OpenThree),
            Self::Fours => prepares_another_four(position, cell),

            Self::LastBoard => wins_now(position, cell),
            Self::KeepLastBoard => !loses_now(position, cell),
            Self::SendSafely => after().is_some_and(|next| window::board_takers(&next).is_empty()),
            Self::TakeInLine => completes(mover) && Stake::begun(position, cell, mover).is_some(),
            Self::SmallCorner => {
                let middle = Region::centre_of(cell);
                cell.row() != middle.row() && cell.column() != middle.column()
            }
            Self::SendToCentre => Region::sent_to(cell) == centre,

            Self::AvoidLine => !completes(mover),
            Self::OpenInCentre => cell == centre && position.moves().is_empty(),
            Self::Mirror => {
                let has_centre = position.mark_at(centre) == Some(mover);
                has_centre && position.last_move() == Some(opposite(position, cell))
            }
            Self::KeepApart => !threatens() && !completes(mover),

            Self::AimAtOldest => matches!(explain(position, cell), Some(Reason::Unblockable(_))),
        }
    }
}

fn wins_now(position: &Position, cell: Cell) -> bool {
    let outcome = position.after(cell).and_then(|next| next.outcome());
    outcome == Some(Outcome::Win(position.to_move()))
}

/// The cell straight across the centre.
fn opposite(position: &Position, cell: Cell) -> Cell {
    let last = position.size().last();
    Cell::new(last.column() - cell.column(), last.row() - cell.row())
}

/// Whether playing `cell` makes one threat, and the opponent gets no fork by blocking it.
fn forces_harmless_block(position: &Position, cell: Cell) -> bool {
    let mover = position.to_move();
    let Some(after) = position.after(cell) else { return false };
    let [threat] = after.threats(mover)[..] else { return false };
    !after.forks(mover.other()).contains(&threat.cell)
}

/// Whether playing `cell` makes a four, and once that is blocked the new stone can be in another.
fn prepares_another_four(position: &Position, cell: Cell) -> bool {
    let mover = position.to_move();
    let [threat] = window::threats_from(position, cell, mover)[..] else { return false };
    let Some(blocked) = position.after(cell).and_then(|next| next.after(threat.cell)) else {
        return false;
    };
    let mut fours =
        window::free_cells(&blocked).flat_map(|next| window::threats_from(&blocked, next, mover));
    fours.any(|four| four.line.cells().any(|stone| stone == cell))
}

/// How many directions through `cell` hold a stone of the mover's and are open at both ends. Of
/// equals, the cell nearest the centre ranks highest.
fn crossing_lines(position: &Position, cell: Cell) -> impl Ord + use<> {
    let mover = position.to_move();
    let stones_needed = usize::from(window::goal(position)) - 1;
    let mut begun = window::windows(position, cell, mover);
    begun.retain(|window| window.gaps.len() < stones_needed);
    // A line that is closed at one end leaves room for only one five.
    let fives = |direction| begun.iter().filter(|window| window.direction == direction).count();
    let lines = DIRECTIONS.into_iter().filter(|&direction| fives(direction) > 1).count();
    (lines, Reverse(cell.distance(position.size().centre())))
}
