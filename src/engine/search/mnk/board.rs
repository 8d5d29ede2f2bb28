//! The search's board: every free cell's patterns, kept up to date move by move.

use std::array;

use super::{
    cell_set::{CellIndex, CellSet},
    patterns::{CellPatterns, HalfLine, Pattern, PatternTable},
    profile::{Model, Profile, ThreatKind},
    weights::EVAL_SCALE,
};
use crate::engine::{
    Cell, Mark, Position, Random, Shape,
    cell::{DIRECTIONS, Offset},
};

/// Each direction forwards and backwards.
pub(super) fn side_offsets(direction: usize) -> [Offset; 2] {
    let (right, down) = DIRECTIONS[direction];
    [(right, down), (-right, -down)]
}

/// Each player's lines through a free cell. It goes stale while the cell is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellState {
    /// By player, direction and way.
    pub half_lines: [[[HalfLine; 2]; 4]; 2],
    pub patterns: [CellPatterns; 2],
}

/// Sums over the whole board. They are small, so undo restores a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    pub free: CellSet,
    /// Cells close enough to a mark to be worth trying, free or not.
    near: CellSet,
    /// By player and [`ThreatKind`].
    threat_cells: [[CellSet; 4]; 2],
    moving: [i32; 2],
    waiting: [i32; 2],
    key: u64,
}

impl Totals {
    fn replace(&mut self, cell: CellIndex, player: usize, old: &Profile, new: &Profile) {
        self.moving[player] += i32::from(new.weights.moving) - i32::from(old.weights.moving);
        self.waiting[player] += i32::from(new.weights.waiting) - i32::from(old.weights.waiting);
        if old.threat != new.threat {
            for threat in [old.threat, new.threat].into_iter().flatten() {
                self.threat_cells[player][threat as usize].toggle(cell);
            }
        }
    }
}

pub struct SearchBoard {
    pub(super) shape: Shape,
    pub(super) table: &'static PatternTable,
    model: &'static Model,
    /// For Zobrist hashing, by cell and player.
    zobrist_keys: Vec<[u64; 2]>,
    neighbours: Vec<CellSet>,
    pub(super) states: Vec<CellState>,
    pub(super) totals: Totals,
    pub(super) to_move: Mark,
    /// For each move: the totals before it, and where its entries in `changes` begin.
    undo_stack: Vec<(Totals, usize)>,
    changes: Vec<(CellIndex, CellState)>,
    pub(super) moves: Vec<CellIndex>,
}

impl SearchBoard {
    /// `random` draws the hash keys, which also break ties: another stream, another game.
    pub fn new(
        shape: Shape,
        position: &Position,
        model: &'static Model,
        mut random: Random,
    ) -> Self {
        let mut board = Self {
            shape,
            table: PatternTable::for_goal(shape.goal()),
            model,
            zobrist_keys: (0..CellIndex::COUNT).map(|_| [random.bits(), random.bits()]).collect(),
            neighbours: vec![CellSet::default(); CellIndex::COUNT],
            states: vec![CellState::default(); CellIndex::COUNT],
            totals: Totals::default(),
            to_move: Mark::X,
            undo_stack: Vec::new(),
            changes: Vec::new(),
            moves: Vec::new(),
        };
        shape.size().cells().for_each(|cell| board.add_cell(cell));
        // The empty board is even, whatever its size.
        (board.totals.moving, board.totals.waiting) = ([0; 2], [0; 2]);
        board.go_to(position);
        board
    }

    /// Adds `cell` to an empty board.
    fn add_cell(&mut self, cell: Cell) {
        let (size, at) = (self.shape.size(), CellIndex::of(cell));
        let reach = usize::from(self.shape.goal() - 1);
        let half_line = |way| HalfLine::empty(size.ray(cell, way).take(reach).count() as u8);
        let half_lines: [[HalfLine; 2]; 4] =
            array::from_fn(|direction| side_offsets(direction).map(half_line));
        let cell_patterns = (0..4).fold(CellPatterns::default(), |cell_patterns, d| {
            cell_patterns.with(d, self.table.get(half_lines[d]))
        });
        self.states[at.index()] =
            CellState { half_lines: [half_lines; 2], patterns: [cell_patterns; 2] };
        self.totals.free.toggle(at);
        for player in 0..2 {
            let (nothing, profile) =
                (self.model.get(CellPatterns::default()), self.model.get(cell_patterns));
            self.totals.replace(at, player, nothing, profile);
        }

        let square = (-2..=2).flat_map(|right| (-2..=2).map(move |down| (right, down)));
        let along_lines = (0..4).flat_map(side_offsets).map(|(right, down)| (3 * right, 3 * down));
        let nearby = square.chain(along_lines).filter_map(|offset| size.shift(cell, offset));
        self.neighbours[at.index()] = nearby.map(CellIndex::of).collect();
    }

    pub(super) fn place(&mut self, cell: CellIndex) {
        self.moves.push(cell);
        self.undo_stack.push((self.totals, self.changes.len()));
        let (own, opposing) = (self.to_move.index(), self.to_move.other().index());
        let here = self.states[cell.index()];
        let nothing = self.model.get(CellPatterns::default());
        for player in 0..2 {
            self.totals.replace(cell, player, self.model.get(here.patterns[player]), nothing);
        }
        self.totals.free.toggle(cell);
        self.totals.near = self.totals.near | self.neighbours[cell.index()];
        self.totals.key ^= self.zobrist_keys[cell.index()][own];

        // Reach is symmetric, so the cells to update are those on this cell's half-lines.
        for direction in 0..4 {
            for (way, offset) in side_offsets(direction).into_iter().enumerate() {
                let half_line = |player: usize| here.half_lines[player][direction][way];
                let (own_half, opposing_half) = (half_line(own), half_line(opposing));
                for distance in 1..self.shape.goal() {
                    let seen = (own_half.reaches(distance), opposing_half.reaches(distance));
                    if seen == (false, false) {
                        break;
                    }
                    let other = cell.shifted(offset, distance);
                    if !self.totals.free.contains(other) {
                        continue;
                    }
                    self.changes.push((other, self.states[other.index()]));
                    if seen.0 {
                        self.update_line(other, own, direction, 1 - way, |s| s.with_own(distance));
                    }
                    if seen.1 {
                        let block = |half_line: HalfLine| half_line.with_opposing(distance);
                        self.update_line(other, opposing, direction, 1 - way, block);
                    }
                }
            }
        }
        self.to_move = self.to_move.other();
    }

    #[inline]
    fn update_line(
        &mut self,
        cell: CellIndex,
        player: usize,
        direction: usize,
        way: usize,
        change: impl Fn(HalfLine) -> HalfLine,
    ) {
        let state = &mut self.states[cell.index()];
        let half_lines = &mut state.half_lines[player][direction];
        half_lines[way] = change(half_lines[way]);
        let old = state.patterns[player];
        let new = old.with(direction, self.table.get(*half_lines));
        state.patterns[player] = new;
        self.totals.replace(cell, player, self.model.get(old), self.model.get(new));
    }

    pub(super) fn undo(&mut self) {
        let Some((totals, first_change)) = self.undo_stack.pop() else { return };
        self.totals = totals;
        self.moves.pop();
        for (cell, state) in self.changes.drain(first_change..) {
            self.states[cell.index()] = state;
        }
        self.to_move = self.to_move.other();
    }

    /// Takes moves back and plays others until the board is that of `position`.
    pub fn go_to(&mut self, position: &Position) {
        let moves = position.moves().iter().map(|&cell| CellIndex::of(cell));
        let shared =
            self.moves.iter().zip(moves.clone()).take_while(|(own, other)| *own == other).count();
        (shared..self.moves.len()).for_each(|_| self.undo());
        moves.skip(shared).for_each(|cell| self.place(cell));
    }

    /// Gives the move to the other player, or back again.
    pub(super) fn pass(&mut self) {
        self.to_move = self.to_move.other();
        // Any number will do that tells the two apart.
        self.totals.key ^= 0x9e37_79b9_7f4a_7c15;
    }

    /// How many marks are on the board.
    pub(super) fn ply(&self) -> i32 {
        self.undo_stack.len() as i32
    }

    pub(super) fn key(&self) -> u64 {
        self.totals.key
    }

    pub(super) fn key_after(&self, cell: CellIndex) -> u64 {
        self.totals.key ^ self.zobrist_keys[cell.index()][self.to_move.index()]
    }

    /// The free cells where `mark` would make `threat`.
    pub(super) fn threat_cells(&self, mark: Mark, threat: ThreatKind) -> CellSet {
        self.totals.threat_cells[mark.index()][threat as usize]
    }

    /// The free cells worth a look when nothing is urgent.
    pub(super) fn candidates(&self) -> CellSet {
        let centre = CellIndex::of(self.shape.size().centre());
        let near = if self.ply() == 0 { self.neighbours[centre.index()] } else { self.totals.near };
        near & self.totals.free
    }

    /// Whether one winning line could hold both cells.
    pub(super) fn in_line(&self, one: CellIndex, other: CellIndex) -> bool {
        let (one, other) = (one.to_cell(), other.to_cell());
        let (across, down) =
            (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
        (across == 0 || down == 0 || across == down) && across.max(down) < self.shape.goal()
    }

    pub(super) fn patterns(&self, cell: CellIndex, mark: Mark) -> [Pattern; 4] {
        self.states[cell.index()].patterns[mark.index()].patterns()
    }

    pub(super) fn profile(&self, cell: CellIndex, mark: Mark) -> &Profile {
        self.model.get(self.states[cell.index()].patterns[mark.index()])
    }

    /// How much playing `cell` does for the mover's own lines.
    pub fn attack_score(&self, cell: CellIndex) -> i32 {
        self.profile(cell, self.to_move).weights.attack.into()
    }

    /// How promising `cell` looks for the mover, in attack and defence together.
    pub(super) fn ordering_score(&self, cell: CellIndex) -> i32 {
        let recent = self.moves.iter().rev().zip(&self.model.proximity);
        let proximity: i16 = recent.map(|(&earlier, gain)| gain[cell.offset_from(earlier)]).sum();
        self.attack_score(cell)
            + i32::from(self.profile(cell, self.to_move.other()).weights.defence + proximity)
    }

    /// An estimate of the position for the player to move.
    pub(super) fn evaluate(&self) -> i32 {
        let tie_break = (self.totals.key >> 61) as i32;
        let (own, opposing) = (self.to_move.index(), self.to_move.other().index());
        (self.totals.moving[own] - self.totals.waiting[opposing]) / EVAL_SCALE
            + self.model.tempo
            + tie_break
    }
}
