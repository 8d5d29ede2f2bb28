//! The logo and the large marks, compiled in from `assets/`.

use ratatui::layout::Size;

use super::layout::width;
use crate::engine::Mark;

pub struct Art {
    logo: &'static str,
    /// For X and for O: one picture of each size, smallest first, with a blank line between.
    marks: [&'static str; 2],
}

pub static BLOCKS: Art = Art {
    logo: include_str!("../../assets/logo.txt"),
    marks: [include_str!("../../assets/x.txt"), include_str!("../../assets/o.txt")],
};

pub static LETTERS: Art = Art {
    logo: include_str!("../../assets/logo-ascii.txt"),
    marks: [include_str!("../../assets/x-ascii.txt"), include_str!("../../assets/o-ascii.txt")],
};

#[derive(Clone, Copy)]
pub struct Picture {
    pub text: &'static str,
    pub size: Size,
}

impl Picture {
    fn new(text: &'static str) -> Self {
        let widest = text.lines().map(width).max().unwrap_or(0);
        Self { text, size: Size::new(widest, text.lines().count() as u16) }
    }
}

impl Art {
    pub fn logo(&self) -> Picture {
        Picture::new(self.logo)
    }

    /// The largest mark that leaves a margin in `room`, or failing that just a column each side.
    pub fn mark(&self, mark: Mark, room: Size) -> Option<Picture> {
        let largest = |columns: u16, rows: u16| {
            let mut pictures = self.marks[mark.index()].rsplit("\n\n").map(Picture::new);
            pictures.find(|p| {
                p.size.width + columns <= room.width && p.size.height + rows <= room.height
            })
        };
        largest(4, 2).or_else(|| largest(2, 0))
    }
}
