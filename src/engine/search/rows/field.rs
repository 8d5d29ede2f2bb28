//! The board as the search sees it: every free cell's patterns, kept up to date move by move.

use std::array;

use super::{
    patterns::{Force, Pattern, PatternTable, Profile, Profiles, Sight, Star},
    spots::{Spot, Spots},
};
use crate::engine::{
    Cell, Mark, Position, Random, Shape,
    cell::{DIRECTIONS, Offset},
};

/// Each direction forwards and backwards.
pub(super) fn ways(direction: usize) -> [Offset; 2] {
    let (right, down) = DIRECTIONS[direction];
    [(right, down), (-right, -down)]
}

/// What each player sees from a free cell. It goes stale while the cell is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Outlook {
    /// By player, direction and way.
    pub sights: [[[Sight; 2]; 4]; 2],
    pub stars: [Star; 2],
}

/// Sums over the whole board. They are small, so undo restores a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    pub free: Spots,
    /// Cells close enough to a mark to be worth trying, free or not.
    near: Spots,
    /// By player and [`Force`].
    forcing: [[Spots; 4]; 2],
    moving: [i32; 2],
    waiting: [i32; 2],
    key: u64,
}

impl Totals {
    fn replace(&mut self, spot: Spot, player: usize, old: &Profile, new: &Profile) {
        self.moving[player] += i32::from(new.weights.moving - old.weights.moving);
        self.waiting[player] += i32::from(new.weights.waiting - old.weights.waiting);
        if old.force != new.force {
            for force in [old.force, new.force].into_iter().flatten() {
                self.forcing[player][force as usize].toggle(spot);
            }
        }
    }
}

pub struct Field {
    pub(super) shape: Shape,
    pub(super) table: &'static PatternTable,
    profiles: &'static Profiles,
    /// Random numbers that hash a position, by spot and player.
    keys: Vec<[u64; 2]>,
    neighbours: Vec<Spots>,
    pub(super) outlooks: Vec<Outlook>,
    pub(super) totals: Totals,
    pub(super) to_move: Mark,
    /// For each move: the totals before it, and where its entries in `changes` begin.
    trail: Vec<(Totals, usize)>,
    changes: Vec<(Spot, Outlook)>,
}

impl Field {
    /// `random` draws the hash keys, which also break ties: another stream, another game.
    pub fn new(shape: Shape, position: &Position, mut random: Random) -> Self {
        let mut field = Self {
            shape,
            table: PatternTable::for_goal(shape.goal()),
            profiles: Profiles::shared(),
            keys: (0..Spot::COUNT).map(|_| [random.bits(), random.bits()]).collect(),
            neighbours: vec![Spots::default(); Spot::COUNT],
            outlooks: vec![Outlook::default(); Spot::COUNT],
            totals: Totals::default(),
            to_move: Mark::X,
            trail: Vec::new(),
            changes: Vec::new(),
        };
        shape.size().cells().for_each(|cell| field.open(cell));
        position.moves().iter().for_each(|&cell| field.place(Spot::of(cell)));
        field
    }

    /// Adds `cell` to an empty board.
    fn open(&mut self, cell: Cell) {
        let (size, spot) = (self.shape.size(), Spot::of(cell));
        let reach = usize::from(self.shape.goal() - 1);
        let sight = |way| Sight::empty(size.ray(cell, way).take(reach).count() as u8);
        let sights: [[Sight; 2]; 4] = array::from_fn(|direction| ways(direction).map(sight));
        let star = (0..4).fold(Star::default(), |star, d| star.with(d, self.table.get(sights[d])));
        self.outlooks[spot.index()] = Outlook { sights: [sights; 2], stars: [star; 2] };
        self.totals.free.toggle(spot);
        for player in 0..2 {
            let (nothing, profile) = (self.profiles.get(Star::default()), self.profiles.get(star));
            self.totals.replace(spot, player, nothing, profile);
        }

        let square = (-2..=2).flat_map(|right| (-2..=2).map(move |down| (right, down)));
        let along_lines = (0..4).flat_map(ways).map(|(right, down)| (3 * right, 3 * down));
        let nearby = square.chain(along_lines).filter_map(|offset| size.shift(cell, offset));
        self.neighbours[spot.index()] = nearby.map(Spot::of).collect();
    }

    pub(super) fn place(&mut self, spot: Spot) {
        self.trail.push((self.totals, self.changes.len()));
        let (own, opposing) = (self.to_move.index(), self.to_move.other().index());
        let here = self.outlooks[spot.index()];
        let nothing = self.profiles.get(Star::default());
        for player in 0..2 {
            self.totals.replace(spot, player, self.profiles.get(here.stars[player]), nothing);
        }
        self.totals.free.toggle(spot);
        self.totals.near = self.totals.near | self.neighbours[spot.index()];
        self.totals.key ^= self.keys[spot.index()][own];

        // Seeing is mutual: the cells to update are those that this cell could see.
        for direction in 0..4 {
            for (way, offset) in ways(direction).into_iter().enumerate() {
                let sight = |player: usize| here.sights[player][direction][way];
                let (own_sight, opposing_sight) = (sight(own), sight(opposing));
                for distance in 1..self.shape.goal() {
                    let seen = (own_sight.reaches(distance), opposing_sight.reaches(distance));
                    if seen == (false, false) {
                        break;
                    }
                    let other = spot.shifted(offset, distance);
                    if !self.totals.free.contains(other) {
                        continue;
                    }
                    self.changes.push((other, self.outlooks[other.index()]));
                    if seen.0 {
                        self.revise(other, own, direction, 1 - way, |s| s.with_own(distance));
                    }
                    if seen.1 {
                        let block = |sight: Sight| sight.with_opposing(distance);
                        self.revise(other, opposing, direction, 1 - way, block);
                    }
                }
            }
        }
        self.to_move = self.to_move.other();
    }

    #[inline]
    fn revise(
        &mut self,
        spot: Spot,
        player: usize,
        direction: usize,
        way: usize,
        change: impl Fn(Sight) -> Sight,
    ) {
        let outlook = &mut self.outlooks[spot.index()];
        let sights = &mut outlook.sights[player][direction];
        sights[way] = change(sights[way]);
        let old = outlook.stars[player];
        let new = old.with(direction, self.table.get(*sights));
        outlook.stars[player] = new;
        self.totals.replace(spot, player, self.profiles.get(old), self.profiles.get(new));
    }

    pub(super) fn take_back(&mut self) {
        let Some((totals, first_change)) = self.trail.pop() else { return };
        self.totals = totals;
        for (spot, outlook) in self.changes.drain(first_change..) {
            self.outlooks[spot.index()] = outlook;
        }
        self.to_move = self.to_move.other();
    }

    /// How many marks are on the board.
    pub(super) fn ply(&self) -> i32 {
        self.trail.len() as i32
    }

    pub(super) fn key(&self) -> u64 {
        self.totals.key
    }

    /// The free cells where `mark` would make `force`.
    pub(super) fn forcing(&self, mark: Mark, force: Force) -> Spots {
        self.totals.forcing[mark.index()][force as usize]
    }

    /// The free cells worth a look when nothing is urgent.
    pub(super) fn candidates(&self) -> Spots {
        let centre = Spot::of(self.shape.size().centre());
        let near = if self.ply() == 0 { self.neighbours[centre.index()] } else { self.totals.near };
        near & self.totals.free
    }

    /// Whether one winning line could hold both spots.
    pub(super) fn in_line(&self, one: Spot, other: Spot) -> bool {
        let (one, other) = (one.cell(), other.cell());
        let (across, down) =
            (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
        (across == 0 || down == 0 || across == down) && across.max(down) < self.shape.goal()
    }

    pub(super) fn patterns(&self, spot: Spot, mark: Mark) -> [Pattern; 4] {
        self.outlooks[spot.index()].stars[mark.index()].patterns()
    }

    pub(super) fn profile(&self, spot: Spot, mark: Mark) -> &Profile {
        self.profiles.get(self.outlooks[spot.index()].stars[mark.index()])
    }

    /// How much playing `spot` does for the mover's own lines.
    pub fn own_gain(&self, spot: Spot) -> i32 {
        self.profile(spot, self.to_move).weights.attack.into()
    }

    /// How promising `spot` looks for the mover, in attack and defence together.
    pub(super) fn promise(&self, spot: Spot) -> i32 {
        self.own_gain(spot) + i32::from(self.profile(spot, self.to_move.other()).weights.defence)
    }

    /// An estimate of the position for the player to move.
    pub(super) fn evaluate(&self) -> i32 {
        let tie_break = (self.totals.key >> 61) as i32;
        let (own, opposing) = (self.to_move.index(), self.to_move.other().index());
        self.totals.moving[own] - self.totals.waiting[opposing] + tie_break
    }
}
