//! What taken cells show: stones, or marks that may be fading, muted or in a winning line.

use ratatui::style::Style;

use super::{Board, surface::Surface};
use crate::{
    engine::{Cell, Mark, Region, RegionState},
    widgets::{lookup::ByMark, theme::BoardTheme},
};

impl Board<'_> {
    pub(super) fn draw_taken_cells(&self, surface: &mut Surface, regions: &[Region]) {
        let lines = self.ending.map(|ending| ending.lines).unwrap_or_default();
        let line_cells: Vec<Cell> = lines.iter().flat_map(|line| line.cells()).collect();
        if self.position.rules().has_stones() {
            self.draw_stones(surface, &line_cells);
        } else if regions.is_empty() {
            self.draw_marks(surface, &line_cells);
        } else {
            // In ultimate, a line is made of small boards and not of single marks.
            self.draw_marks(surface, &[]);
            self.draw_won_regions(surface, regions, &line_cells);
        }
    }

    fn draw_stones(&self, surface: &mut Surface, line_cells: &[Cell]) {
        // With no colour to tint the line in, stones of one character would hide it. Reversing a
        // larger stone would make it look like the opponent's.
        let reverses_line = !self.theme.has_colour && surface.geometry.cell_size().height == 1;
        for (cell, mark) in self.pieces() {
            let mut style = surface.styles.marks[mark];
            if reverses_line && line_cells.contains(&cell) {
                style = style.reversed();
            }
            surface.draw_stone(surface.geometry.cell(cell), mark, style);
        }
    }

    fn draw_marks(&self, surface: &mut Surface, line_cells: &[Cell]) {
        let Surface { geometry, styles, glyphs, .. } = *surface;
        let pictures = ByMark::from_fn(|mark| glyphs.art.mark(mark, geometry.cell_size()));
        let vanishes_next = self.position.vanishes_next();
        let vanishes_later = self.position.oldest(self.position.to_move().other());
        for (cell, mark) in self.pieces() {
            let area = geometry.cell(cell);
            let picture = pictures[mark].as_ref();
            let is_in_line = line_cells.contains(&cell);
            let mut style = self.mark_style(mark, is_in_line, surface.styles_at(area));
            // Small marks leave little of the line in view, so their cells are coloured too.
            if is_in_line && area.height == 1 {
                style = style.reversed();
            }
            // Only the mark that goes first loses its colour.
            if vanishes_next == Some(cell) {
                let muted = styles.faint_marks[mark];
                surface.draw_fading_mark(area, mark, picture, glyphs.vanishes_next, muted);
            } else if vanishes_later == Some(cell) {
                surface.draw_fading_mark(area, mark, picture, glyphs.vanishes_later, style);
            } else {
                surface.draw_mark(area, mark, picture, style);
            }
        }
    }

    /// A small board that is won shows one large mark in place of its cells.
    fn draw_won_regions(&self, surface: &mut Surface, regions: &[Region], line_cells: &[Cell]) {
        let Surface { geometry, styles, glyphs, .. } = *surface;
        for region in regions {
            let RegionState::Won(mark) = region.state else { continue };
            let area = geometry.region(region.centre);
            let picture = glyphs.art.mark(mark, area.as_size());
            let style = self.mark_style(mark, line_cells.contains(&region.centre), styles);
            surface.clear(area);
            surface.draw_mark(area, mark, picture.as_ref(), style);
        }
    }

    fn pieces(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.position.cells().filter_map(|cell| Some((cell, self.position.mark_at(cell)?)))
    }

    fn mark_style(&self, mark: Mark, is_in_line: bool, styles: &BoardTheme) -> Style {
        if is_in_line {
            self.line_style(mark)
        } else if self.ending.is_some() {
            styles.faint_marks[mark]
        } else {
            styles.marks[mark]
        }
    }
}
