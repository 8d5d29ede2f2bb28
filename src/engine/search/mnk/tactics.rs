//! What is certain about a position without searching it.

use std::cmp::Reverse;

use super::{
    board::{SearchBoard, side_offsets},
    cell_set::{CellIndex, CellSet},
    patterns::Pattern,
    profile::ThreatKind,
};
use crate::engine::{Mark, Value, analysis::RatedMove};

/// What the player to move must attend to, most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Win {
        plies: u16,
    },
    /// The opponent can win in two places.
    Lost,
    /// The opponent can win here.
    Block(CellIndex),
    /// The opponent is about to make two threats at once.
    Defend,
    Quiet,
    Full,
}

impl SearchBoard {
    pub fn situation(&self) -> Situation {
        let (own, opposing) = (self.to_move, self.to_move.other());
        if !self.threat_cells(own, ThreatKind::Five).is_empty() {
            return Situation::Win { plies: 1 };
        }
        let threats = self.threat_cells(opposing, ThreatKind::Five);
        if !threats.is_empty() {
            let mut threats = threats.iter();
            return match (threats.next(), threats.next()) {
                (Some(cell), None) => Situation::Block(cell),
                _ => Situation::Lost,
            };
        }
        if !self.threat_cells(own, ThreatKind::Double).is_empty() {
            Situation::Win { plies: 3 }
        } else if !self.threat_cells(opposing, ThreatKind::Double).is_empty() {
            Situation::Defend
        } else if self.totals.free.is_empty() {
            Situation::Full
        } else {
            Situation::Quiet
        }
    }

    /// The only moves that do not lose in four plies under [`Situation::Defend`]: a threat of our
    /// own, or a move that spoils every double threat of theirs.
    pub(super) fn defences(&self) -> CellSet {
        let (own, opposing) = (self.to_move, self.to_move.other());
        let refutations = self.threat_cells(opposing, ThreatKind::Double).iter().map(|double| {
            let completions = self.completions(double, opposing);
            // Taking one of three completions still leaves two.
            let useful =
                if completions.iter().count() > 2 { CellSet::default() } else { completions };
            useful | CellSet::from_iter([double])
        });
        let refute_all = refutations.fold(self.totals.free, |all, these| all & these);
        refute_all
            | self.threat_cells(own, ThreatKind::StrongFour)
            | self.threat_cells(own, ThreatKind::Four)
    }

    /// Those of `cells` where the mover would make a four or an open three.
    pub(super) fn threatening(&self, cells: CellSet) -> CellSet {
        cells.iter().filter(|&cell| self.profile(cell, self.to_move).threatens).collect()
    }

    /// Where `mark` could win next, thanks to playing `cell`.
    fn completions(&self, cell: CellIndex, mark: Mark) -> CellSet {
        let half_lines = self.states[cell.index()].half_lines[mark.index()];
        let each_way = (0..4).flat_map(|direction| [(direction, 0), (direction, 1)]);
        let completion = |(direction, way): (usize, usize)| {
            let mut pair = half_lines[direction];
            let gap = pair[way].run() + 1;
            if gap >= self.shape.goal() || !pair[way].reaches(gap) {
                return None;
            }
            pair[way] = pair[way].with_own(gap);
            (self.table.get(pair) == Pattern::Five)
                .then(|| cell.shifted(side_offsets(direction)[way], gap))
        };
        each_way.filter_map(completion).collect()
    }

    /// Every legal move, the most promising first, valued where the patterns alone prove it.
    pub fn ordered_moves(&self) -> Vec<RatedMove> {
        let (own, opposing) = (self.to_move, self.to_move.other());
        let threats = self.threat_cells(opposing, ThreatKind::Five);
        let (situation, defences) = (self.situation(), self.defences());
        let value = |cell: CellIndex| {
            let threat = self.profile(cell, own).threat;
            let unanswered = threats - CellSet::from_iter([cell]);
            match threat {
                Some(ThreatKind::Five) => Some(Value::Win { plies: 1 }),
                _ if !unanswered.is_empty() => Some(Value::Loss { plies: 2 }),
                Some(ThreatKind::Double) => Some(Value::Win { plies: 3 }),
                _ if situation == Situation::Defend && !defences.contains(cell) => {
                    Some(Value::Loss { plies: 4 })
                }
                _ => None,
            }
        };
        let mut cells: Vec<CellIndex> = self.totals.free.iter().collect();
        let centre = self.shape.size().centre();
        // A block comes first even when it is too late: the opponent may miss the other threat.
        cells.sort_by_key(|&cell| {
            (
                !threats.contains(cell),
                Reverse(self.ordering_score(cell)),
                cell.to_cell().distance(centre),
            )
        });
        cells.into_iter().map(|cell| (cell.to_cell(), value(cell))).collect()
    }

    /// Where `mark` would win.
    pub fn wins(&self, mark: Mark) -> Vec<CellIndex> {
        self.threat_cells(mark, ThreatKind::Five).iter().collect()
    }

    /// Where `mark` would turn an open three into an open four.
    pub fn open_fours(&self, mark: Mark) -> Vec<CellIndex> {
        let doubles = self.threat_cells(mark, ThreatKind::Double).iter();
        doubles.filter(|&cell| self.patterns(cell, mark).contains(&Pattern::OpenFour)).collect()
    }
}
