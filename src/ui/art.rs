//! The pictures, compiled in from `assets/`. A file of several has a blank line between them.

use ratatui::{layout::Size, text::Text};

use super::layout::width;
use crate::engine::Mark;

const LOGO: &str = include_str!("../../assets/logo.txt");
/// One picture of each size, smallest first.
const MARKS: [&str; 2] = [include_str!("../../assets/x.txt"), include_str!("../../assets/o.txt")];
const DIGITS: &str = include_str!("../../assets/digits.txt");
const SIGNS: &str = include_str!("../../assets/signs.txt");
const RESULTS: &str = include_str!("../../assets/results.txt");

/// In the order of their file.
#[derive(Clone, Copy)]
pub enum Sign {
    Star,
    PointRight,
    PointLeft,
    Plus,
    Equals,
    Minus,
    Target,
}

pub struct Art {
    logo: &'static str,
    marks: [&'static str; 2],
    /// What stands for a character cell's top half, its bottom half, and both.
    halves: [char; 3],
}

pub static BLOCKS: Art = Art { logo: LOGO, marks: MARKS, halves: ['▀', '▄', '█'] };

pub static LETTERS: Art = Art {
    logo: include_str!("../../assets/logo-ascii.txt"),
    marks: [include_str!("../../assets/x-ascii.txt"), include_str!("../../assets/o-ascii.txt")],
    halves: ['"', ',', '#'],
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
        let widest = self.lines.iter().map(|line| width(line)).max().unwrap_or(0);
        Size::new(widest, self.lines.len() as u16)
    }

    /// The same shape in one character.
    pub fn inked(&self, ink: &str) -> Self {
        Self { lines: self.lines.iter().map(|line| line.replace(|c| c != ' ', ink)).collect() }
    }

    pub fn text(self) -> Text<'static> {
        Text::from_iter(self.lines)
    }
}

fn nth(file: &str, index: usize) -> &str {
    file.split("\n\n").nth(index).unwrap_or_default()
}

impl Art {
    pub fn logo(&self, scale: u16) -> Picture {
        if scale == 1 { Picture::new(self.logo) } else { self.scaled(LOGO, scale) }
    }

    /// The mark that stands beside the logo.
    pub fn badge(&self, mark: Mark, scale: u16) -> Picture {
        let marks = if scale == 1 { self.marks } else { MARKS };
        self.scaled(nth(marks[mark.index()], 2), scale)
    }

    /// The largest mark that leaves a margin in `room`, or failing that just a column each side.
    pub fn mark(&self, mark: Mark, room: Size) -> Option<Picture> {
        let largest = |columns: u16, rows: u16| {
            let mut pictures = self.marks[mark.index()].rsplit("\n\n").map(Picture::new);
            pictures.find(|it| {
                it.size().width + columns <= room.width && it.size().height + rows <= room.height
            })
        };
        largest(4, 2).or_else(|| largest(2, 0))
    }

    pub fn digit(&self, digit: u8) -> Picture {
        self.scaled(nth(DIGITS, usize::from(digit) - 1), 1)
    }

    pub fn sign(&self, sign: Sign, scale: u16) -> Picture {
        self.scaled(nth(SIGNS, sign as usize), scale)
    }

    /// For a win, a draw or a loss, in that order.
    pub fn result(&self, index: usize, scale: u16) -> Picture {
        self.scaled(nth(RESULTS, index), scale)
    }

    /// Enlarges a picture of half blocks, taking each half as a pixel.
    fn scaled(&self, text: &str, scale: u16) -> Picture {
        let (rows, scale) = (Vec::from_iter(text.lines()), usize::from(scale));
        let line = |y: usize| {
            let redraw = |c: char| {
                // Both halves of a line come from the same line of the original.
                let inked = |pixel: usize| c == '█' || c == ['▀', '▄'][pixel / scale % 2];
                match (inked(2 * y), inked(2 * y + 1)) {
                    _ if c.is_ascii() => c,
                    (true, false) => self.halves[0],
                    (false, true) => self.halves[1],
                    (true, true) => self.halves[2],
                    (false, false) => ' ',
                }
            };
            rows[y / scale].chars().flat_map(|c| std::iter::repeat_n(redraw(c), scale)).collect()
        };
        Picture { lines: (0..rows.len() * scale).map(line).collect() }
    }
}
