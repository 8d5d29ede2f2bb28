//! What points at a cell: the cursor, the last move and the coach's star. Each grows with the cell.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};

use super::{
    geometry::{Scale, middle},
    surface::Surface,
};
use crate::{engine::Mark, ui::art::Sign};

/// From this many rows, a cell's signs are pictures.
pub const LARGE_CELL_ROWS: u16 = 9;

impl Surface<'_> {
    pub fn draw_last_move(&mut self, area: Rect, mark: Mark) {
        let (style, art) = (self.styles.last_move[mark.index()].not_underlined(), self.glyphs.art);
        match (area.height, self.geometry.scale) {
            (1, _) => self.draw_brackets(area, ["(", ")"], style),
            (_, Scale::Stones { .. }) => {
                area.rows()
                    .for_each(|row| self.draw_brackets(row, [self.glyphs.light.down; 2], style));
                self.draw_corners(area, self.glyphs.round, style);
            }
            (..LARGE_CELL_ROWS, _) => self.draw_brackets(area, self.glyphs.last_move, style),
            _ => {
                self.draw_picture(Rect { width: 2, ..area }, &art.sign(Sign::PointRight, 1), style);
                self.draw_picture(
                    Rect { x: area.right() - 2, width: 2, ..area },
                    &art.sign(Sign::PointLeft, 1),
                    style,
                );
            }
        }
    }

    /// One star in a small cell, and in a middling one a star above and below whatever it says.
    /// A large cell's star is part of its contents.
    pub fn draw_star(&mut self, area: Rect) {
        let (at, reach) = (middle(area), area.height / 4);
        if matches!(self.geometry.scale, Scale::Stones { rows: 2.., .. }) {
            // A lone star would be lost among stones of this size.
            let style = self.styles.hint.reversed();
            area.inner(Margin::new(1, 0)).positions().for_each(|at| self.put(at, " ", style));
            self.put(at, self.glyphs.star, style);
        } else if area.height < LARGE_CELL_ROWS {
            for y in [at.y - reach, at.y + reach] {
                self.put((at.x, y), self.glyphs.star, self.styles.hint);
            }
        }
    }

    pub fn draw_cursor(&mut self, area: Rect, style: Style) {
        let style = style.not_underlined();
        if area.height == 1 {
            self.draw_brackets(area, ["[", "]"], style);
            return self.buffer.set_style(area, self.styles.cursor_fill);
        }
        self.draw_corners(area, self.glyphs.cursor, style);
        // A large cell has room for arms on the corners; in a small one they would touch the mark.
        let arms = if self.glyphs.has_blocks { self.glyphs.heavy } else { self.glyphs.light };
        for step in 1..=area.height / 4 {
            let inset = Rect { x: area.x + step, width: area.width - 2 * step, ..area };
            self.draw_corners(inset, [arms.across; 4], style);
        }
        for step in 1..=area.height / LARGE_CELL_ROWS {
            let inset = Rect { y: area.y + step, height: area.height - 2 * step, ..area };
            self.draw_corners(inset, [arms.down; 4], style);
        }
    }
}
