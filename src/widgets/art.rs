//! The pictures, compiled in from `assets/`. A file of several has a blank line between them.

use std::iter;

use ratatui::{
    layout::Size,
    symbols::half_block,
    text::{Line, Text},
};

use super::{layout, lookup::ByMark};
use crate::{engine::Mark, session::Verdict};

const DIGITS: &str = include_str!("../../assets/digits.txt");
const SIGNS: &str = include_str!("../../assets/signs.txt");
const RESULTS: &str = include_str!("../../assets/results.txt");
/// Which picture in a mark's file is as tall as the logo.
const BADGE_INDEX: usize = 2;

/// The pictures of `signs.txt`, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Star,
    Plus,
    Equals,
    Minus,
    Target,
}

/// The pictures in one character set.
pub struct Art {
    logo: &'static str,
    /// One picture of each size, smallest first.
    marks: ByMark<&'static str>,
    // The characters that stand for `▀`, `▄` and `█`.
    upper_half: char,
    lower_half: char,
    full_block: char,
}

pub static BLOCKS: Art = Art {
    logo: include_str!("../../assets/logo.txt"),
    marks: ByMark { x: include_str!("../../assets/x.txt"), o: include_str!("../../assets/o.txt") },
    upper_half: half_block::UPPER,
    lower_half: half_block::LOWER,
    full_block: half_block::FULL,
};

pub static LETTERS: Art = Art {
    logo: include_str!("../../assets/logo-ascii.txt"),
    marks: ByMark {
        x: include_str!("../../assets/x-ascii.txt"),
        o: include_str!("../../assets/o-ascii.txt"),
    },
    upper_half: '"',
    lower_half: ',',
    full_block: '#',
};

#[derive(Clone, Default)]
pub struct Picture {
    pub lines: Vec<String>,
}

impl Picture {
    pub fn new(text: &str) -> Self {
        Self { lines: text.lines().map(String::from).collect() }
    }

    pub fn size(&self) -> Size {
        let widest = self.lines.iter().map(|line| layout::width(line)).max().unwrap_or(0);
        Size::new(widest, self.lines.len() as u16)
    }

    /// This picture in `symbol` alone. That fills a whole character, so the half-filled ends of the
    /// lines are left out: they would square the corners of an O.
    pub fn drawn_in(&self, symbol: &str) -> Self {
        const HALF_FILLED: [char; 6] = ['▀', '▄', '"', ',', '.', '\''];
        let redraw = |line: &String| {
            let indent = line.len() - line.trim_start().len();
            let ends = [indent, line.chars().count() - 1];
            let is_left_out =
                |index, c| c == ' ' || (ends.contains(&index) && HALF_FILLED.contains(&c));
            line.chars()
                .enumerate()
                .map(|(index, c)| if is_left_out(index, c) { " " } else { symbol })
                .collect()
        };
        Self { lines: self.lines.iter().map(redraw).collect() }
    }

    pub fn text(self) -> Text<'static> {
        self.lines.into_iter().map(Line::from).collect()
    }
}

fn nth_picture(file: &str, index: usize) -> &str {
    file.split("\n\n").nth(index).unwrap_or_default()
}

impl Art {
    /// Only blocks can be enlarged, so a larger logo starts from those in either character set.
    pub fn logo(&self, scale: u16) -> Picture {
        if scale == 1 { Picture::new(self.logo) } else { self.scaled(BLOCKS.logo, scale) }
    }

    /// The mark that stands beside the logo.
    pub fn badge(&self, mark: Mark, scale: u16) -> Picture {
        let file = if scale == 1 { self.marks[mark] } else { BLOCKS.marks[mark] };
        self.scaled(nth_picture(file, BADGE_INDEX), scale)
    }

    /// The largest mark that leaves a margin in `room`, or failing that just a column each side.
    pub fn mark(&self, mark: Mark, room: Size) -> Option<Picture> {
        let largest_leaving = |spare: Size| {
            self.marks[mark].rsplit("\n\n").map(Picture::new).find(|picture| {
                let size = picture.size();
                size.width + spare.width <= room.width && size.height + spare.height <= room.height
            })
        };
        largest_leaving(Size::new(4, 2)).or_else(|| largest_leaving(Size::new(2, 0)))
    }

    /// A mark about a third as tall as `room`. Three rows more allow for `mark`'s margin.
    pub fn small_mark(&self, mark: Mark, room: Size) -> Option<Picture> {
        self.mark(mark, Size::new(room.width, room.height / 3 + 3))
    }

    pub fn digit(&self, digit: u8) -> Picture {
        self.scaled(nth_picture(DIGITS, usize::from(digit) - 1), 1)
    }

    pub fn sign(&self, sign: Sign) -> Picture {
        self.scaled(nth_picture(SIGNS, sign as usize), 1)
    }

    pub fn result(&self, verdict: Verdict, scale: u16) -> Picture {
        let index = match verdict {
            Verdict::Win => 0,
            Verdict::Draw => 1,
            Verdict::Loss => 2,
        };
        self.scaled(nth_picture(RESULTS, index), scale)
    }

    /// Enlarges a picture of half blocks: each character becomes `scale` columns and rows.
    fn scaled(&self, picture: &str, scale: u16) -> Picture {
        let scale = usize::from(scale);
        let mut lines = Vec::new();
        for original in picture.lines() {
            for row in 0..scale {
                let characters = original.chars().map(|c| self.scaled_character(c, row, scale));
                lines.push(characters.flat_map(|c| iter::repeat_n(c, scale)).collect());
            }
        }
        Picture { lines }
    }

    /// What `original` becomes in one of the `scale` rows that it is enlarged to.
    fn scaled_character(&self, original: char, row: usize, scale: usize) -> char {
        if original.is_ascii() {
            return original;
        }
        // A row is two pixels tall. The first `scale` pixels come from the original's upper half.
        let is_filled = |pixel: usize| {
            let half = if pixel < scale { half_block::UPPER } else { half_block::LOWER };
            original == half || original == half_block::FULL
        };
        match (is_filled(2 * row), is_filled(2 * row + 1)) {
            (true, false) => self.upper_half,
            (false, true) => self.lower_half,
            (true, true) => self.full_block,
            (false, false) => ' ',
        }
    }
}
