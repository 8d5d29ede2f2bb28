//! Reasoning about lines reduced to the free cells that they still need.

use std::cmp::Reverse;

use crate::engine::search::bits::each;

/// A set of up to 64 free cells, one bit each.
pub type CellMask = u64;

/// A line that needs `n` cells weighs this over 2 to the `n`.
const CERTAINTY: u32 = 1 << 10;

fn weight(line: CellMask) -> u32 {
    CERTAINTY >> line.count_ones()
}

/// One player's short lines.
#[derive(Default)]
pub struct Threats {
    /// Cells that win.
    pub wins: CellMask,
    /// Cells that make a threat.
    pub threats: CellMask,
    /// Cells that make two.
    pub doubles: CellMask,
}

impl Threats {
    pub fn of(lines: &[CellMask]) -> Self {
        let mut found = Self::default();
        for (index, &line) in lines.iter().enumerate() {
            match line.count_ones() {
                1 => found.wins |= line,
                // Overlapping stretches of one row can need the very same two cells.
                2 if found.threats & line != line || !lines[..index].contains(&line) => {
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
        let short_lines_through = |bit: usize| {
            let short = lines.iter().filter(|line| line.count_ones() == 2 && *line >> bit & 1 != 0);
            short.fold(0, |cells, line| cells | line)
        };
        each(self.doubles).map(short_lines_through).fold(!0, |all, these| all & these)
    }
}

/// Whose move it is in a proof.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Attacker,
    Defender,
}

/// Whether the defender can certainly block all of `lines`. They are reordered on the way.
///
/// Two cells that lie on exactly the same lines are a pair: whichever the attacker takes, the
/// defender takes the other and loses no time, so those lines are dropped. The rest face the
/// Erdős–Selfridge bound.
pub fn can_be_blocked(lines: &mut [CellMask], turn: Turn) -> bool {
    let bound = if turn == Turn::Defender { CERTAINTY } else { CERTAINTY / 2 };
    let mut count = lines.len();
    loop {
        let (mut used, mut shared, mut total) = (0, 0, 0);
        for &line in &lines[..count] {
            shared |= used & line;
            used |= line;
            total += weight(line);
        }
        if total < bound {
            return true;
        }
        // The common kind of pair is cheap to spot: two cells that no other line uses.
        let mut kept = keep(&mut lines[..count], |line| (line & !shared).count_ones() < 2);
        if kept == count {
            let paired = paired_cells(&lines[..count], shared);
            kept = keep(&mut lines[..count], |line| line & paired == 0);
        }
        if kept == count {
            return false;
        }
        count = kept;
    }
}

/// Moves the lines that pass `test` to the front, and counts them.
fn keep(lines: &mut [CellMask], test: impl Fn(CellMask) -> bool) -> usize {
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
    let mut on_same_lines = [among; 64];
    for &line in lines {
        each(line & among).for_each(|bit| on_same_lines[bit] &= line);
    }
    let has_twin = |&bit: &usize| {
        each(on_same_lines[bit] & !(1 << bit)).any(|other| on_same_lines[other] >> bit & 1 != 0)
    };
    each(among).filter(has_twin).map(|bit| 1 << bit).sum()
}

/// The cells worth playing among `allowed`, as bits, those on the heaviest lines first.
/// A cell is left out if another lies on every line that it does, for both players.
pub fn ranked_moves(attack: &[CellMask], defence: &[CellMask], allowed: CellMask) -> Vec<usize> {
    let mut weights = [0; 64];
    let mut on_same_lines = [CellMask::MAX; 64];
    let mut live = 0;
    for (lines, emphasis) in [(attack, 2), (defence, 1)] {
        for &line in lines {
            live |= line;
            for bit in each(line) {
                weights[bit] += emphasis * weight(line);
                on_same_lines[bit] &= line;
            }
        }
    }
    let mut kept = live & allowed;
    for bit in each(kept) {
        if on_same_lines[bit] & kept & !(1 << bit) != 0 {
            kept &= !(1 << bit);
        }
    }
    let mut moves: Vec<usize> = each(kept).collect();
    moves.sort_by_key(|&bit| Reverse(weights[bit]));
    moves
}

/// A hash of a set of lines that ignores their order.
pub fn hash_lines(lines: &[CellMask], salt: u64) -> u64 {
    // The finaliser of SplitMix64.
    let mix = |line: &CellMask| {
        let x = line.wrapping_add(salt);
        let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ x >> 31
    };
    lines.iter().map(mix).fold(salt, u64::wrapping_add)
}
