//! The search's board: every free cell's patterns, kept up to date move by move.

use std::{array, iter, mem};

use super::{
    cell_set::{CellIndex, CellSet},
    patterns::{CellPatterns, HalfLine, LinePattern, PatternTable},
    profile::{PROFILES, Profile, Profiles, ThreatKind},
};
use crate::engine::{Cell, DIRECTIONS, Mark, Offset, Position, Random, Shape};

/// XORed into the key by a pass. Any number will do.
const PASS_KEY: u64 = 0x9e37_79b9_7f4a_7c15;
/// So many bits of the key are added to an evaluation, to break ties at random.
const TIE_BREAK_BITS: u32 = 3;
/// A cell is near a mark within this many columns and rows of it, or one more along a line.
const NEAR_RADIUS: i8 = 2;

/// One step to each side of a cell along a direction: side 0 is ahead, and side 1 behind.
pub(super) fn side_offsets(direction: usize) -> [Offset; 2] {
    let (right, down) = DIRECTIONS[direction];
    [(right, down), (-right, -down)]
}

/// By player, direction and side.
pub type CellLines = [[[HalfLine; 2]; 4]; 2];

/// Each player's lines through a free cell. They are not updated while the cell is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellState {
    pub half_lines: CellLines,
    /// By player.
    pub patterns: [CellPatterns; 2],
}

/// Sums over the whole board. They are small, so undo restores a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub free: CellSet,
    /// Cells close enough to a mark to be worth trying, free or not.
    near: CellSet,
    /// By player and [`ThreatKind`].
    threat_cells: [[CellSet; 4]; 2],
    /// The Zobrist hash.
    key: u64,
}

impl Totals {
    /// Accounts for a change in the threat that `player` would make on `cell`.
    fn replace(
        &mut self,
        cell: CellIndex,
        player: usize,
        old: Option<ThreatKind>,
        new: Option<ThreatKind>,
    ) {
        if old != new {
            for threat in [old, new].into_iter().flatten() {
                self.threat_cells[player][threat as usize].toggle(cell);
            }
        }
    }
}

struct Undo {
    totals: Totals,
    /// Where the move's entries in `saved_states` begin.
    first_saved: usize,
}

pub struct SearchBoard {
    pub shape: Shape,
    pub(super) table: &'static PatternTable,
    profiles: &'static Profiles,
    /// For Zobrist hashing, by cell and player.
    zobrist_keys: Vec<[u64; 2]>,
    neighbours: Vec<CellSet>,
    /// By cell: itself, and the cells whose lines pass through it.
    stars: Vec<CellSet>,
    /// The cells that may have changed since they were last asked for.
    changed: CellSet,
    pub(super) states: Vec<CellState>,
    pub totals: Totals,
    pub to_move: Mark,
    undo_stack: Vec<Undo>,
    /// The earlier state of each cell that a move has changed.
    saved_states: Vec<(CellIndex, CellState)>,
    pub(super) moves: Vec<CellIndex>,
}

impl SearchBoard {
    /// `random` draws the hash keys, which also break ties, so it varies the engine's play.
    pub fn new(shape: Shape, position: &Position, mut random: Random) -> Self {
        let mut board = Self {
            shape,
            table: PatternTable::for_goal(shape.goal()),
            profiles: &PROFILES,
            zobrist_keys: (0..CellIndex::COUNT).map(|_| [random.bits(), random.bits()]).collect(),
            neighbours: vec![CellSet::default(); CellIndex::COUNT],
            stars: vec![CellSet::default(); CellIndex::COUNT],
            changed: CellSet::default(),
            states: vec![CellState::default(); CellIndex::COUNT],
            totals: Totals::default(),
            to_move: Mark::X,
            undo_stack: Vec::new(),
            saved_states: Vec::new(),
            moves: Vec::new(),
        };
        for cell in shape.size().cells() {
            board.add_cell(cell);
        }
        board.go_to(position);
        board
    }

    /// Adds `cell` to an empty board.
    fn add_cell(&mut self, cell: Cell) {
        let size = self.shape.size();
        let added = CellIndex::of(cell);
        let reach = usize::from(self.shape.goal() - 1);
        let half_line = |step| HalfLine::empty(size.ray(cell, step).take(reach).count() as u8);
        let half_lines = array::from_fn(|direction| side_offsets(direction).map(half_line));
        let patterns = CellPatterns::of(half_lines.map(|pair| self.table.get(pair)));
        self.states[added.index()] =
            CellState { half_lines: [half_lines; 2], patterns: [patterns; 2] };
        self.neighbours[added.index()] = self.cells_near(cell);
        let steps = (0..DIRECTIONS.len()).flat_map(side_offsets);
        let in_line = steps.flat_map(|step| size.ray(cell, step).take(reach));
        self.stars[added.index()] = in_line.chain([cell]).map(CellIndex::of).collect();
        self.changed.insert(added);
        self.totals.free.toggle(added);
        for player in 0..2 {
            self.totals.replace(added, player, None, self.threat(patterns));
        }
    }

    fn cells_near(&self, cell: Cell) -> CellSet {
        let range = || -NEAR_RADIUS..=NEAR_RADIUS;
        let square = range().flat_map(|right| range().map(move |down| (right, down)));
        let steps = (0..DIRECTIONS.len()).flat_map(side_offsets);
        let beyond = NEAR_RADIUS + 1;
        let along_lines = steps.map(|(right, down)| (beyond * right, beyond * down));
        let size = self.shape.size();
        let cells = square.chain(along_lines).filter_map(|offset| size.shift(cell, offset));
        cells.map(CellIndex::of).collect()
    }

    pub fn place(&mut self, cell: CellIndex) {
        self.moves.push(cell);
        self.note_change_at(cell);
        self.undo_stack.push(Undo { totals: self.totals, first_saved: self.saved_states.len() });
        let state = self.states[cell.index()];
        for player in 0..2 {
            self.totals.replace(cell, player, self.threat(state.patterns[player]), None);
        }
        self.totals.free.toggle(cell);
        self.totals.near = self.totals.near | self.neighbours[cell.index()];
        self.totals.key = self.key_after(cell);
        for direction in 0..DIRECTIONS.len() {
            self.update_line(cell, direction);
        }
        self.to_move = self.to_move.other();
    }

    /// `cell` must be free: a move is about to be made on it, or has just been undone.
    fn note_change_at(&mut self, cell: CellIndex) {
        self.changed = self.changed | (self.stars[cell.index()] & self.totals.free);
    }

    /// Adds the mover's mark on `placed` to the half-lines of the free cells in line with it.
    /// A cell's half-line reaches `placed` exactly if the half-line of `placed` reaches that cell.
    fn update_line(&mut self, placed: CellIndex, direction: usize) {
        let mover = self.to_move.index();
        let opponent = self.to_move.other().index();
        let half_lines = self.states[placed.index()].half_lines;
        for (side, step) in side_offsets(direction).into_iter().enumerate() {
            let movers_line = half_lines[mover][direction][side];
            let opponents_line = half_lines[opponent][direction][side];
            let facing_side = 1 - side;
            for distance in 1..self.shape.goal() {
                let affects_mover = movers_line.reaches(distance);
                let affects_opponent = opponents_line.reaches(distance);
                if !affects_mover && !affects_opponent {
                    break;
                }
                let cell = placed.shifted(step, distance);
                if !self.totals.free.contains(cell) {
                    continue;
                }
                self.saved_states.push((cell, self.states[cell.index()]));
                if affects_mover {
                    let extend = |half_line: HalfLine| half_line.with_own(distance);
                    self.update_half_line(cell, mover, direction, facing_side, extend);
                }
                if affects_opponent {
                    let block = |half_line: HalfLine| half_line.with_opposing(distance);
                    self.update_half_line(cell, opponent, direction, facing_side, block);
                }
            }
        }
    }

    #[inline]
    fn update_half_line(
        &mut self,
        cell: CellIndex,
        player: usize,
        direction: usize,
        side: usize,
        change: impl Fn(HalfLine) -> HalfLine,
    ) {
        let state = &mut self.states[cell.index()];
        let [ahead, behind] = state.half_lines[player][direction];
        let half_lines = if side == 0 { [change(ahead), behind] } else { [ahead, change(behind)] };
        state.half_lines[player][direction] = half_lines;
        let old = state.patterns[player];
        let new = old.with(direction, self.table.get(half_lines));
        state.patterns[player] = new;
        // Few cells have a four, and no other has a threat to look up.
        if old.has_four() || new.has_four() {
            self.totals.replace(cell, player, self.threat(old), self.threat(new));
        }
    }

    pub fn undo(&mut self) {
        let Some(Undo { totals, first_saved }) = self.undo_stack.pop() else { return };
        self.totals = totals;
        if let Some(cell) = self.moves.pop() {
            self.note_change_at(cell);
        }
        for (cell, state) in self.saved_states.drain(first_saved..) {
            self.states[cell.index()] = state;
        }
        self.to_move = self.to_move.other();
    }

    /// Takes moves back and plays others until the board is that of `position`.
    pub fn go_to(&mut self, position: &Position) {
        let pairs = iter::zip(&self.moves, position.moves());
        let shared =
            pairs.take_while(|&(&played, &wanted)| played == CellIndex::of(wanted)).count();
        while self.moves.len() > shared {
            self.undo();
        }
        for &cell in &position.moves()[shared..] {
            self.place(CellIndex::of(cell));
        }
    }

    /// The game that the moves make. It knows nothing of a pass.
    pub fn position(&self) -> Option<Position> {
        let moves: Vec<Cell> = self.moves.iter().map(|cell| cell.to_cell()).collect();
        Position::replay(self.shape.into(), &moves).ok()
    }

    /// A null move: gives the turn to the other player. A second one undoes it.
    pub(super) fn pass(&mut self) {
        self.to_move = self.to_move.other();
        self.totals.key ^= PASS_KEY;
    }

    pub(super) fn take_changed_cells(&mut self) -> CellSet {
        mem::take(&mut self.changed)
    }

    /// How many marks are on the board.
    pub(super) fn ply(&self) -> i32 {
        self.undo_stack.len() as i32
    }

    pub fn key(&self) -> u64 {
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
        let size = self.shape.size();
        let cells = match self.moves[..] {
            [] => self.cells_within(1, size.centre()),
            // The network likes a distant reply, after which the players build apart.
            [first] => self.cells_within(2, first.to_cell()),
            _ => self.totals.near,
        };
        cells & self.totals.free
    }

    fn cells_within(&self, distance: u8, centre: Cell) -> CellSet {
        let cells = self.shape.size().cells();
        cells.filter(|cell| cell.distance(centre) <= distance).map(CellIndex::of).collect()
    }

    /// Whether one winning line could hold both cells.
    pub(super) fn in_line(&self, one: CellIndex, other: CellIndex) -> bool {
        let one = one.to_cell();
        let other = other.to_cell();
        let across = one.column().abs_diff(other.column());
        let down = one.row().abs_diff(other.row());
        (across == 0 || down == 0 || across == down) && across.max(down) < self.shape.goal()
    }

    pub fn patterns(&self, cell: CellIndex, mark: Mark) -> [LinePattern; 4] {
        self.states[cell.index()].patterns[mark.index()].patterns()
    }

    pub fn profile(&self, cell: CellIndex, mark: Mark) -> &Profile {
        &self.profiles.whole[usize::from(self.states[cell.index()].patterns[mark.index()].0)]
    }

    fn threat(&self, patterns: CellPatterns) -> Option<ThreatKind> {
        self.profiles.threats[usize::from(patterns.0)]
    }

    /// How much playing `cell` does for the mover's own lines.
    pub fn attack_score(&self, cell: CellIndex) -> i32 {
        self.profile(cell, self.to_move).attack.into()
    }

    /// How promising `cell` looks for the mover, in attack and defence together.
    pub fn ordering_score(&self, cell: CellIndex) -> i32 {
        self.attack_score(cell) + i32::from(self.profile(cell, self.to_move.other()).defence)
    }

    /// A few points that depend on the position and the random keys alone.
    pub(super) fn tie_break(&self) -> i32 {
        (self.totals.key >> (u64::BITS - TIE_BREAK_BITS)) as i32
    }
}
