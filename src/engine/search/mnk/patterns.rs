//! What a mark on a free cell would make, along one line and across all four.

use std::sync::OnceLock;

use crate::engine::Shape;

/// The cells on one side of a cell, for one player: a bit for each of the next K-1 cells, set
/// where they have a mark, and then a closing bit where the edge or an opposing mark ends the line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HalfLine(u8);

impl HalfLine {
    pub fn empty(length: u8) -> Self {
        Self(1 << length)
    }

    /// Whether the cell `distance` away, counting from 1, is on this half-line.
    pub fn reaches(self, distance: u8) -> bool {
        self.0 >> distance != 0
    }

    pub fn with_own(self, distance: u8) -> Self {
        Self(self.0 | 1 << (distance - 1))
    }

    pub fn with_opposing(self, distance: u8) -> Self {
        let end = 1 << (distance - 1);
        Self(self.0 & (end - 1) | end)
    }

    /// How many own marks stand next to the cell without a gap.
    pub fn run(self) -> u8 {
        (self.0.trailing_ones() as u8).min(self.length())
    }

    fn length(self) -> u8 {
        self.0.ilog2() as u8
    }

    /// The half-lines that one more own mark could make of this one.
    fn extensions(self) -> impl Iterator<Item = Self> {
        (1..=self.length()).map(move |at| self.with_own(at)).filter(move |&next| next != self)
    }
}

/// The shape along one line, weakest first. A wide shape has more ways to grow than an open one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    Dead,
    Sparse,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    SplitThree,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Pattern {
    pub const ALL: [Self; 15] = {
        use Pattern::*;
        [
            Dead, Sparse, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, SplitThree,
            OpenThree, WideThree, Four, OpenFour, Five,
        ]
    };

    /// The pattern that can become this one, and nothing better, with one mark in `ways` places.
    fn one_mark_earlier(self, ways: usize) -> Self {
        match (self, ways) {
            (Self::Five, 1) => Self::Four,
            (Self::Five, _) => Self::OpenFour,
            (Self::OpenFour, 1) => Self::OpenThree,
            (Self::OpenFour, _) => Self::WideThree,
            (Self::Four, ..=2) => Self::Three,
            (Self::Four, _) => Self::SplitThree,
            (Self::OpenThree, ..=2) => Self::OpenTwo,
            (Self::OpenThree, 3) => Self::WideTwo,
            (Self::OpenThree, _) => Self::WidestTwo,
            (Self::Three, _) => Self::Two,
            (Self::OpenTwo, _) => Self::OpenOne,
            (Self::Two, _) => Self::One,
            _ => Self::Sparse,
        }
    }

    /// The pattern without its finer grade.
    fn family(self) -> Self {
        match self {
            Self::WideTwo | Self::WidestTwo => Self::OpenTwo,
            Self::SplitThree => Self::Three,
            Self::WideThree => Self::OpenThree,
            other => other,
        }
    }
}

/// The pattern for every pair of opposite half-lines.
pub struct PatternTable {
    goal: u8,
    patterns: Vec<Pattern>,
}

impl PatternTable {
    pub fn for_goal(goal: u8) -> &'static Self {
        const GOALS: usize = *Shape::GOALS.end() as usize + 1;
        static TABLES: [OnceLock<PatternTable>; GOALS] = [const { OnceLock::new() }; GOALS];
        TABLES[usize::from(goal)].get_or_init(|| Self::new(goal))
    }

    fn new(goal: u8) -> Self {
        let mut table = Self { goal, patterns: vec![Pattern::Dead; 1 << (2 * goal)] };
        // A mark more makes a larger number, so counting down meets each extension first.
        let half_lines = || (1..=u8::MAX >> (8 - goal)).rev().map(HalfLine);
        for pair in half_lines().flat_map(|ahead| half_lines().map(move |behind| [ahead, behind])) {
            let index = table.index(pair);
            table.patterns[index] = table.classify(pair);
        }
        table
    }

    fn classify(&self, [ahead, behind]: [HalfLine; 2]) -> Pattern {
        if ahead.length() + 1 + behind.length() < self.goal {
            return Pattern::Dead;
        }
        if ahead.run() + 1 + behind.run() >= self.goal {
            return Pattern::Five;
        }
        let next = || {
            let forwards = ahead.extensions().map(move |ahead| [ahead, behind]);
            let backwards = behind.extensions().map(move |behind| [ahead, behind]);
            forwards.chain(backwards).map(|pair| self.get(pair).family())
        };
        let best = next().max().unwrap_or(Pattern::Dead);
        best.one_mark_earlier(next().filter(|&pattern| pattern == best).count())
    }

    fn index(&self, [ahead, behind]: [HalfLine; 2]) -> usize {
        usize::from(ahead.0) << self.goal | usize::from(behind.0)
    }

    pub fn get(&self, half_lines: [HalfLine; 2]) -> Pattern {
        self.patterns[self.index(half_lines)]
    }
}

/// A cell's four patterns for one player, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellPatterns(pub(super) u16);

impl CellPatterns {
    pub fn of(patterns: [Pattern; 4]) -> Self {
        (0..4).fold(Self::default(), |all, direction| all.with(direction, patterns[direction]))
    }

    /// Weakest first, since it does not matter which direction has which.
    pub fn sorted(self) -> Self {
        let mut patterns = self.patterns();
        patterns.sort_unstable();
        Self::of(patterns)
    }

    pub fn with(self, direction: usize, pattern: Pattern) -> Self {
        let shift = 4 * direction;
        Self(self.0 & !(0xf << shift) | (pattern as u16) << shift)
    }

    pub fn patterns(self) -> [Pattern; 4] {
        let pattern = |bits: u16| Pattern::ALL.get(usize::from(bits & 0xf)).copied();
        [0, 4, 8, 12].map(|shift| pattern(self.0 >> shift).unwrap_or(Pattern::Dead))
    }
}
