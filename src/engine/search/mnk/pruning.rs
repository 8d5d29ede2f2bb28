//! Which moves alpha-beta searches less deeply, or not at all.

use std::ops::Range;

use super::{parameters::Parameters, score::Score};
use crate::engine::search::math::ln;

/// Depth is counted in fractions of a ply, so that a narrow choice can cost less than a whole one.
pub const PLY: i32 = 16;

/// The limit on a node's moves is counted in fractions too, so that it can be tuned finely.
const WHOLE_MOVE: i32 = 16;

/// The natural logarithms of small numbers, in units of `1 / LN_SCALE`.
const LN: [i32; 512] = {
    let mut table = [0; 512];
    let mut number = 1;
    while number < table.len() {
        table[number] = (ln(number as u32) * LN_SCALE as f64) as i32;
        number += 1;
    }
    table
};
const LN_SCALE: i32 = 64;

impl Parameters {
    /// Late move pruning (LMP): whether a node has tried enough moves, or the rest look too poor.
    pub(super) fn is_late_move_pruned(&self, depth: i32, tried: i32, priority_gap: i32) -> bool {
        let move_limit = (self.lmp_moves + self.lmp_moves_per_ply * depth / PLY) / WHOLE_MOVE;
        let gap_limit = self.lmp_gap + self.lmp_gap_per_ply * depth / PLY;
        tried >= move_limit || priority_gap > gap_limit
    }

    /// Late move reduction (LMR): how much less deeply a move is first searched, after `tried`
    /// others.
    pub(super) fn late_move_reduction(
        &self,
        depth: i32,
        tried: i32,
        priority_gap: i32,
        window: Range<Score>,
    ) -> i32 {
        let is_pv_node = window.len() > 1;
        let reduction = base_reduction(depth, tried, self.lmr_percent)
            + priority_gap * self.lmr_gap_percent / 100
            - i32::from(is_pv_node) * self.lmr_less_for_pv_node;
        reduction.max(0)
    }

    pub(super) fn is_root_move_pruned(&self, depth: i32, tried: i32) -> bool {
        tried >= self.root_moves + self.root_moves_per_ply * depth / PLY
    }

    pub(super) fn root_reduction(&self, depth: i32, tried: i32) -> i32 {
        base_reduction(depth, tried, self.lmr_root_percent)
    }
}

fn base_reduction(depth: i32, tried: i32, percent: i32) -> i32 {
    let ln = |number: i32| LN[(number as usize).min(LN.len() - 1)];
    ln(depth / PLY + 1) * ln(tried + 1) * percent * PLY / (100 * LN_SCALE * LN_SCALE)
}
