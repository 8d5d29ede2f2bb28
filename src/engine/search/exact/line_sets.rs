//! Reasoning about lines reduced to the free cells that they still need.

use std::cmp::Reverse;

use crate::engine::search::bits::each;

/// A set of up to 64 free cells, one bit each.
pub type CellMask = u64;
pub const MAX_CELLS: usize = CellMask::BITS as usize;

/// A potential of 1, in fixed point.
const FULL_POTENTIAL: u32 = 1 << 10;
/// In move ordering, how many times more the attacker's lines count than the defender's.
const ATTACK_EMPHASIS: u32 = 2;

/// A line's Erdős–Selfridge potential, which halves for each cell that the line still needs.
fn potential(line: CellMask) -> u32 {
    FULL_POTENTIAL >> line.count_ones()
}

fn has_cell(cells: CellMask, bit: usize) -> bool {
    cells & (1 << bit) != 0
}

/// What one player can do with the lines that need only one or two cells.
#[derive(Default)]
pub struct Threats {
    /// Cells that win.
    pub wins: CellMask,
    /// Cells that make a threat.
    pub threats: CellMask,
    /// Cells that make two threats at once.
    pub doubles: CellMask,
}

impl Threats {
    pub fn of(lines: &[CellMask]) -> Self {
        let mut found = Self::default();
        for (index, &line) in lines.iter().enumerate() {
            // Overlapping stretches of one row can need the very same two cells. The first test
            // only saves the slow second one.
            let is_repeat = || found.threats & line == line && lines[..index].contains(&line);
            match line.count_ones() {
                1 => found.wins |= line,
                2 if !is_repeat() => {
                    found.doubles |= found.threats & line;
                    found.threats |= line;
                }
                _ => {}
            }
        }
        found
    }

    /// The cells that could spoil every double threat. Any other quiet move loses.
    pub fn refutations(&self, lines: &[CellMask]) -> CellMask {
        let mut refutations = CellMask::MAX;
        for double in each(self.doubles) {
            let threats =
                lines.iter().filter(|&&line| line.count_ones() == 2 && has_cell(line, double));
            refutations &= threats.fold(0, |cells, line| cells | line);
        }
        refutations
    }
}

/// Whose move it is in a proof.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Attacker,
    Defender,
}

/// Whether the defender can certainly block all of `lines`, which this reorders.
///
/// Two cells that lie on exactly the same lines are a pair: whichever the attacker takes, the
/// defender takes the other and loses no time, so those lines are dropped. By the Erdős–Selfridge
/// theorem the rest can be blocked if their potential is under 1, or ½ with the attacker to move.
pub fn can_be_blocked(mut lines: &mut [CellMask], turn: Turn) -> bool {
    let bound = if turn == Turn::Defender { FULL_POTENTIAL } else { FULL_POTENTIAL / 2 };
    loop {
        let mut used = 0;
        let mut shared = 0;
        let mut total_potential = 0;
        for &line in lines.iter() {
            shared |= used & line;
            used |= line;
            total_potential += potential(line);
        }
        if total_potential < bound {
            return true;
        }
        // The common kind of pair is cheap to spot: two cells that no other line uses.
        let mut unpaired = partition(lines, |line| (line & !shared).count_ones() < 2);
        if unpaired == lines.len() {
            let paired = paired_cells(lines, shared);
            unpaired = partition(lines, |line| line & paired == 0);
        }
        if unpaired == lines.len() {
            return false;
        }
        lines = &mut lines[..unpaired];
    }
}

/// Moves the lines that pass `test` to the front, and counts them.
fn partition(lines: &mut [CellMask], test: impl Fn(CellMask) -> bool) -> usize {
    let mut count = lines.len();
    for index in (0..lines.len()).rev() {
        if !test(lines[index]) {
            count -= 1;
            lines.swap(index, count);
        }
    }
    count
}

/// The cells of `among` that lie on exactly the same lines as another.
fn paired_cells(lines: &[CellMask], among: CellMask) -> CellMask {
    // By cell: the cells that lie on every line that it does.
    let mut dominators = [among; MAX_CELLS];
    for &line in lines {
        for bit in each(line & among) {
            dominators[bit] &= line;
        }
    }
    let has_partner = |&bit: &usize| {
        let others = dominators[bit] & !(1 << bit);
        each(others).any(|other| has_cell(dominators[other], bit))
    };
    each(among).filter(has_partner).map(|bit| 1 << bit).sum()
}

/// The cells worth playing among `allowed`, as bits, those with the most potential first. A cell
/// is left out if another dominates it, by lying on every line that it does, for both players.
pub fn ranked_moves(attack: &[CellMask], defence: &[CellMask], allowed: CellMask) -> Vec<usize> {
    let mut potentials = [0; MAX_CELLS];
    let mut dominators = [CellMask::MAX; MAX_CELLS];
    let mut live = 0;
    for (lines, emphasis) in [(attack, ATTACK_EMPHASIS), (defence, 1)] {
        for &line in lines {
            live |= line;
            for bit in each(line) {
                potentials[bit] += emphasis * potential(line);
                dominators[bit] &= line;
            }
        }
    }
    let mut kept = live & allowed;
    for bit in each(kept) {
        let others = kept & !(1 << bit);
        if dominators[bit] & others != 0 {
            kept = others;
        }
    }
    let mut moves: Vec<usize> = each(kept).collect();
    moves.sort_by_key(|&bit| Reverse(potentials[bit]));
    moves
}

/// A hash of a set of lines that ignores their order.
pub fn hash_lines(lines: &[CellMask], salt: u64) -> u64 {
    // The finaliser of SplitMix64.
    let mix = |line: &CellMask| {
        let x = line.wrapping_add(salt);
        let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ (x >> 31)
    };
    lines.iter().map(mix).fold(salt, u64::wrapping_add)
}
