//! The empty board: coordinates, and lines between the cells or through them.

use ratatui::{layout::Position as Point, style::Style};

use super::{
    geometry::{Scale, middle},
    surface::Surface,
};
use crate::{
    engine::{Cell, Region, RegionState},
    ui::glyphs::GridLines,
};

impl Surface<'_> {
    /// The column letters and row numbers, with the cursor's picked out.
    pub fn draw_coordinates(&mut self, cursor: Option<Cell>) {
        let (styles, geometry) = (self.styles, self.geometry);
        let style = |is_cursors| if is_cursors { styles.cursor } else { styles.label };
        for column in 0..geometry.board.columns {
            let cell = Cell::new(column, 0);
            let at = Point::new(middle(geometry.cell(cell)).x, geometry.letters_row());
            self.draw_text(
                at,
                &cell.letter().to_string(),
                style(cursor.map(Cell::column) == Some(column)),
            );
        }
        for row in 0..geometry.board.rows {
            let area = geometry.cell(Cell::new(0, row));
            // On wood, a number stands clear of the board's edge.
            let indent = if matches!(geometry.scale, Scale::Stones { .. }) { 2 } else { 3 };
            let at = Point::new(area.x - indent, middle(area).y);
            self.draw_text(
                at,
                &format!("{:>2}", row + 1),
                style(cursor.map(Cell::row) == Some(row)),
            );
        }
    }

    pub fn draw_grid(&mut self, regions: &[Region]) {
        let (geometry, glyphs) = (self.geometry, self.glyphs);
        let whole = (Cell::new(0, 0), geometry.board.last());
        match (geometry.scale, regions) {
            (Scale::Stones { .. }, _) => self.draw_go_board(),
            (Scale::Grid(_), []) => self.draw_lines(whole, 1, glyphs.light, self.styles.grid),
            (Scale::Dense, []) => {}
            _ => self.draw_lines(whole, Region::SIDE, glyphs.heavy, self.styles.grid),
        }
        // Only the small boards to play in have lines, and only a single one is filled.
        let playable =
            Vec::from_iter(regions.iter().filter(|it| it.state == RegionState::Playable));
        if let [only] = playable[..] {
            self.buffer.set_style(geometry.region(only.centre), self.theme.playable);
        }
        for region in playable.iter().filter(|_| geometry.scale != Scale::Dense) {
            self.draw_lines(
                Region::corners(region.centre),
                1,
                glyphs.light,
                self.theme.playable_grid,
            );
        }
    }

    /// The lines between every `every` cells, from one corner cell to the other.
    fn draw_lines(
        &mut self,
        (first, last): (Cell, Cell),
        every: u8,
        lines: GridLines,
        style: Style,
    ) {
        let (geometry, area) = (self.geometry, self.geometry.span((first, last)));
        let gaps = |from: u8, to: u8| (from + every..=to).step_by(every.into());
        let xs = Vec::from_iter(
            gaps(first.column(), last.column()).map(|n| geometry.cell(Cell::new(n, 0)).x - 1),
        );
        for &x in &xs {
            (area.y..area.bottom()).for_each(|y| self.put((x, y), lines.down, style));
        }
        for y in gaps(first.row(), last.row()).map(|n| geometry.cell(Cell::new(0, n)).y - 1) {
            (area.x..area.right()).for_each(|x| self.put((x, y), lines.across, style));
            xs.iter().for_each(|&x| self.put((x, y), lines.crossing, style));
        }
    }

    /// With an even number of rows to a stone, a line across falls between two rows of text. It is
    /// then drawn as an underline, so that stones sit squarely on it.
    fn draw_go_board(&mut self) {
        let (geometry, glyphs, styles) = (self.geometry, self.glyphs, self.styles);
        let (board, rows) = (geometry.board, geometry.cell(Cell::new(0, 0)).height);
        let is_between = rows.is_multiple_of(2);
        let top_left = middle(geometry.cell(Cell::new(0, board.rows - 1)));
        let bottom_right = middle(geometry.cell(Cell::new(board.columns - 1, 0)));
        self.buffer.set_style(geometry.area(), styles.surface);
        for row in 0..board.rows {
            let y = middle(geometry.cell(Cell::new(0, row))).y;
            let (line, style) = match rows {
                _ if is_between => (" ", styles.grid.underlined()),
                // Small ASCII stones would be lost among hyphens.
                1 if !glyphs.has_blocks => (" ", styles.grid),
                _ => (glyphs.light.across, styles.grid),
            };
            (top_left.x..=bottom_right.x).for_each(|x| self.put((x, y), line, style));
        }
        for column in 0..board.columns {
            let x = middle(geometry.cell(Cell::new(column, 0))).x;
            (top_left.y + 1..=bottom_right.y)
                .for_each(|y| self.put((x, y), glyphs.light.down, styles.grid));
        }
        let place = |n: u16, first, last| usize::from(n != first) + usize::from(n == last);
        for cell in board.cells() {
            let at = middle(geometry.cell(cell));
            match (is_star_point(cell, board), is_between) {
                (true, true) => {
                    self.put(at, glyphs.split_star_point[0], styles.star_point);
                    self.put((at.x, at.y + 1), glyphs.split_star_point[1], styles.star_point);
                }
                (true, false) => self.put(at, glyphs.star_point, styles.star_point),
                (false, true) => {}
                (false, false) => {
                    let row = glyphs.crossings[place(at.y, top_left.y, bottom_right.y)];
                    self.put(at, row[place(at.x, top_left.x, bottom_right.x)], styles.grid);
                }
            }
        }
    }
}

/// Four near the corners and one in the centre; on the longest sides, one more half way along.
fn is_star_point(cell: Cell, board: crate::engine::Size) -> bool {
    let inset = if board.columns.min(board.rows) >= 13 { 3 } else { 2 };
    let is_centre = |n: u8, side: u8| 2 * n + 1 == side;
    let is_outer =
        |n: u8, side: u8| n == inset || n == side - 1 - inset || (side >= 17 && is_centre(n, side));
    (is_outer(cell.column(), board.columns) && is_outer(cell.row(), board.rows))
        || (is_centre(cell.column(), board.columns) && is_centre(cell.row(), board.rows))
}
