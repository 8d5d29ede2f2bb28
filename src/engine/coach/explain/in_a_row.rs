//! Reasons in the words of tic-tac-toe: threats, blocks and forks.

use super::played::Move;
use crate::engine::{
    Cell, Kind, Mark, Position, Rules, Size,
    coach::{
        reason::{Fork, OpeningRule, Reason},
        window::{self, Window},
    },
};

pub(super) fn explain(played: &Move) -> Option<Reason> {
    let Move { before, cell, after } = *played;
    let mut made = after.threats(before.to_move());
    made.retain(|threat| threat.line.cells().any(|it| it == cell));
    match (block(played), &made[..]) {
        (Some(both @ Reason::BlocksOne(_)), _) => Some(both),
        (_, &[one, other, ..]) if after.threats(after.to_move()).is_empty() => {
            Some(Reason::Forks([one, other]))
        }
        (Some(block), _) => Some(block),
        _ => (rule(played).map(Reason::Follows))
            .or_else(|| against_fork(played))
            .or(made.first().copied().map(Reason::Threatens))
            .or_else(|| new_fork(played).map(Reason::SetsUpFork))
            .or_else(|| quiet(played)),
    }
}

pub(super) fn block(&Move { before, cell, after }: &Move) -> Option<Reason> {
    let blocked = window::completion(before, cell, after.to_move())?;
    let left = after.threats(after.to_move()).first().copied();
    Some(left.map_or(Reason::Blocks(blocked), |left| Reason::BlocksOne([blocked, left])))
}

/// What a move does for a line that is still far from complete.
pub(super) fn quiet(&Move { before, cell, after }: &Move) -> Option<Reason> {
    let fullest = |mark| {
        // In vanishing, a line is worth nothing if one of its marks goes before it can be completed.
        let lasts = |it: &Window| it.line.cells().all(|cell| after.oldest(mark) != Some(cell));
        let window = window::windows(before, cell, mark)
            .into_iter()
            .filter(lasts)
            .min_by_key(|it| it.gaps.len())?;
        Some((window.line, window::goal(before) - 1 - window.gaps.len() as u8))
    };
    let is_dead =
        |cell| Mark::BOTH.iter().all(|&mark| window::windows(before, cell, mark).is_empty());
    match (fullest(before.to_move()), fullest(after.to_move())) {
        (own, Some((line, marks @ 1..))) if own.is_none_or(|(_, own)| own < marks) => {
            Some(Reason::Spoils { line, marks })
        }
        (Some((line, marks @ 1..)), _) => Some(Reason::Extends { line, marks: marks + 1 }),
        (Some(_), _) => {
            let mut windows = window::windows(before, cell, before.to_move());
            windows.retain(|it| it.line.cells().all(|cell| before.mark_at(cell).is_none()));
            windows.sort_by_key(|it| {
                (it.direction, it.line.from.distance(cell).max(it.line.to.distance(cell)))
            });
            windows.dedup_by_key(|it| it.direction);
            Some(Reason::HasRoom(windows.iter().map(|it| it.line).collect()))
        }
        // Vanishing frees cells again.
        _ => (before.rules().kind() != Kind::Vanishing && window::free_cells(before).all(is_dead))
            .then_some(Reason::NoLinesLeft),
    }
}

fn rule(&Move { before, cell, .. }: &Move) -> Option<OpeningRule> {
    #[derive(PartialEq)]
    enum Place {
        Centre,
        Edge,
        Corner,
    }
    use Place::*;
    let centre = Size::CLASSIC.centre();
    let place = |cell: &Cell| match (cell.column() == centre.column(), cell.row() == centre.row()) {
        (true, true) => Centre,
        (false, false) => Corner,
        _ => Edge,
    };
    if before.rules() != Rules::CLASSIC {
        return None;
    }
    let played = before.moves();
    let is_diagonal =
        before.size().lines(3).any(|line| line.cells().all(|it| played.contains(&it)));
    Some(match (&Vec::from_iter(played.iter().map(place))[..], place(&cell)) {
        ([], Corner) => OpeningRule::OpenInCorner,
        ([Corner], Centre) => OpeningRule::CentreAgainstCorner,
        ([Edge], Centre) => OpeningRule::CentreAgainstEdge,
        ([Centre], Corner) => OpeningRule::CornerAgainstCentre,
        ([Corner, Centre, Corner], Edge) if is_diagonal => OpeningRule::EdgeAgainstOppositeCorners,
        ([Centre, Corner, Corner], Corner) if is_diagonal => OpeningRule::CornerAgainstDiagonal,
        _ => return None,
    })
}

fn fork_at(position: &Position, cell: Cell, mark: Mark) -> Option<Fork> {
    let &[one, other, ..] = &window::threats_from(position, cell, mark)[..] else { return None };
    Some(Fork { cell, arms: [one.line, other.line] })
}

fn new_fork(&Move { before, after, .. }: &Move) -> Option<Fork> {
    let (mover, old) = (before.to_move(), before.forks(before.to_move()));
    fork_at(after, after.forks(mover).into_iter().find(|cell| !old.contains(cell))?, mover)
}

fn against_fork(&Move { before, cell, after }: &Move) -> Option<Reason> {
    let opponent = after.to_move();
    let (had, left) = (before.forks(opponent), after.forks(opponent));
    let fork = fork_at(before, if had.contains(&cell) { cell } else { *had.first()? }, opponent)?;
    match after.threats(before.to_move())[..] {
        _ if left.is_empty() => Some(Reason::StopsFork(fork)),
        [threat] if !left.contains(&threat.cell) => Some(Reason::DeflectsFork(threat)),
        _ => None,
    }
}
