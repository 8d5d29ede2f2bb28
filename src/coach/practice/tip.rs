//! Rules of thumb, and the moves that follow them.

use crate::{
    coach::facts::{
        Reason,
        annotations::Annotations,
        explain::explain,
        pattern::{Pattern, PatternKind},
        stake::Stake,
        window,
    },
    engine::{Cell, DIRECTIONS, Outcome, Position, Region},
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

    /// Whether playing `cell` follows the tip.
    pub fn allows(self, position: &Position, cell: Cell) -> bool {
        let Some(after) = position.after(cell) else { return false };
        let mover = position.to_move();
        let opponent = mover.other();
        let centre = position.size().centre();
        let is_corner = is_corner_around(centre, cell);
        let opposite = position.size().opposite(cell);
        let faces_own_mark = position.mark_at(opposite) == Some(mover);
        let completes = |mark| window::completion(position, cell, mark).is_some();
        let threatens = || !window::threats_from(position, cell, mover).is_empty();
        let pattern = |mark| Pattern::at(position, cell, mark).map(|pattern| pattern.kind);
        let is_won_by = |mark, game: &Position| game.outcome() == Some(Outcome::Win(mark));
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
            Self::OppositeCorner => is_corner && faces_own_mark,
            Self::CornerInLine => is_corner && !faces_own_mark && threatens(),
            Self::Centre => cell == centre,
            Self::Corner => is_corner,
            Self::Edge => !is_corner && cell != centre,

            Self::OpenFour => pattern(mover) == Some(PatternKind::OpenFour),
            Self::FourThree => pattern(mover) >= Some(PatternKind::FourThree),
            Self::BlockThree => pattern(opponent) == Some(PatternKind::OpenFour),
            Self::DoubleThree => pattern(mover) == Some(PatternKind::DoubleThree),
            Self::StopDouble => pattern(opponent) >= Some(PatternKind::DoubleThree),
            Self::Build => {
                let lines = open_lines(position, cell);
                window::free_cells(position).all(|other| open_lines(position, other) <= lines)
            }
            Self::OpenThree => pattern(mover) == Some(PatternKind::OpenThree),
            Self::Fours => prepares_another_four(position, cell),

            Self::LastBoard => is_won_by(mover, &after),
            Self::KeepLastBoard => !after.children().any(|next| is_won_by(opponent, &next)),
            Self::TakeInLine => completes(mover) && Stake::begun(position, cell, mover).is_some(),
            Self::SendSafely => window::board_takers(&after).is_empty(),
            Self::SmallCorner => is_corner_around(Region::centre_of(cell), cell),
            Self::SendToCentre => Region::sent_to(cell) == centre,

            Self::AvoidLine => !completes(mover),
            Self::OpenInCentre => cell == centre && position.moves().is_empty(),
            Self::Mirror => {
                position.mark_at(centre) == Some(mover) && position.last_move() == Some(opposite)
            }
            Self::KeepApart => !threatens() && !completes(mover),

            Self::AimAtOldest => matches!(explain(position, cell), Some(Reason::Unblockable(_))),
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

fn is_corner_around(centre: Cell, cell: Cell) -> bool {
    cell.row() != centre.row() && cell.column() != centre.column()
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
    fours.any(|four| four.line.contains(cell))
}

/// How many directions through `cell` hold a stone of the mover's and are open at both ends.
pub(crate) fn open_lines(position: &Position, cell: Cell) -> usize {
    let stones_needed = usize::from(window::goal(position)) - 1;
    let mut begun = window::windows(position, cell, position.to_move());
    begun.retain(|window| window.gaps.len() < stones_needed);
    // A line that is closed at one end leaves room for only one five.
    let fives = |direction| begun.iter().filter(|window| window.direction == direction).count();
    DIRECTIONS.into_iter().filter(|&direction| fives(direction) > 1).count()
}
