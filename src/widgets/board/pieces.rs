//! Marks and stones, at every size of cell.

use ratatui::{
    layout::Rect,
    style::{Modifier, Style},
    widgets::{Block, Widget},
};

use super::{
    geometry::{middle, stone_area},
    surface::Surface,
};
use crate::{
    engine::Mark,
    widgets::{
        art::Picture,
        glyphs::{FADING_MARK_LETTERS, MARK_LETTERS},
    },
};

/// A character filled from the bottom, by the number of eighths that are filled.
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// A disc is measured in eighths of a row, and a column is half as wide as a row is tall.
const EIGHTHS_PER_ROW: i32 = 8;
const EIGHTHS_PER_COLUMN: f32 = 4.0;

impl Surface<'_> {
    /// `picture` is the mark at this size, if there is room for one.
    pub fn draw_mark(&mut self, area: Rect, mark: Mark, picture: Option<&Picture>, style: Style) {
        match picture {
            Some(picture) => self.draw_picture(area, picture, style),
            None => self.put(middle(area), MARK_LETTERS[mark], style.bold()),
        }
    }

    /// A mark that will soon vanish: its picture drawn in `shade`, or else a small letter.
    pub fn draw_fading_mark(
        &mut self,
        area: Rect,
        mark: Mark,
        picture: Option<&Picture>,
        shade: &str,
        style: Style,
    ) {
        match picture {
            // Without its half blocks, a picture of two rows would lose its shape.
            Some(picture) if picture.lines.len() > 2 => {
                self.draw_picture(area, &picture.drawn_in(shade), style)
            }
            _ => self.put(middle(area), FADING_MARK_LETTERS[mark], style),
        }
    }

    pub fn draw_stone(&mut self, cell: Rect, mark: Mark, style: Style) {
        let symbol = self.theme.stone(mark);
        // The stone must not inherit the underline or the dimming of the grid under it.
        let style = Style::new().remove_modifier(Modifier::all()).patch(style);
        let area = stone_area(cell);
        if area.height == 1 {
            self.put(middle(area), symbol, style);
        } else if !self.glyphs.has_blocks {
            self.draw_label(area, &format!("({symbol})"), style);
        } else if symbol == self.glyphs.filled_stone {
            self.draw_disc(area, style);
        } else {
            self.fill(area, " ", style);
            Block::bordered().border_set(self.glyphs.border).render(area, self.buffer);
        }
    }

    /// A filled circle as wide as `area`. The smallest is `▄▆▄` over its mirror image.
    fn draw_disc(&mut self, area: Rect, style: Style) {
        let radius = f32::from(area.width) / 2.0;
        for at in area.positions() {
            let columns = f32::from(at.x.abs_diff(middle(area).x));
            // How far the disc reaches above and below its centre, in this column.
            let reach = (EIGHTHS_PER_COLUMN * (radius * radius - columns * columns).sqrt()) as i32;
            let row_middle = EIGHTHS_PER_ROW * i32::from(at.y - area.y) + EIGHTHS_PER_ROW / 2;
            let below_centre = row_middle - EIGHTHS_PER_ROW * i32::from(area.height) / 2;
            let filled =
                (reach + EIGHTHS_PER_ROW / 2 - below_centre.abs()).clamp(0, EIGHTHS_PER_ROW);
            if filled == 0 {
                continue;
            }
            if below_centre > 0 && filled < EIGHTHS_PER_ROW {
                // Blocks fill from the bottom, so the lower edge draws the empty part, reversed.
                self.put(at, EIGHTHS[(EIGHTHS_PER_ROW - filled) as usize], style.reversed());
            } else {
                self.put(at, EIGHTHS[filled as usize], style);
            }
        }
    }
}
