//! What taken cells show: their marks or stones, faded, stepped back or in a winning line.

use ratatui::layout::Rect;

use super::{Board, geometry::middle, surface::Surface};
use crate::engine::{Cell, Mark, Region, RegionState};

impl Board<'_> {
    pub(super) fn draw_taken_cells(&self, surface: &mut Surface, regions: &[Region]) {
        let (position, geometry, styles, glyphs) =
            (self.position, surface.geometry, surface.styles, surface.glyphs);
        let has_stones = position.rules().has_stones();
        let in_lines = Vec::from_iter(
            self.ending.iter().flat_map(|it| it.lines).flat_map(|line| line.cells()),
        );
        let style_of = |mark: Mark, is_in_line: bool| match self.ending {
            Some(_) if !is_in_line => styles.muted[mark.index()],
            Some(_) if !has_stones => self.line_style(mark),
            _ => styles.marks[mark.index()],
        };
        let pictures = |area: Rect| Mark::BOTH.map(|mark| glyphs.art.mark(mark, area.as_size()));
        let small = pictures(geometry.cell(Cell::new(0, 0)));
        let filled = position.playable_regions();
        let (next_to_go, then) = (position.fading(), position.oldest(position.to_move().other()));
        let pieces = position.cells().filter_map(|cell| Some((cell, position.mark_at(cell)?)));
        for (cell, mark) in pieces {
            let (area, is_in_line) =
                (geometry.cell(cell), regions.is_empty() && in_lines.contains(&cell));
            let (mut style, picture) = (style_of(mark, is_in_line), small[mark.index()].as_ref());
            if matches!(filled[..], [centre] if centre.distance(cell) <= 1) {
                style = self.theme.playable_marks[mark.index()];
            }
            // Small pieces leave little of the line in view, so their cells are filled too.
            if is_in_line
                && (area.height == 1 || (has_stones && area.height == 2 && self.theme.has_colour))
            {
                let line = self.line_style(mark);
                style = match line.fg {
                    Some(colour) if has_stones => style.bg(colour),
                    _ => style.reversed(),
                };
            }
            if has_stones {
                surface.draw_stone(
                    area,
                    mark,
                    &self.theme.piece(mark, position.rules()).content,
                    style,
                );
            } else if next_to_go == Some(cell) {
                let (ink, style) = (glyphs.fading[0], styles.muted[mark.index()]);
                surface.draw_mark(area, mark, picture, Some(ink), style);
            } else {
                let ink = (then == Some(cell)).then_some(glyphs.fading[1]);
                surface.draw_mark(area, mark, picture, ink, style);
            }
        }
        for region in regions {
            let RegionState::Won(mark) = region.state else { continue };
            let (area, style) =
                (geometry.region(region.centre), style_of(mark, in_lines.contains(&region.centre)));
            surface.clear(area);
            surface.draw_mark(area, mark, pictures(area)[mark.index()].as_ref(), None, style);
            // The move that took the small board is marked while it is the last.
            if let Some(last) =
                position.last_move().filter(|&last| region.contains(last) && self.ending.is_none())
            {
                let at = middle(geometry.cell(last));
                surface.put(at, glyphs.dots[1], styles.cursor);
            }
        }
    }
}
