//! What the coach draws: lines, targets (the cells where threats would be carried out) and ghosts
//! (the numbered moves that it expects).

use ratatui::{
    layout::{Position as Point, Rect},
    style::Style,
};

use super::{
    Board,
    geometry::{centred_in, middle, offset, stone_area},
    pointers::LARGE_CELL_ROWS,
    surface::Surface,
};
use crate::{
    coach::facts::annotations::Annotations,
    engine::{Cell, Line, Mark},
    widgets::{
        art::Sign,
        glyphs::{Brackets, GridLines, MARK_LETTERS},
    },
};

impl Board<'_> {
    pub(super) fn shows_ghost_or_target(&self, cell: Cell) -> bool {
        self.is_ghost(cell) || self.is_target(cell)
    }

    /// A line that begins with the move to play has a star there, and numbers from 2.
    fn is_ghost(&self, cell: Cell) -> bool {
        self.annotations.ghosts.contains(&cell) && !self.annotations.starred.contains(&cell)
    }

    fn is_target(&self, cell: Cell) -> bool {
        let Annotations { targets, starred, ghosts, .. } = &self.annotations;
        let is_covered = starred.contains(&cell) || ghosts.contains(&cell);
        targets.contains(&cell) && !is_covered && self.position.mark_at(cell).is_none()
    }

    /// Lines are drawn first, because they go only where the board is still bare.
    pub(super) fn draw_lines_and_targets(&self, surface: &mut Surface) {
        let geometry = surface.geometry;
        let has_stones = geometry.has_stones();
        for &line in &self.annotations.lines {
            // Small cells leave no room for dots, and dots beside stones would pass for stones.
            if has_stones && self.theme.has_colour {
                for cell in line.cells() {
                    // A small stone would hide a tint that was no wider than itself.
                    let area = geometry.cell(cell);
                    let behind = if area.height == 1 { area } else { stone_area(area) };
                    surface.buffer.set_style(behind, self.theme.highlight);
                }
            } else if has_stones {
                surface.bracket_cells(line, "~");
            } else if geometry.cell_size().height <= 2 {
                surface.bracket_cells(line, surface.glyphs.line_dot);
            } else {
                surface.draw_dotted_line(line);
            }
        }
        for &cell in &self.annotations.targets {
            if self.is_target(cell) {
                surface.draw_target(geometry.cell(cell));
            }
        }
    }

    pub(super) fn draw_ghosts(&self, surface: &mut Surface) {
        for (index, &cell) in self.annotations.ghosts.iter().enumerate() {
            let mark = Mark::at_ply(self.position.moves().len() + index);
            if self.is_ghost(cell) {
                surface.draw_ghost(surface.geometry.cell(cell), mark, index + 1);
            }
        }
    }
}

impl Surface<'_> {
    /// Puts `sign` on either side of each cell of `line`.
    fn bracket_cells(&mut self, line: Line, sign: &'static str) {
        for cell in line.cells() {
            let area = self.geometry.cell(cell);
            let style = self.styles_at(area).hint;
            self.draw_brackets(area, Brackets { left: sign, right: sign }, style);
        }
    }

    /// The line passes behind marks and words.
    fn draw_dotted_line(&mut self, line: Line) {
        let GridLines { across, down, crossing } = self.glyphs.light;
        let bare_board = [" ", across, down, crossing];
        let style = self.styles_at(self.geometry.cell(line.from)).hint;
        let from = middle(self.geometry.cell(line.from));
        let to = middle(self.geometry.cell(line.to));
        let (columns, rows) = offset(from, to);
        // A dot in every row, or in every second column, which looks as far apart.
        let steps = (columns.abs() / 2).max(rows.abs());
        for step in 0..=steps {
            let along = |start: u16, length: i32| (i32::from(start) + length * step / steps) as u16;
            let at = Point::new(along(from.x, columns), along(from.y, rows));
            if self.has_any(at, &bare_board) {
                self.put(at, self.glyphs.line_dot, style);
            }
        }
    }

    /// An expected move must look lighter than any real one. It is a small mark with its number
    /// beside it or, among stones and in the smallest cells, a bare number.
    fn draw_ghost(&mut self, area: Rect, mark: Mark, number: usize) {
        let style = self.styles_at(area).faint_marks[mark];
        let text = number.to_string();
        if area.height == 1 {
            self.draw_label(area, &text, style);
        } else if self.geometry.has_stones() {
            self.draw_label(area, &text, style.bold());
        } else if area.height > 3
            && let Some(picture) = self.glyphs.art.small_mark(mark, area.as_size())
        {
            let mark_area = centred_in(area, picture.size());
            self.draw_picture(area, &picture, style);
            self.put((mark_area.right() + 1, mark_area.bottom() - 1), &text, style);
        } else {
            self.draw_label(area, &format!("{} {text}", MARK_LETTERS[mark]), style);
        }
    }

    /// It has no badge, so that it is never taken for the move to play.
    fn draw_target(&mut self, area: Rect) {
        let style = self.styles_at(area).hint;
        if self.geometry.has_stones() || area.height < LARGE_CELL_ROWS {
            self.draw_label(area, "!", style);
        } else {
            self.draw_picture(area, &self.glyphs.art.sign(Sign::Target), style);
        }
    }

    /// `symbol` on a small patch of colour.
    pub fn draw_badge(&mut self, area: Rect, symbol: &str, style: Style) {
        self.draw_label(area, &format!(" {symbol} "), style);
    }
}
