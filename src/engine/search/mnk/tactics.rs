//! What is certain about a position without searching it.

use std::cmp::Reverse;

use super::{
    board::{SearchBoard, side_offsets},
    cell_set::{CellIndex, CellSet},
    patterns::LinePattern,
    profile::ThreatKind,
};
use crate::engine::{Mark, Value, analysis::RatedMove};

/// How long the game lasts if the mover leaves a four unblocked.
pub const PLIES_TO_LOSE_TO_FOUR: u16 = 2;
/// How long the game lasts if the mover lets the opponent make a double threat.
pub const PLIES_TO_LOSE_TO_DOUBLE: u16 = 4;

pub fn has_win(moves: &[RatedMove]) -> bool {
    moves.iter().any(|(_, value)| matches!(value, Some(Value::Win { .. })))
}

/// What the player to move must attend to, most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// The mover can make a five, or a double threat.
    Win { plies: u16 },
    /// The opponent can win in two places.
    Lost,
    /// The opponent can win here.
    Block(CellIndex),
    /// The opponent is about to make two threats at once.
    Defend,
    /// Nothing is urgent.
    Quiet,
    /// No cell is free.
    Full,
}

impl SearchBoard {
    pub fn situation(&self) -> Situation {
        let mover = self.to_move;
        let opponent = mover.other();
        if !self.threat_cells(mover, ThreatKind::Five).is_empty() {
            return Situation::Win { plies: 1 };
        }
        let threats = self.threat_cells(opponent, ThreatKind::Five);
        if !threats.is_empty() {
            let mut threats = threats.iter();
            return match (threats.next(), threats.next()) {
                (Some(cell), None) => Situation::Block(cell),
                _ => Situation::Lost,
            };
        }
        if !self.threat_cells(mover, ThreatKind::Double).is_empty() {
            Situation::Win { plies: 3 }
        } else if !self.threat_cells(opponent, ThreatKind::Double).is_empty() {
            Situation::Defend
        } else if self.totals.free.is_empty() {
            Situation::Full
        } else {
            Situation::Quiet
        }
    }

    /// The only moves that do not lose in four plies under [`Situation::Defend`]: a four of the
    /// mover's own, or a move that spoils every double threat of the opponent's.
    pub fn defences(&self) -> CellSet {
        let mover = self.to_move;
        let opponent = mover.other();
        let mut refutations = self.totals.free;
        for double in self.threat_cells(opponent, ThreatKind::Double).iter() {
            let mut spoilers = CellSet::single(double);
            let completions = self.completions(double, opponent);
            // Taking one of three completions would still leave two.
            if completions.iter().count() <= 2 {
                spoilers = spoilers | completions;
            }
            refutations = refutations & spoilers;
        }
        refutations
            | self.threat_cells(mover, ThreatKind::StrongFour)
            | self.threat_cells(mover, ThreatKind::Four)
    }

    /// Those of `cells` where the mover would make a four or an open three.
    pub(super) fn threatening(&self, cells: CellSet) -> CellSet {
        cells.iter().filter(|&cell| self.profile(cell, self.to_move).threatens).collect()
    }

    /// Where `mark` could win next, thanks to playing `cell`.
    fn completions(&self, cell: CellIndex, mark: Mark) -> CellSet {
        let half_lines = self.states[cell.index()].half_lines[mark.index()];
        let mut completions = CellSet::default();
        for (direction, pair) in half_lines.into_iter().enumerate() {
            for (side, step) in side_offsets(direction).into_iter().enumerate() {
                // Only the first free cell on each side can complete a five through `cell`.
                let distance = pair[side].run() + 1;
                if distance >= self.shape.goal() || !pair[side].reaches(distance) {
                    continue;
                }
                let mut filled = pair;
                filled[side] = pair[side].with_own(distance);
                if self.table.get(filled) == LinePattern::Five {
                    completions.insert(cell.shifted(step, distance));
                }
            }
        }
        completions
    }

    /// Every legal move, the most promising first, valued where the patterns alone prove it.
    pub fn ordered_moves(&self) -> Vec<RatedMove> {
        let must_block = self.threat_cells(self.to_move.other(), ThreatKind::Five);
        let must_defend = self.situation() == Situation::Defend;
        let defences = self.defences();
        let value = |cell: CellIndex| {
            let threat = self.profile(cell, self.to_move).threat;
            if threat == Some(ThreatKind::Five) {
                Some(Value::Win { plies: 1 })
            } else if must_block.iter().any(|block| block != cell) {
                Some(Value::Loss { plies: PLIES_TO_LOSE_TO_FOUR })
            } else if threat == Some(ThreatKind::Double) {
                Some(Value::Win { plies: 3 })
            } else if must_defend && !defences.contains(cell) {
                Some(Value::Loss { plies: PLIES_TO_LOSE_TO_DOUBLE })
            } else {
                None
            }
        };
        let mut cells: Vec<CellIndex> = self.totals.free.iter().collect();
        let centre = self.shape.size().centre();
        // A block comes first even when it is too late: the opponent may miss the other threat.
        cells.sort_by_key(|&cell| {
            let is_block = must_block.contains(cell);
            (Reverse(is_block), Reverse(self.ordering_score(cell)), cell.to_cell().distance(centre))
        });
        cells.into_iter().map(|cell| (cell.to_cell(), value(cell))).collect()
    }

    pub fn winning_cells(&self, mark: Mark) -> Vec<CellIndex> {
        self.threat_cells(mark, ThreatKind::Five).iter().collect()
    }

    /// Where `mark` would turn an open three into an open four.
    pub fn open_fours(&self, mark: Mark) -> Vec<CellIndex> {
        let doubles = self.threat_cells(mark, ThreatKind::Double).iter();
        doubles.filter(|&cell| self.patterns(cell, mark).contains(&LinePattern::OpenFour)).collect()
    }
}
