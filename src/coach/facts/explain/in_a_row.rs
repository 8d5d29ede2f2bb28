//! Reasons in the words of tic-tac-toe: threats, blocks and forks.

use super::Move;
use crate::{
    coach::facts::{
        OpeningRule, Reason,
        pattern::Pattern,
        window::{self, Window},
    },
    engine::{Cell, Kind, Line, Mark, Position, Rules, Size, Threat},
};

/// Tries the reasons from the most urgent to the least.
pub(crate) fn explain(played: &Move) -> Option<Reason> {
    let Move { cell, after, mover, opponent, .. } = *played;
    let threats = window::threats_through(after, cell, mover);
    if let Some(fork) = Pattern::fork(cell, &threats)
        && after.threats(opponent).is_empty()
    {
        return Some(Reason::Makes(fork));
    }
    if let Some(threat) = unblockable(played) {
        return Some(Reason::Unblockable(threat));
    }
    if let Some(reason) = block(played) {
        return Some(reason);
    }
    if let Some(rule) = opening_rule(played) {
        return Some(Reason::Follows(rule));
    }
    if let Some(reason) = against_fork(played) {
        return Some(reason);
    }
    if let Some(&threat) = threats.first() {
        return Some(Reason::Threatens(threat));
    }
    new_fork(played).map(Reason::Prepares).or_else(|| quiet(played))
}

/// In vanishing, a win on the cell that the opponent's reply must clear.
fn unblockable(&Move { after, mover, opponent, .. }: &Move) -> Option<Threat> {
    let cleared = after.oldest(opponent)?;
    let replies: Vec<Position> = after.children().collect();
    if replies.iter().any(|position| position.outcome().is_some()) {
        return None;
    }
    replies.first()?.threats(mover).into_iter().find(|threat| threat.cell == cleared)
}

pub(super) fn block(&Move { before, cell, after, opponent, .. }: &Move) -> Option<Reason> {
    let blocked = window::completion(before, cell, opponent)?;
    match after.threats(opponent).first() {
        Some(&remaining) => Some(Reason::BlocksOne([blocked, remaining])),
        None => Some(Reason::Blocks(blocked)),
    }
}

/// What a move does for a line that is still far from complete.
fn quiet(played: &Move) -> Option<Reason> {
    let Move { before, mover, opponent, .. } = *played;
    let own = fullest_line(played, mover);
    let own_marks = own.map_or(0, |(_, marks)| marks);
    if let Some((line, marks)) = fullest_line(played, opponent)
        && marks > own_marks
    {
        return Some(Reason::Spoils { line, marks });
    }
    match own {
        Some((_, 0)) => None,
        Some((line, marks)) => Some(Reason::Extends { line, marks: marks + 1 }),
        None if no_lines_left(before) => Some(Reason::NoLinesLeft),
        None => None,
    }
}

/// `mark`'s fullest window through the move's cell, and how many marks it held before the move.
fn fullest_line(&Move { before, cell, after, .. }: &Move, mark: Mark) -> Option<(Line, u8)> {
    // In vanishing, a line is useless if one of its marks goes before it can be completed.
    let lasts = |window: &Window| window.line.cells().all(|cell| after.oldest(mark) != Some(cell));
    let lasting = window::windows(before, cell, mark).into_iter().filter(lasts);
    let fullest = lasting.min_by_key(|window| window.gaps.len())?;
    let marks = window::goal(before) - 1 - fullest.gaps.len() as u8;
    Some((fullest.line, marks))
}

/// Never true in vanishing, which frees cells again.
fn no_lines_left(position: &Position) -> bool {
    let is_dead =
        |cell| Mark::BOTH.iter().all(|&mark| window::windows(position, cell, mark).is_empty());
    position.rules().kind() != Kind::Vanishing && window::free_cells(position).all(is_dead)
}

/// The kinds of cell on 3×3.
enum CellKind {
    Centre,
    Edge,
    Corner,
}

impl CellKind {
    fn of(cell: Cell) -> Self {
        let centre = Size::CLASSIC.centre();
        match (cell.column() == centre.column(), cell.row() == centre.row()) {
            (true, true) => Self::Centre,
            (false, false) => Self::Corner,
            _ => Self::Edge,
        }
    }
}

fn opening_rule(&Move { before, after, .. }: &Move) -> Option<OpeningRule> {
    use CellKind::*;
    use OpeningRule::*;
    if before.rules() != Rules::CLASSIC {
        return None;
    }
    let is_full = |line: Line| line.cells().all(|cell| before.mark_at(cell).is_some());
    let were_in_line = before.size().lines(3).any(is_full);
    // The last place is that of the move being explained.
    let kinds: Vec<CellKind> = after.moves().iter().copied().map(CellKind::of).collect();
    match kinds[..] {
        [Corner] => Some(OpenInCorner),
        [Corner, Centre] => Some(CentreAgainstCorner),
        [Edge, Centre] => Some(CentreAgainstEdge),
        [Centre, Corner] => Some(CornerAgainstCentre),
        [Corner, Centre, Corner, Edge] if were_in_line => Some(EdgeAgainstOppositeCorners),
        [Centre, Corner, Corner, Corner] if were_in_line => Some(CornerAgainstDiagonal),
        _ => None,
    }
}

fn fork_at(position: &Position, cell: Cell, mark: Mark) -> Option<Pattern> {
    Pattern::fork(cell, &window::threats_from(position, cell, mark))
}

/// A fork that the mover could play next, and could not before.
fn new_fork(&Move { before, after, mover, .. }: &Move) -> Option<Pattern> {
    let earlier = before.forks(mover);
    let cell = after.forks(mover).into_iter().find(|cell| !earlier.contains(cell))?;
    fork_at(after, cell, mover)
}

/// How the move deals with a fork that the opponent could have played.
fn against_fork(&Move { before, cell, after, mover, opponent }: &Move) -> Option<Reason> {
    let earlier = before.forks(opponent);
    let fork_cell = if earlier.contains(&cell) { cell } else { *earlier.first()? };
    let fork = fork_at(before, fork_cell, opponent)?;
    let remaining = after.forks(opponent);
    if remaining.is_empty() {
        return Some(Reason::Stops(fork));
    }
    match after.threats(mover)[..] {
        [threat] if !remaining.contains(&threat.cell) => Some(Reason::DeflectsFork(threat)),
        _ => None,
    }
}
