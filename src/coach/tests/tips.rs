//! Playing by the tips, to hold the lessons and the cards to their words.

use std::cmp::Reverse;

use super::{puzzles::wins, *};
use crate::{
    coach::{
        facts::{
            Reason,
            explain::explain,
            pattern::{Pattern, PatternKind},
            window,
        },
        practice::tip::Tip,
    },
    engine::{DIRECTIONS, Region},
};

impl Tip {
    /// The moves that are left once each tip of `card` that can be followed has been, in order.
    pub(super) fn follow(card: &[Self], position: &Position) -> Vec<Cell> {
        let mut moves = position.legal_moves();
        for &tip in card {
            if moves.len() == 1 {
                break;
            }
            let chosen = choose(tip, position, &moves);
            if !chosen.is_empty() {
                moves = chosen;
            }
        }
        moves
    }

    /// The legal moves that follow this tip.
    pub(super) fn moves(self, position: &Position) -> Vec<Cell> {
        choose(self, position, &position.legal_moves())
    }
}

fn choose(tip: Tip, position: &Position, moves: &[Cell]) -> Vec<Cell> {
    let mut chosen = moves.to_vec();
    if tip == Tip::Build {
        let strength = |&cell: &Cell| crossing_lines(position, cell);
        let best = moves.iter().map(strength).max();
        chosen.retain(|cell| Some(strength(cell)) == best);
    } else {
        chosen.retain(|&cell| follows(tip, position, cell));
    }
    chosen
}

/// [`Tip::allows`], together with the tips that it lets any move pass for.
fn follows(tip: Tip, position: &Position, cell: Cell) -> bool {
    let mover = position.to_move();
    let opponent = mover.other();
    let centre = position.size().centre();
    let is_corner = || Tip::Corner.allows(position, cell);
    let completes = |mark| window::completion(position, cell, mark).is_some();
    let pattern = || Pattern::at(position, cell, mover).map(|pattern| pattern.kind);
    let after = || position.after(cell).unwrap();
    match tip {
        Tip::Win | Tip::Five | Tip::TakeBoard | Tip::WinWithNewest => completes(mover),
        Tip::Block | Tip::BlockFour | Tip::SaveBoard | Tip::BlockNewest => completes(opponent),
        Tip::Fork => position.forks(mover).contains(&cell),
        Tip::Trap => is_corner() && matches!(position.moves().len(), 0 | 2),
        Tip::Edge => !is_corner() && cell != centre,

        Tip::OpenFour => pattern() == Some(PatternKind::OpenFour),
        Tip::FourThree => pattern() >= Some(PatternKind::FourThree),
        Tip::DoubleThree => pattern() == Some(PatternKind::DoubleThree),
        Tip::Fours => prepares_another_four(position, cell),

        Tip::LastBoard => wins(&after(), mover, 0),
        Tip::KeepLastBoard => !wins(&after(), opponent, 1),
        Tip::SendSafely => window::board_takers(&after()).is_empty(),
        Tip::SmallCorner => {
            let middle = Region::centre_of(cell);
            cell.row() != middle.row() && cell.column() != middle.column()
        }
        Tip::SendToCentre => Region::sent_to(cell) == centre,

        Tip::AvoidLine => !completes(mover),
        Tip::OpenInCentre => cell == centre && position.moves().is_empty(),
        Tip::Mirror => {
            let has_centre = position.mark_at(centre) == Some(mover);
            has_centre && position.last_move() == Some(position.size().opposite(cell))
        }

        Tip::AimAtOldest => {
            matches!(explain(position, cell), Some(Reason::Unblockable(_)))
        }
        _ => tip.allows(position, cell),
    }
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
