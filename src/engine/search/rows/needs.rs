//! Reasoning about lines reduced to the free cells that they still need.

use std::cmp::Reverse;

use crate::engine::search::bits::each;

/// A set of up to 64 free cells, one bit each.
pub type Cells = u64;

/// A line that needs `n` cells weighs this over 2 to the `n`.
const CERTAINTY: u32 = 1 << 10;

fn weight(line: Cells) -> u32 {
    CERTAINTY >> line.count_ones()
}

/// One player's short lines.
#[derive(Default)]
pub struct Pressure {
    /// Cells that win.
    pub wins: Cells,
    /// Cells that make a threat.
    pub threats: Cells,
    /// Cells that make two.
    pub doubles: Cells,
}

impl Pressure {
    pub fn of(lines: &[Cells]) -> Self {
        let mut pressure = Self::default();
        for (index, &line) in lines.iter().enumerate() {
            match line.count_ones() {
                1 => pressure.wins |= line,
                // Overlapping stretches of one row can need the very same two cells.
                2 if pressure.threats & line != line || !lines[..index].contains(&line) => {
                    pressure.doubles |= pressure.threats & line;
                    pressure.threats |= line;
                }
                _ => {}
            }
        }
        pressure
    }

    /// The cells that could spoil every double threat. Any other quiet move loses.
    pub fn spoilers(&self, lines: &[Cells]) -> Cells {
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
pub fn can_be_blocked(lines: &mut [Cells], turn: Turn) -> bool {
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
fn keep(lines: &mut [Cells], test: impl Fn(Cells) -> bool) -> usize {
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
fn paired_cells(lines: &[Cells], among: Cells) -> Cells {
    let mut companions = [among; 64];
    for &line in lines {
        each(line & among).for_each(|bit| companions[bit] &= line);
    }
    let has_twin = |&bit: &usize| {
        each(companions[bit] & !(1 << bit)).any(|other| companions[other] >> bit & 1 != 0)
    };
    each(among).filter(has_twin).map(|bit| 1 << bit).sum()
}

/// The cells worth playing among `allowed`, as bits, those on the heaviest lines first.
/// A cell is left out if another lies on every line that it does, for both players.
pub fn ranked_moves(attack: &[Cells], defence: &[Cells], allowed: Cells) -> Vec<usize> {
    let mut weights = [0; 64];
    let mut companions = [Cells::MAX; 64];
    let mut live = 0;
    for (lines, emphasis) in [(attack, 2), (defence, 1)] {
        for &line in lines {
            live |= line;
            for bit in each(line) {
                weights[bit] += emphasis * weight(line);
                companions[bit] &= line;
            }
        }
    }
    let mut kept = live & allowed;
    for bit in each(kept) {
        if companions[bit] & kept & !(1 << bit) != 0 {
            kept &= !(1 << bit);
        }
    }
    let mut moves: Vec<usize> = each(kept).collect();
    moves.sort_by_key(|&bit| Reverse(weights[bit]));
    moves
}

/// A hash of a set of lines that ignores their order.
pub fn fingerprint(lines: &[Cells], salt: u64) -> u64 {
    // The finaliser of SplitMix64.
    let mix = |line: &Cells| {
        let x = line.wrapping_add(salt);
        let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ x >> 31
    };
    lines.iter().map(mix).fold(salt, u64::wrapping_add)
}
