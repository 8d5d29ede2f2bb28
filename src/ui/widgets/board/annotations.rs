//! What the coach draws: lines, the cells where threats would land, and numbered ghost marks.

use ratatui::{
    layout::{Margin, Position as Point, Rect, Size},
    style::Style,
};

use super::{Board, geometry::middle, signs::LARGE_CELL_ROWS, surface::Surface};
use crate::{
    engine::{Annotations, Cell, Line, Mark},
    ui::{art::Sign, glyphs::GridLines, layout},
};

impl Board<'_> {
    /// Whether a free cell is taken up by a ghost or a target.
    pub(super) fn is_annotated(&self, cell: Cell) -> bool {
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

    /// Lines go first, so that they can tell marks from bare board.
    pub(super) fn draw_annotations(&self, surface: &mut Surface) {
        let (geometry, has_stones) = (surface.geometry, self.position.rules().has_stones());
        for &line in &self.annotations.lines {
            if has_stones || geometry.cell(line.from).height <= 2 {
                surface.highlight(line, has_stones);
            } else {
                surface.draw_dotted_line(line);
            }
        }
        for &cell in self.annotations.targets.iter().filter(|&&cell| self.is_target(cell)) {
            surface.draw_target(geometry.cell(cell));
        }
        // In the smallest cells, numbers of two digits would run into each other.
        let most = if geometry.cell(Cell::new(0, 0)).width > 3 { usize::MAX } else { 9 };
        for (index, &cell) in self.annotations.ghosts.iter().enumerate().take(most) {
            if !self.is_annotated(cell) {
                continue;
            }
            let (area, mark) =
                (geometry.cell(cell), Mark::at_ply(self.position.moves().len() + index));
            let (number, style) = (index + 1, surface.styles.ghosts[mark.index()]);
            if has_stones {
                area.inner(Margin::new(1, 0))
                    .positions()
                    .for_each(|at| surface.put(at, " ", style));
            }
            match area.width {
                5.. if !has_stones => surface.draw_badge(area, &format!("{number}.{mark}"), style),
                _ => surface.draw_label(area, &number.to_string(), style),
            }
        }
    }
}

impl Surface<'_> {
    /// For cells too small to draw between. Dots beside stones would pass for more stones.
    fn highlight(&mut self, line: Line, has_stones: bool) {
        for area in line.cells().map(|cell| self.geometry.cell(cell)).collect::<Vec<_>>() {
            if has_stones && self.theme.has_colour {
                self.buffer.set_style(area.inner(Margin::new(1, 0)), self.theme.highlight);
            } else {
                let sign = if has_stones { "~" } else { self.glyphs.line_dot };
                self.draw_brackets(area, [sign; 2], self.styles.hint);
            }
        }
    }

    /// It passes behind marks and words.
    fn draw_dotted_line(&mut self, line: Line) {
        let [from, to] = [line.from, line.to].map(|cell| middle(self.geometry.cell(cell)));
        let (across, down) =
            (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
        let dots = (across.abs() / 2).max(down.abs());
        for dot in 0..=dots {
            let along = |start: u16, length: i32| (i32::from(start) + length * dot / dots) as u16;
            let at = Point::new(along(from.x, across), along(from.y, down));
            let GridLines { across, down, crossing } = self.glyphs.light;
            if self
                .buffer
                .cell(at)
                .is_some_and(|it| [" ", across, down, crossing].contains(&it.symbol()))
            {
                self.put(at, self.glyphs.line_dot, self.styles.hint);
            }
        }
    }

    fn draw_target(&mut self, area: Rect) {
        match area.height {
            LARGE_CELL_ROWS.. => {
                self.draw_picture(area, &self.glyphs.art.sign(Sign::Target, 1), self.styles.hint)
            }
            3.. => self.draw_badge(area, "!", self.styles.hint.reversed()),
            _ => self.draw_badge(area, "!", self.styles.hint),
        }
    }

    /// `text` on a patch that grows with the cell.
    pub fn draw_badge(&mut self, area: Rect, text: &str, style: Style) {
        let size = Size::new(
            layout::width(text) + 2 * (1 + area.height / LARGE_CELL_ROWS),
            1 + 2 * (area.height / LARGE_CELL_ROWS),
        );
        layout::centre(area, size).positions().for_each(|at| self.put(at, " ", style));
        self.draw_label(area, text, style);
    }

    fn draw_label(&mut self, area: Rect, text: &str, style: Style) {
        let at = middle(area);
        self.draw_text(Point::new(at.x - layout::width(text) / 2, at.y), text, style);
    }
}
