//! What the coach draws: lines, targets (the cells where threats would be carried out) and ghosts
//! (the numbered moves that it expects).

use ratatui::{
    layout::{Position as Point, Rect, Size},
    style::Style,
};

use super::{
    Board,
    geometry::{middle, offset, stone_area},
    pointers::LARGE_CELL_ROWS,
    surface::Surface,
};
use crate::{
    engine::{Annotations, Cell, Line, Mark},
    ui::{
        art::Sign,
        glyphs::{Brackets, GridLines},
        layout,
    },
};

impl Board<'_> {
    pub(super) fn shows_ghost_or_target(&self, cell: Cell) -> bool {
        let Annotations { ghosts, starred, .. } = &self.annotations;
        // The move to play keeps its star, and the numbers go on from 2.
        let is_starred_first = ghosts.first() == Some(&cell) && starred.contains(&cell);
        (ghosts.contains(&cell) && !is_starred_first) || self.is_target(cell)
    }

    fn is_target(&self, cell: Cell) -> bool {
        let Annotations { targets, starred, ghosts, .. } = &self.annotations;
        let is_covered = starred.contains(&cell) || ghosts.contains(&cell);
        targets.contains(&cell) && !is_covered && self.position.mark_at(cell).is_none()
    }

    /// Lines are drawn first, because they go only where the board is still bare.
    pub(super) fn draw_annotations(&self, surface: &mut Surface) {
        let geometry = surface.geometry;
        let has_stones = self.position.rules().has_stones();
        for &line in &self.annotations.lines {
            // Small cells leave no room for dots, and dots beside stones would pass for stones.
            if has_stones && self.theme.has_colour {
                surface.tint(line, 1.0, self.theme.highlight);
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
        // In the smallest cells, numbers of two digits would run into each other.
        let max_ghosts = if geometry.cell_size().width > 3 { usize::MAX } else { 9 };
        for (index, &cell) in self.annotations.ghosts.iter().enumerate().take(max_ghosts) {
            if self.shows_ghost_or_target(cell) {
                self.draw_ghost(surface, geometry.cell(cell), index);
            }
        }
    }

    fn draw_ghost(&self, surface: &mut Surface, area: Rect, index: usize) {
        let number = index + 1;
        let mark = Mark::at_ply(self.position.moves().len() + index);
        let style = surface.styles.ghosts[mark];
        if self.position.rules().has_stones() {
            surface.fill(stone_area(area), " ", style);
            surface.draw_label(area, &number.to_string(), style);
        } else if area.width >= 5 {
            surface.draw_badge(area, &format!("{number}.{mark}"), style);
        } else {
            surface.draw_label(area, &number.to_string(), style);
        }
    }
}

impl Surface<'_> {
    /// Puts `sign` on either side of each cell of `line`.
    fn bracket_cells(&mut self, line: Line, sign: &'static str) {
        for cell in line.cells() {
            let area = self.geometry.cell(cell);
            self.draw_brackets(area, Brackets { left: sign, right: sign }, self.styles.hint);
        }
    }

    /// The line passes behind marks and words.
    fn draw_dotted_line(&mut self, line: Line) {
        let GridLines { across, down, crossing } = self.glyphs.light;
        let bare_board = [" ", across, down, crossing];
        let from = middle(self.geometry.cell(line.from));
        let to = middle(self.geometry.cell(line.to));
        let (columns, rows) = offset(from, to);
        // A dot in every row, or in every second column, which looks as far apart.
        let steps = (columns.abs() / 2).max(rows.abs());
        for step in 0..=steps {
            let along = |start: u16, length: i32| (i32::from(start) + length * step / steps) as u16;
            let at = Point::new(along(from.x, columns), along(from.y, rows));
            if self.has_any(at, &bare_board) {
                self.put(at, self.glyphs.line_dot, self.styles.hint);
            }
        }
    }

    fn draw_target(&mut self, area: Rect) {
        let style = self.styles.hint;
        match area.height {
            LARGE_CELL_ROWS.. => {
                self.draw_picture(area, &self.glyphs.art.sign(Sign::Target, 1), style)
            }
            3.. => self.draw_badge(area, "!", style.reversed()),
            _ => self.draw_badge(area, "!", style),
        }
    }

    /// `text` on a patch of colour that grows with the cell.
    pub fn draw_badge(&mut self, area: Rect, text: &str, style: Style) {
        let padding = area.height / LARGE_CELL_ROWS;
        let size = Size::new(layout::width(text) + 2 * (1 + padding), 1 + 2 * padding);
        self.fill(layout::centre(area, size), " ", style);
        self.draw_label(area, text, style);
    }

    /// `text` in the middle of `area`.
    fn draw_label(&mut self, area: Rect, text: &str, style: Style) {
        let centre = middle(area);
        self.draw_text(Point::new(centre.x - layout::width(text) / 2, centre.y), text, style);
    }
}
