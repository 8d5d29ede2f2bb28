//! Playing K in a row without a search, by the lines that a [`Sight`] notices.

use std::cmp::Reverse;

use super::{sight::Sight, traits::top_scoring};
use crate::engine::{
    Cell, Mark, Position, Random, Shape,
    search::{
        CellIndex, SearchBoard,
        mnk::{Prospect, ThreatKind},
    },
};

/// A move is at most this far from a mark.
const REACH: u8 = 2;
/// Up to this percentage is added to each move's worth at random, which varies the play.
const MAX_NOISE: u32 = 20;

/// What a move is seen to do, from the least pressing to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    None,
    StopsDoubleThreat,
    MakesDoubleThreat,
    StopsWin,
    Wins,
}

/// The best moves by what `sight` notices. If that is nothing, they are beside the latest moves.
pub fn moves(shape: Shape, position: &Position, sight: Sight, mut random: Random) -> Vec<Cell> {
    let board = SearchBoard::new(shape, position, Random::from_seed(0));
    let centre = [shape.size().centre()];
    let (marks, reach) = match position.moves() {
        [] => (&centre[..], 1),
        moves => (moves, REACH),
    };
    let latest = &marks[marks.len().saturating_sub(2)..];

    let mut scored = Vec::new();
    for cell in position.legal_moves() {
        let nearest = distance(cell, marks);
        if nearest > reach {
            continue;
        }
        let (urgency, worth) = judge(cell, position, &board, sight);
        let worth = worth * (100 + random.below(MAX_NOISE + 1));
        let closeness = (Reverse(nearest.max(1)), Reverse(distance(cell, latest).max(1)));
        scored.push((cell, (urgency, worth, closeness)));
    }
    top_scoring(scored)
}

/// How far `cell` is from the nearest of `others`.
fn distance(cell: Cell, others: &[Cell]) -> u8 {
    others.iter().map(|other| other.distance(cell)).min().unwrap_or(0)
}

/// The urgency and the worth of playing `cell`, in attack and defence together.
fn judge(cell: Cell, position: &Position, board: &SearchBoard, sight: Sight) -> (Urgency, u32) {
    let mover = position.to_move();
    let [own, opposing] = [mover, mover.other()].map(|mark| {
        let is_noticed = |prospect| sight >= sight_needed(prospect, cell, mark, position);
        board.noticed_profile(CellIndex::of(cell), mark, is_noticed)
    });
    let urgency = match (own.threat, opposing.threat) {
        (Some(ThreatKind::Five), _) => Urgency::Wins,
        (_, Some(ThreatKind::Five)) => Urgency::StopsWin,
        (Some(ThreatKind::Double), _) => Urgency::MakesDoubleThreat,
        (_, Some(ThreatKind::Double)) => Urgency::StopsDoubleThreat,
        _ => Urgency::None,
    };
    (urgency, (own.attack + opposing.defence).unsigned_abs().into())
}

/// What it takes for the mover to notice that `mark` has this `prospect` on `cell`.
fn sight_needed(prospect: Prospect, cell: Cell, mark: Mark, position: &Position) -> Sight {
    let mut needed = Sight::for_win_in(prospect.moves_to_win);
    if mark != position.to_move() {
        needed += Sight::OPPOSING;
    }
    if prospect.is_diagonal {
        needed += Sight::DIAGONAL;
    }
    if prospect.is_broken {
        needed += Sight::BROKEN;
    }
    if let Some(last) = position.last_move() {
        needed += Sight::for_distance(last.distance(cell));
    }
    needed
}
