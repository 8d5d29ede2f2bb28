//! What is certain about a position without searching it.

use std::cmp::Reverse;

use super::{
    field::{Field, ways},
    patterns::{Force, Pattern},
    spots::{Spot, Spots},
};
use crate::engine::{Mark, Value, analysis::Rated};

/// What the player to move must attend to, most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Win {
        plies: u16,
    },
    /// The opponent can win in two places.
    Lost,
    /// The opponent can win here.
    Block(Spot),
    /// The opponent is about to make two threats at once.
    Defend,
    Calm,
    Full,
}

impl Field {
    pub fn urgency(&self) -> Urgency {
        let (own, opposing) = (self.to_move, self.to_move.other());
        if !self.forcing(own, Force::Five).is_empty() {
            return Urgency::Win { plies: 1 };
        }
        let threats = self.forcing(opposing, Force::Five);
        if !threats.is_empty() {
            let mut threats = threats.iter();
            return match (threats.next(), threats.next()) {
                (Some(spot), None) => Urgency::Block(spot),
                _ => Urgency::Lost,
            };
        }
        if !self.forcing(own, Force::Double).is_empty() {
            Urgency::Win { plies: 3 }
        } else if !self.forcing(opposing, Force::Double).is_empty() {
            Urgency::Defend
        } else if self.totals.free.is_empty() {
            Urgency::Full
        } else {
            Urgency::Calm
        }
    }

    /// The only moves that do not lose in four plies under [`Urgency::Defend`]: a threat of our
    /// own, or a move that spoils every double threat of theirs.
    pub(super) fn defences(&self) -> Spots {
        let (own, opposing) = (self.to_move, self.to_move.other());
        let spoilers = self.forcing(opposing, Force::Double).iter().map(|double| {
            let completions = self.completions(double, opposing);
            // Taking one of three completions still leaves two.
            let useful =
                if completions.iter().count() > 2 { Spots::default() } else { completions };
            useful | Spots::from_iter([double])
        });
        let spoil_all = spoilers.fold(self.totals.free, |all, these| all & these);
        spoil_all | self.forcing(own, Force::StrongFour) | self.forcing(own, Force::Four)
    }

    /// Where `mark` could win next, thanks to playing `spot`.
    fn completions(&self, spot: Spot, mark: Mark) -> Spots {
        let sights = self.outlooks[spot.index()].sights[mark.index()];
        let each_way = (0..4).flat_map(|direction| [(direction, 0), (direction, 1)]);
        let completion = |(direction, way): (usize, usize)| {
            let mut pair = sights[direction];
            let gap = pair[way].run() + 1;
            if gap >= self.shape.goal() || !pair[way].reaches(gap) {
                return None;
            }
            pair[way] = pair[way].with_own(gap);
            (self.table.get(pair) == Pattern::Five).then(|| spot.shifted(ways(direction)[way], gap))
        };
        each_way.filter_map(completion).collect()
    }

    /// Every legal move, the most promising first, valued where the patterns alone prove it.
    pub fn first_impressions(&self) -> Vec<Rated> {
        let (own, opposing) = (self.to_move, self.to_move.other());
        let threats = self.forcing(opposing, Force::Five);
        let (urgency, defences) = (self.urgency(), self.defences());
        let value = |spot: Spot| {
            let force = self.profile(spot, own).force;
            let unanswered = threats - Spots::from_iter([spot]);
            match force {
                Some(Force::Five) => Some(Value::Win { plies: 1 }),
                _ if !unanswered.is_empty() => Some(Value::Loss { plies: 2 }),
                Some(Force::Double) => Some(Value::Win { plies: 3 }),
                _ if urgency == Urgency::Defend && !defences.contains(spot) => {
                    Some(Value::Loss { plies: 4 })
                }
                _ => None,
            }
        };
        let mut spots: Vec<Spot> = self.totals.free.iter().collect();
        let centre = self.shape.size().centre();
        // A block comes first even when it is too late: the opponent may miss the other threat.
        spots.sort_by_key(|&spot| {
            (!threats.contains(spot), Reverse(self.promise(spot)), spot.cell().distance(centre))
        });
        spots.into_iter().map(|spot| (spot.cell(), value(spot))).collect()
    }

    /// Where `mark` would win.
    pub fn wins(&self, mark: Mark) -> Vec<Spot> {
        self.forcing(mark, Force::Five).iter().collect()
    }

    /// Where `mark` would turn an open three into an open four.
    pub fn open_fours(&self, mark: Mark) -> Vec<Spot> {
        let doubles = self.forcing(mark, Force::Double).iter();
        doubles.filter(|&spot| self.patterns(spot, mark).contains(&Pattern::OpenFour)).collect()
    }

    /// Whether `spot` would give the mover two threats at once.
    pub fn is_double(&self, spot: Spot) -> bool {
        self.forcing(self.to_move, Force::Double).contains(spot)
    }
}
