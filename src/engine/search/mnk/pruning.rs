//! Which moves alpha-beta searches less deeply, or not at all.
//!
//! The numbers were tuned together, by SPSA over self-play. A move's `priority_gap` is how far its
//! priority is below the highest so far at its node.

use crate::engine::search::math::ln;

/// Depth is counted in fractions of a ply, so that a narrow choice can cost less than a whole one.
pub const PLY: i32 = 16;
/// The depth that a defence against a double threat uses up.
pub const DEFENCE_DEPTH: i32 = 5;
/// The depth that the forced block of a four uses up.
pub const BLOCK_DEPTH: i32 = 5;

/// Internal iterative reduction (IIR): a node with more depth than this, and no entry in the
/// transposition table, loses [`IIR_REDUCTION`] of it.
pub const IIR_DEPTH: i32 = 3 * PLY;
pub const IIR_REDUCTION: i32 = 15;

/// Reverse futility pruning: a node is cut off if its static evaluation is this far above beta for
/// each ply left.
pub const FUTILITY_MARGIN: i32 = 80;

/// Late move pruning (LMP): whether a node has tried enough moves, or the rest look too poor.
pub fn is_late_move_pruned(depth: i32, tried: i32, priority_gap: i32) -> bool {
    // The limit on moves is in sixteenths of a move.
    const BASE_MOVES: i32 = 19;
    const MOVES_PER_PLY: i32 = 27;
    const BASE_GAP: i32 = 141;
    const GAP_PER_PLY: i32 = 16;
    let move_limit = (BASE_MOVES + MOVES_PER_PLY * depth / PLY) / 16;
    let gap_limit = BASE_GAP + GAP_PER_PLY * depth / PLY;
    tried >= move_limit || priority_gap > gap_limit
}

/// Late move reduction (LMR): how much less deeply a move is first searched, after `tried` others.
pub fn late_move_reduction(
    depth: i32,
    tried: i32,
    priority_gap: i32,
    is_defence: bool,
    is_pv_node: bool,
) -> i32 {
    const GAP_PERCENT: i32 = 26;
    const MORE_FOR_DEFENCE: i32 = 13;
    const LESS_FOR_PV_NODE: i32 = 10;
    let reduction = base_reduction(depth, tried)
        + priority_gap * GAP_PERCENT / 100
        + i32::from(is_defence) * MORE_FOR_DEFENCE
        - i32::from(is_pv_node) * LESS_FOR_PV_NODE;
    reduction.max(0)
}

pub fn root_reduction(depth: i32, tried: i32) -> i32 {
    const ROOT_PERCENT: i32 = 141;
    base_reduction(depth, tried) * ROOT_PERCENT / 100
}

fn base_reduction(depth: i32, tried: i32) -> i32 {
    const SCALE: f64 = 0.51;
    let plies = ln((depth / PLY + 1) as u32) * ln(tried as u32 + 1) * SCALE;
    (plies * f64::from(PLY)) as i32
}
