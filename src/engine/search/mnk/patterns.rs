//! What a mark on a free cell would make, along one line and across all four.

use std::sync::OnceLock;

use strum::VariantArray;

use crate::engine::Shape;

/// The cells on one side of a cell, for one player, up to K-1 of them. The lowest bit is the
/// nearest cell, and is set if the player has a mark there. The highest set bit marks the end,
/// which the edge or an opposing mark brings closer. So `0b1001` is a mark and two free cells.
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
        Self((self.0 & (end - 1)) | end)
    }

    /// How many own marks stand next to the cell without a gap.
    pub fn run(self) -> u8 {
        (self.0.trailing_ones() as u8).min(self.length())
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    fn length(self) -> u8 {
        self.0.ilog2() as u8
    }

    /// The half-lines that one more own mark could make of this one.
    fn extensions(self) -> impl Iterator<Item = Self> {
        let with_mark = (1..=self.length()).map(move |distance| self.with_own(distance));
        with_mark.filter(move |&extended| extended != self)
    }
}

/// What a mark would make along one line, weakest first. `Wide`, `Widest` and `Split` are finer
/// grades of a pattern, which can grow in more places than the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum LinePattern {
    /// There is no room for a five.
    Dead,
    /// Weaker than a one, which happens only when K is over 5.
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

impl LinePattern {
    /// The pattern that one more mark turns into this one at best, in any of `places` cells.
    fn one_mark_earlier(self, places: usize) -> Self {
        match (self, places) {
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

/// A table with an entry for every 16-bit number, so that no index needs checking.
pub type FullTable<T> = Box<[T; 1 << u16::BITS]>;

pub fn full_table<T: Copy>(entry: T) -> FullTable<T> {
    Box::new([entry; 1 << u16::BITS])
}

/// A pair of opposite half-lines, as an index into a [`FullTable`].
pub fn line_index([ahead, behind]: [HalfLine; 2]) -> usize {
    u16::from_le_bytes([ahead.0, behind.0]).into()
}

/// The pattern for every pair of opposite half-lines.
pub struct PatternTable {
    goal: u8,
    patterns: FullTable<LinePattern>,
}

impl PatternTable {
    pub fn for_goal(goal: u8) -> &'static Self {
        const GOALS: usize = *Shape::GOALS.end() as usize + 1;
        static TABLES: [OnceLock<PatternTable>; GOALS] = [const { OnceLock::new() }; GOALS];
        TABLES[usize::from(goal)].get_or_init(|| Self::new(goal))
    }

    fn new(goal: u8) -> Self {
        let mut table = Self { goal, patterns: full_table(LinePattern::Dead) };
        // `classify` looks up the pairs with one more mark. Those are larger, so count down.
        for line in table.lines().into_iter().rev() {
            table.patterns[line_index(line)] = table.classify(line);
        }
        table
    }

    fn classify(&self, [ahead, behind]: [HalfLine; 2]) -> LinePattern {
        if ahead.length() + 1 + behind.length() < self.goal {
            return LinePattern::Dead;
        }
        if ahead.run() + 1 + behind.run() >= self.goal {
            return LinePattern::Five;
        }
        let after_one_mark = || {
            let forwards = ahead.extensions().map(move |ahead| [ahead, behind]);
            let backwards = behind.extensions().map(move |behind| [ahead, behind]);
            forwards.chain(backwards).map(|pair| self.get(pair).family())
        };
        let best = after_one_mark().max().unwrap_or(LinePattern::Dead);
        let places = after_one_mark().filter(|&pattern| pattern == best).count();
        best.one_mark_earlier(places)
    }

    /// Every pair of half-lines, the smallest first.
    pub fn lines(&self) -> Vec<[HalfLine; 2]> {
        let half_lines = || (1..=u8::MAX >> (8 - self.goal)).map(HalfLine);
        half_lines().flat_map(|ahead| half_lines().map(move |behind| [ahead, behind])).collect()
    }

    pub fn get(&self, half_lines: [HalfLine; 2]) -> LinePattern {
        self.patterns[line_index(half_lines)]
    }
}

/// A cell's patterns for one player, one for each of the four directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellPatterns(pub(super) u16);

impl CellPatterns {
    const PATTERN_BITS: usize = 4;
    const PATTERN_MASK: u16 = (1 << Self::PATTERN_BITS) - 1;

    pub fn of(patterns: [LinePattern; 4]) -> Self {
        (0..4).fold(Self::default(), |all, direction| all.with(direction, patterns[direction]))
    }

    pub fn with(self, direction: usize, pattern: LinePattern) -> Self {
        let shift = Self::PATTERN_BITS * direction;
        Self((self.0 & !(Self::PATTERN_MASK << shift)) | ((pattern as u16) << shift))
    }

    /// Whether some direction has a four or better. Those are the patterns with both top bits set.
    pub fn has_four(self) -> bool {
        const _: () = assert!(LinePattern::Four as u16 == 0b1100);
        const TOP_BITS: u16 = 0x8888;
        self.0 & (self.0 << 1) & TOP_BITS != 0
    }

    pub fn patterns(self) -> [LinePattern; 4] {
        [0, 1, 2, 3].map(|direction| {
            let bits = (self.0 >> (Self::PATTERN_BITS * direction)) & Self::PATTERN_MASK;
            LinePattern::VARIANTS.get(usize::from(bits)).copied().unwrap_or(LinePattern::Dead)
        })
    }
}
