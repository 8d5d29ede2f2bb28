//! The empty board: coordinates, and lines between the cells or through them.

use ratatui::{
    layout::{Position as Point, Rect},
    style::Style,
};

use super::{
    geometry::{Scale, middle},
    surface::Surface,
};
use crate::{
    engine::{self, Cell, Region, RegionState},
    widgets::glyphs::GridLines,
};

impl Surface<'_> {
    /// The column letters and row numbers, with the cursor's picked out.
    pub fn draw_coordinates(&mut self, cursor: Option<Cell>) {
        let Self { geometry, styles, .. } = *self;
        let style = |has_cursor| if has_cursor { styles.cursor } else { styles.label };
        for column in 0..geometry.board.columns {
            let cell = Cell::new(column, 0);
            let at = Point::new(middle(geometry.cell(cell)).x, geometry.letters_row());
            let has_cursor = cursor.map(Cell::column) == Some(column);
            self.draw_text(at, &cell.letter().to_string(), style(has_cursor));
        }
        // On a go board the numbers stand one column in, clear of its edge.
        let distance = if geometry.has_stones() { 2 } else { 3 };
        for row in 0..geometry.board.rows {
            let first_cell = geometry.cell(Cell::new(0, row));
            let at = Point::new(first_cell.x - distance, middle(first_cell).y);
            let has_cursor = cursor.map(Cell::row) == Some(row);
            self.draw_text(at, &format!("{:>2}", row + 1), style(has_cursor));
        }
    }

    pub fn draw_grid(&mut self, regions: &[Region]) {
        let Self { geometry, styles, glyphs, .. } = *self;
        let whole_board = (Cell::new(0, 0), geometry.board.last());
        if geometry.has_stones() {
            self.draw_go_board();
        } else if !regions.is_empty() {
            self.draw_lines(whole_board, Region::SIDE, glyphs.heavy, styles.grid);
            self.draw_playable_regions(regions);
        } else if geometry.scale != Scale::Dense {
            self.draw_lines(whole_board, 1, glyphs.light, styles.grid);
        }
    }

    /// Only the small boards to play in have lines. If there is just one, it is coloured too.
    fn draw_playable_regions(&mut self, regions: &[Region]) {
        let Self { geometry, theme, glyphs, .. } = *self;
        if let Some(area) = self.forced_region {
            self.buffer.set_style(area, theme.forced_region.surface);
        }
        if geometry.scale != Scale::Dense {
            for region in regions.iter().filter(|region| region.state == RegionState::Playable) {
                let corners = Region::corners(region.centre);
                self.draw_lines(corners, 1, glyphs.light, theme.playable_grid);
            }
        }
    }

    /// A line after every `step` cells, both ways, between two corner cells.
    fn draw_lines(&mut self, corners: (Cell, Cell), step: u8, lines: GridLines, style: Style) {
        let geometry = self.geometry;
        let area = geometry.span(corners);
        let (first, last) = corners;
        // Each line runs just before one of these columns or rows.
        let columns = (first.column() + step..=last.column()).step_by(step.into());
        let rows = (first.row() + step..=last.row()).step_by(step.into());
        let xs: Vec<_> = columns.map(|column| geometry.cell(Cell::new(column, 0)).x - 1).collect();
        for &x in &xs {
            self.fill(Rect { x, width: 1, ..area }, lines.down, style);
        }
        for row in rows {
            let y = geometry.cell(Cell::new(0, row)).y - 1;
            self.fill(Rect { y, height: 1, ..area }, lines.across, style);
            for &x in &xs {
                self.put((x, y), lines.crossing, style);
            }
        }
    }

    fn draw_go_board(&mut self) {
        let Self { geometry, styles, glyphs, .. } = *self;
        let board = geometry.board;
        let crossing = |cell| middle(geometry.cell(cell));
        let top_left = crossing(Cell::new(0, board.rows - 1));
        let bottom_right = crossing(Cell::new(board.columns - 1, 0));
        self.buffer.set_style(geometry.area(), styles.surface);

        // With an even number of rows to a stone, a line across falls between two rows of text. It
        // is then drawn as an underline, so that stones sit squarely on it.
        let stone_rows = geometry.cell_size().height;
        let is_underlined = stone_rows.is_multiple_of(2);
        // Small ASCII stones would be lost among hyphens.
        let is_small_ascii = stone_rows == 1 && !glyphs.has_blocks;
        let across = if is_underlined || is_small_ascii { " " } else { glyphs.light.across };
        let across_style = if is_underlined { styles.grid.underlined() } else { styles.grid };
        for row in 0..board.rows {
            let y = crossing(Cell::new(0, row)).y;
            let line = Rect::new(top_left.x, y, bottom_right.x - top_left.x + 1, 1);
            self.fill(line, across, across_style);
        }
        for column in 0..board.columns {
            let x = crossing(Cell::new(column, 0)).x;
            let line = Rect::new(x, top_left.y + 1, 1, bottom_right.y - top_left.y);
            self.fill(line, glyphs.light.down, styles.grid);
        }

        // Crossings and star points need a character that both lines pass through.
        if is_underlined {
            return;
        }
        for cell in board.cells() {
            let at = crossing(cell);
            let row = crossing_index(at.y, top_left.y, bottom_right.y);
            let column = crossing_index(at.x, top_left.x, bottom_right.x);
            if is_star_point(cell, board) {
                self.put(at, glyphs.light.crossing, styles.star_point);
            } else {
                self.put(at, glyphs.crossings[row][column], styles.grid);
            }
        }
    }
}

/// An index into `Glyphs::crossings`: 0 for the first line, 2 for the last and 1 for any between.
fn crossing_index(line: u16, first: u16, last: u16) -> usize {
    if line == first {
        0
    } else if line == last {
        2
    } else {
        1
    }
}

/// A go board has a star point near each corner and one in the centre. The longest sides have one
/// more, half way along.
fn is_star_point(cell: Cell, board: engine::Size) -> bool {
    const MEDIUM_SIDE: u8 = 13;
    const LONG_SIDE: u8 = 17;
    // The lines between a corner's point and the edge.
    let inset = if board.columns.min(board.rows) >= MEDIUM_SIDE { 3 } else { 2 };
    let is_centre = |line: u8, side: u8| 2 * line + 1 == side;
    let is_star_line = |line: u8, side: u8| {
        line == inset || line == side - 1 - inset || (side >= LONG_SIDE && is_centre(line, side))
    };
    let (column, row) = (cell.column(), cell.row());
    (is_star_line(column, board.columns) && is_star_line(row, board.rows))
        || (is_centre(column, board.columns) && is_centre(row, board.rows))
}
