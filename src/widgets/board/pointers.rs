//! What points at a cell: the cursor, the last move and the coach's star. Each grows with the cell.

use ratatui::layout::{Rect, Size};

use super::{
    geometry::{centred_in, middle},
    surface::Surface,
};
use crate::{
    engine::Mark,
    widgets::glyphs::{Brackets, Corners},
};

/// In a cell of this many rows, the coach's signs are pictures.
pub const LARGE_CELL_ROWS: u16 = 9;

impl Surface<'_> {
    pub fn draw_last_move(&mut self, area: Rect, mark: Mark) {
        let glyphs = self.glyphs;
        let style = self.styles_at(area).last_move[mark].not_underlined();
        if area.height == 1 {
            self.draw_brackets(area, Brackets { left: "(", right: ")" }, style);
        } else if self.geometry.has_stones() {
            let sides = Brackets { left: glyphs.light.down, right: glyphs.light.down };
            for row in area.rows() {
                self.draw_brackets(row, sides, style);
            }
            self.draw_corners(area, glyphs.round, style);
        } else {
            // A mark may leave only two columns free, so the arrows grow in number and not in size.
            let rows = if area.height < LARGE_CELL_ROWS { 1 } else { 3 };
            for row in centred_in(area, Size::new(area.width, rows)).rows() {
                self.draw_brackets(row, glyphs.last_move, style);
            }
        }
    }

    /// In a larger cell of a grid, the star shares the cell with words: see `free_cells.rs`.
    pub fn draw_star(&mut self, area: Rect) {
        let style = self.styles_at(area).hint;
        if self.geometry.has_stones() || area.height == 1 {
            self.put(middle(area), self.glyphs.star, style);
        } else if area.height <= 3 {
            self.draw_badge(area, self.glyphs.star, style.reversed());
        }
    }

    pub fn draw_cursor(&mut self, area: Rect) {
        let style = self.styles_at(area).cursor.not_underlined();
        if area.height == 1 {
            self.draw_brackets(area, Brackets { left: "[", right: "]" }, style);
            self.buffer.set_style(area, self.styles.cursor_fill);
            return;
        }
        self.draw_corners(area, self.glyphs.cursor, style);
        // The corners grow arms with the cell. Each smaller rectangle adds a character to each arm.
        let arm_columns = area.height / 4;
        let arm_rows = area.height / 9;
        let lines = if self.glyphs.has_blocks { self.glyphs.heavy } else { self.glyphs.light };
        for step in 1..=arm_columns {
            let narrower = Rect { x: area.x + step, width: area.width - 2 * step, ..area };
            self.draw_corners(narrower, Corners::all(lines.across), style);
        }
        for step in 1..=arm_rows {
            let shorter = Rect { y: area.y + step, height: area.height - 2 * step, ..area };
            self.draw_corners(shorter, Corners::all(lines.down), style);
        }
    }
}
