//! The network that judges positions and moves for Expert. All cells share their weights, and so do
//! all regions, so it suits a board of any size.
//!
//! 1. Each player has four lines through a free cell, and each line has an embedding. Their sum,
//!    after a squared ReLU, is the cell's activation. Its first half is from X's side, and its second
//!    half the same from O's.
//! 2. The board is divided into square regions. In each, the activations of the cells in line with
//!    a mark are pooled in one sum, from which a layer finds the region's features. So threats in
//!    one region can count for more than the same threats far apart.
//! 3. From the sum of all the regions' features, a hidden layer judges the position.
//! 4. The hidden layer gives the value. Together with a region's features, it also gives the
//!    weights that turn a cell's activation into its priority as a move.

use std::{array, mem};

use fearless_simd::{Level, Simd, dispatch};
use strum::VariantArray;

use super::{
    board::{CellLines, SearchBoard},
    cell_set::{CellIndex, CellSet},
    patterns::{FullTable, HalfLine, LinePattern, PatternTable, full_table, line_index},
};
use crate::engine::{
    Cell, Mark, Size,
    search::network::{ACTIVATION_SCALE, Dense, LANES, Layer, Reader, Vector},
};

/// A `static`, because the compiler may copy a `const` for each use.
pub static SHIPPED_WEIGHTS: &[u8] = include_bytes!("../../../../assets/gomoku.bin");

/// The numbers in a cell's activation.
pub const CHANNELS: usize = 64;
/// The numbers in a region's features, and in the hidden layer.
pub const HIDDEN: usize = 32;
/// The cells along a side of a region.
const REGION_SIDE: u8 = 5;
const REGIONS_ACROSS: usize = Size::LARGEST.columns.div_ceil(REGION_SIDE) as usize;
/// Those of the largest board. One with no pooled cell has no features, so the spare ones do nothing.
pub const REGIONS: usize = REGIONS_ACROSS * REGIONS_ACROSS;
/// There is an embedding for each [`LinePattern`], and then one for each line at five in a row, where a
/// side of a cell can be any of 31 half-lines and the two sides can change places.
pub const EMBEDDINGS: usize = LinePattern::VARIANTS.len() + 31 * 32 / 2;
/// How many classes of distance from an earlier move there are.
pub const DISTANCE_CLASSES: usize = 6;
/// A move's priority is this many times its logit.
pub(super) const PRIORITY_PER_LOGIT: i32 = 32;

type Activation = Vector<{ CHANNELS / LANES }>;
type Hidden = Vector<{ HIDDEN / LANES }>;

/// The embedding for a line's pattern alone, which serves any length of line.
pub fn coarse_embedding(line: [HalfLine; 2], table: &PatternTable) -> u16 {
    table.get(line) as u16
}

/// The embedding for exactly this line, at five in a row.
pub fn fine_embedding([ahead, behind]: [HalfLine; 2]) -> u16 {
    let larger = u16::from(ahead.bits().max(behind.bits())) - 1;
    let smaller = u16::from(ahead.bits().min(behind.bits())) - 1;
    LinePattern::VARIANTS.len() as u16 + larger * (larger + 1) / 2 + smaller
}

/// A free cell's sixteen half-lines as one number, which is quick to compare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Input(u128);

impl Input {
    /// No half-line is 0, so no free cell has this.
    const TAKEN: Self = Self(0);
    /// A 1 in each byte.
    const ONES: u128 = u128::MAX / 0xff;

    pub fn of(lines: &CellLines) -> Self {
        let half_lines = lines.as_flattened().as_flattened();
        Self(u128::from_le_bytes(array::from_fn(|index| half_lines[index].bits())))
    }

    /// Whether the cell is free and in line with a mark. The rest say only how large the board is.
    pub fn is_pooled(self) -> bool {
        // Clears the lowest bit of each half-line, which leaves nothing of one that has no marks.
        self.0 & self.0.wrapping_sub(Self::ONES) != 0
    }
}

/// Sorts an offset between two cells into a class: 1 to 4 for so many steps along a line, and one
/// class each for a knight's move and for the rest.
pub fn distance_class(offset: usize) -> usize {
    const UNRELATED: usize = 0;
    const KNIGHTS_MOVE: usize = 5;
    match CellIndex::span(offset) {
        (1, 2) | (2, 1) => KNIGHTS_MOVE,
        (0, steps @ 1..=4) | (steps @ 1..=4, 0) => steps,
        (steps @ 1..=4, rows) if rows == steps => steps,
        _ => UNRELATED,
    }
}

pub fn region_of(cell: Cell) -> usize {
    let across = usize::from(cell.column() / REGION_SIDE);
    let down = usize::from(cell.row() / REGION_SIDE);
    down * REGIONS_ACROSS + across
}

struct Region {
    cells: CellSet,
    pooled: Activation,
    pooled_cells: u8,
    /// By the player to move. They are worked out when first needed after `pooled` has changed.
    features: [Option<Hidden>; 2],
}

impl Region {
    fn new(index: usize) -> Self {
        let cells = Size::LARGEST.cells().filter(|&cell| region_of(cell) == index);
        Self {
            cells: cells.map(CellIndex::of).collect(),
            pooled: Activation::ZERO,
            pooled_cells: 0,
            features: [None; 2],
        }
    }

    #[inline(always)]
    fn features(&mut self, simd: impl Simd, weights: &Weights, to_move: Mark) -> Hidden {
        if self.pooled_cells == 0 {
            return Hidden::ZERO;
        }
        if let Some(features) = self.features[to_move.index()] {
            return features;
        }
        let features = weights.region.outputs(simd, &from_side_of(to_move, self.pooled)).relu(simd);
        self.features[to_move.index()] = Some(features);
        features
    }
}

struct Weights {
    embeddings: Vec<Activation>,
    region: Layer<{ CHANNELS / LANES }, { HIDDEN / LANES }>,
    hidden: Layer<{ HIDDEN / LANES }, { HIDDEN / LANES }>,
    value: Dense<{ HIDDEN / LANES }>,
    policy: Layer<{ HIDDEN / LANES }, { CHANNELS / LANES }>,
    region_policy: Layer<{ HIDDEN / LANES }, { CHANNELS / LANES }>,
    /// For the last move and the one before: what a move's logit gains, by its offset from it.
    proximity: [Vec<i16>; 2],
}

impl Weights {
    fn read(file: &[u8]) -> Self {
        let mut reader = Reader::new(file);
        Self {
            embeddings: reader.vectors(EMBEDDINGS),
            region: reader.layer(),
            hidden: reader.layer(),
            value: reader.dense(1),
            policy: reader.layer(),
            region_policy: reader.layer(),
            proximity: [(); 2].map(|()| {
                let by_class = [(); DISTANCE_CLASSES].map(|()| reader.number());
                (0..CellIndex::OFFSETS).map(|offset| by_class[distance_class(offset)]).collect()
            }),
        }
    }
}

/// The network, with its first layer worked out for one board.
pub struct Network {
    /// The best vector instructions of this machine.
    instructions: Level,
    weights: Weights,
    embedding_of_line: FullTable<u16>,
    /// By cell, as it was when the board was last judged.
    inputs: Vec<Input>,
    activations: Vec<Activation>,
    region_of_cell: Vec<usize>,
    regions: Vec<Region>,
}

impl Network {
    pub fn new(file: &[u8], board: &SearchBoard) -> Self {
        let table = board.table;
        let mut embedding_of_line = full_table(0);
        for line in table.lines() {
            let is_five = board.shape.goal() == 5;
            embedding_of_line[line_index(line)] =
                if is_five { fine_embedding(line) } else { coarse_embedding(line, table) };
        }
        Self {
            instructions: Level::new(),
            weights: Weights::read(file),
            embedding_of_line,
            inputs: vec![Input::TAKEN; CellIndex::COUNT],
            activations: vec![Activation::ZERO; CellIndex::COUNT],
            region_of_cell: Size::LARGEST.cells().map(region_of).collect(),
            regions: (0..REGIONS).map(Region::new).collect(),
        }
    }

    /// The log-odds that the player to move wins, times `points_per_logit`.
    pub(super) fn value(&mut self, board: &mut SearchBoard, points_per_logit: i32) -> i32 {
        let value = dispatch!(self.instructions, simd => {
            let hidden = self.hidden(simd, board);
            self.weights.value.output(simd, 0, &hidden)
        });
        value * points_per_logit / ACTIVATION_SCALE
    }

    /// Tells `take` the priority of each of `moves`.
    pub(super) fn prioritise(
        &mut self,
        board: &mut SearchBoard,
        moves: CellSet,
        mut take: impl FnMut(CellIndex, i32),
    ) {
        dispatch!(self.instructions, simd => {
            let hidden = self.hidden(simd, board);
            let shared_weights = self.weights.policy.outputs(simd, &hidden);
            for index in 0..REGIONS {
                let region = &mut self.regions[index];
                let moves = moves & region.cells;
                if moves.is_empty() {
                    continue;
                }
                let features = region.features(simd, &self.weights, board.to_move);
                let mut weights = self.weights.region_policy.outputs(simd, &features);
                weights.add(simd, &shared_weights);
                // Turning these once is cheaper than turning every activation.
                let weights = from_side_of(board.to_move, weights);
                for cell in moves.iter() {
                    take(cell, self.priority(simd, cell, &weights, board));
                }
            }
        })
    }

    #[inline(always)]
    fn priority(
        &self,
        simd: impl Simd,
        cell: CellIndex,
        weights: &Activation,
        board: &SearchBoard,
    ) -> i32 {
        let mut logit = weights.dot(simd, &self.activations[cell.index()]) / ACTIVATION_SCALE;
        for (&earlier, bonuses) in board.moves.iter().rev().zip(&self.weights.proximity) {
            logit += i32::from(bonuses[cell.offset_from(earlier)]);
        }
        logit * PRIORITY_PER_LOGIT / ACTIVATION_SCALE
    }

    #[inline(always)]
    fn hidden(&mut self, simd: impl Simd, board: &mut SearchBoard) -> Hidden {
        self.update_cells(simd, board);
        let mut sum = Hidden::ZERO;
        for region in &mut self.regions {
            sum.add(simd, &region.features(simd, &self.weights, board.to_move));
        }
        self.weights.hidden.outputs(simd, &sum).relu(simd)
    }

    /// Brings the first layer up to date. Only the cells that have changed since the last call cost
    /// anything, so a move that is never judged is free.
    #[inline(always)]
    fn update_cells(&mut self, simd: impl Simd, board: &mut SearchBoard) {
        for cell in board.take_changed_cells().iter() {
            let lines = &board.states[cell.index()].half_lines;
            let is_free = board.totals.free.contains(cell);
            let new = if is_free { Input::of(lines) } else { Input::TAKEN };
            let old = mem::replace(&mut self.inputs[cell.index()], new);
            if new == old {
                continue;
            }
            let activation = if is_free { self.activation(simd, lines) } else { Activation::ZERO };
            let region = &mut self.regions[self.region_of_cell[cell.index()]];
            region.features = [None; 2];
            if old.is_pooled() {
                region.pooled.subtract(simd, &self.activations[cell.index()]);
                region.pooled_cells -= 1;
            }
            if new.is_pooled() {
                region.pooled.add(simd, &activation);
                region.pooled_cells += 1;
            }
            self.activations[cell.index()] = activation;
        }
    }

    #[inline(always)]
    fn activation(&self, simd: impl Simd, [x_lines, o_lines]: &CellLines) -> Activation {
        let embedding =
            |line| &self.weights.embeddings[usize::from(self.embedding_of_line[line_index(line)])];
        let mut sum = Activation::ZERO;
        for &line in o_lines {
            sum.add(simd, embedding(line));
        }
        sum = sum.with_halves_swapped();
        for &line in x_lines {
            sum.add(simd, embedding(line));
        }
        sum.squared_relu(simd)
    }
}

#[inline(always)]
fn from_side_of(mark: Mark, activation: Activation) -> Activation {
    if mark == Mark::X { activation } else { activation.with_halves_swapped() }
}
