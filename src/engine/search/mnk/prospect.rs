//! A cell's lines one at a time, for a player who may notice only some of them.

use std::array;

use super::{
    board::SearchBoard,
    cell_set::CellIndex,
    patterns::{CellPatterns, LinePattern},
    profile::{PROFILES, Profile},
};
use crate::engine::{Mark, cell::DIRECTIONS};

/// What a move would make along one line.
#[derive(Clone, Copy)]
pub struct Prospect {
    /// How many moves, this one included, it is from a win that cannot be stopped.
    pub moves_to_win: u16,
    pub is_diagonal: bool,
    /// The marks that it needs are not in one run beside the cell.
    pub is_broken: bool,
}

impl SearchBoard {
    /// What playing `cell` would do for `mark`, by the lines that are noticed alone.
    pub fn noticed_profile(
        &self,
        cell: CellIndex,
        mark: Mark,
        is_noticed: impl Fn(Prospect) -> bool,
    ) -> Profile {
        let patterns = self.patterns(cell, mark);
        let noticed = array::from_fn(|direction| {
            let pattern = patterns[direction];
            let [ahead, behind] = self.states[cell.index()].half_lines[mark.index()][direction];
            let marks_in_place = (self.shape.goal() - 1).saturating_sub(marks_missing(pattern));
            let (right, down) = DIRECTIONS[direction];
            let prospect = Prospect {
                moves_to_win: moves_to_win(pattern),
                is_diagonal: right != 0 && down != 0,
                is_broken: ahead.run().max(behind.run()) < marks_in_place,
            };
            if is_noticed(prospect) { pattern } else { LinePattern::Dead }
        });
        PROFILES.whole[usize::from(CellPatterns::of(noticed).0)]
    }
}

/// How many more marks would make a five of `pattern`.
fn marks_missing(pattern: LinePattern) -> u8 {
    use LinePattern::*;
    match pattern {
        Five => 0,
        Four | OpenFour => 1,
        Three | SplitThree | OpenThree | WideThree => 2,
        Two | OpenTwo | WideTwo | WidestTwo => 3,
        Dead | Sparse | One | OpenOne => u8::MAX,
    }
}

/// A line that is closed at one end wins only together with another, which takes a move more.
fn moves_to_win(pattern: LinePattern) -> u16 {
    match pattern {
        LinePattern::Five => 1,
        LinePattern::OpenFour => 2,
        LinePattern::Four | LinePattern::OpenThree | LinePattern::WideThree => 3,
        _ => 4,
    }
}
