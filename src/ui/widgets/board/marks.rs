//! How each thing on a board looks, at every size of cell.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
};

use super::Geometry;
use crate::{
    engine::{self, Cell, Mark},
    ui::{
        layout,
        theme::{GridLines, Theme},
    },
};

pub struct Surface<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub geometry: Geometry,
}

/// The middle of `area`, or just left of and above it.
fn middle(area: Rect) -> (u16, u16) {
    (area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2)
}

impl Surface<'_> {
    /// What falls outside the window is dropped.
    fn put(&mut self, (x, y): (u16, u16), text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    pub fn centred(&mut self, area: Rect, lines: &[String], style: Style) {
        let widest = lines.iter().map(|line| layout::width(line)).max().unwrap_or(0);
        let block = layout::centre(area, Size::new(widest, lines.len() as u16));
        (block.y..).zip(lines).for_each(|(y, line)| self.put((block.x, y), line, style));
    }

    /// The column letters and row numbers, with the cursor's picked out.
    pub fn coordinates(&mut self, size: engine::Size, cursor: Option<Cell>) {
        let theme = self.theme;
        let style = |is_cursors| if is_cursors { theme.cursor } else { theme.faint };
        for column in 0..size.columns {
            let (cell, is_cursors) =
                (Cell::new(column, 0), cursor.map(Cell::column) == Some(column));
            let area = self.geometry.cell(cell);
            self.put((middle(area).0, area.y - 1), &cell.letter().to_string(), style(is_cursors));
        }
        for row in 0..size.rows {
            let (area, is_cursors) =
                (self.geometry.cell(Cell::new(0, row)), cursor.map(Cell::row) == Some(row));
            self.put((area.x - 3, middle(area).1), &format!("{:>2}", row + 1), style(is_cursors));
        }
    }

    /// The lines between every `every` cells, from one corner cell to the other.
    pub fn rule(&mut self, (first, last): (Cell, Cell), every: u8, rule: GridLines, style: Style) {
        let geometry = self.geometry;
        let gaps = |from: u8, to: u8| (from + every..=to).step_by(every.into());
        let xs: Vec<u16> = gaps(first.column(), last.column())
            .map(|c| geometry.cell(Cell::new(c, 0)).x - 1)
            .collect();
        let ys: Vec<u16> =
            gaps(first.row(), last.row()).map(|r| geometry.cell(Cell::new(0, r)).y - 1).collect();
        for point in geometry.span((first, last)).positions() {
            let piece = match (xs.contains(&point.x), ys.contains(&point.y)) {
                (true, true) => rule.crossing,
                (true, false) => rule.down,
                (false, true) => rule.across,
                (false, false) => continue,
            };
            self.put(point.into(), piece, style);
        }
    }

    fn picture(&self, area: Rect, mark: Mark) -> Option<Vec<String>> {
        let picture = self.theme.glyphs.art.mark(mark, area.as_size())?;
        Some(picture.text.lines().map(String::from).collect())
    }

    pub fn mark(&mut self, area: Rect, mark: Mark) {
        let style = self.theme.mark(mark);
        match self.picture(area, mark) {
            Some(lines) => self.centred(area, &lines, style),
            None => self.centred(area, &[mark.to_string()], style.bold()),
        }
    }

    pub fn fading_mark(&mut self, area: Rect, mark: Mark) {
        let ink = self.theme.glyphs.fading;
        let lines = match self.picture(area, mark) {
            Some(lines) => lines.iter().map(|line| line.replace(|c| c != ' ', ink)).collect(),
            None => vec![mark.to_string().to_lowercase()],
        };
        self.centred(area, &lines, self.theme.mark(mark));
    }

    fn flank(&mut self, area: Rect, [left, right]: [&str; 2], style: Style) {
        self.put((area.x, middle(area).1), left, style);
        self.put((area.right() - 1, middle(area).1), right, style);
    }

    pub fn last_move(&mut self, area: Rect, mark: Mark) {
        let sides = if area.height == 1 { ["(", ")"] } else { self.theme.glyphs.last_move };
        self.flank(area, sides, self.theme.mark(mark).bold());
    }

    pub fn deciding(&mut self, area: Rect, mark: Mark) {
        let (glyphs, style) = (self.theme.glyphs, self.theme.mark(mark).not_dim());
        // A mark that fills its cell from top to bottom would lose its shape if reversed.
        if (2..=3).contains(&area.height) {
            area.rows()
                .for_each(|row| self.flank(row, [glyphs.deciding_bar; 2], Style::reset().bold()));
        } else {
            self.flank(area, [glyphs.deciding; 2], style);
            self.buffer.set_style(area, style.reversed());
        }
    }

    /// One star in a small cell. In a large one, a ring of them around whatever it says.
    pub fn star(&mut self, area: Rect) {
        let ((x, y), reach) = (middle(area), area.height / 4);
        let (wide, tall) = (reach * 2, reach);
        let mut points = vec![(x, y - tall), (x, y + tall)];
        if reach > 1 {
            points.extend([(x - wide - 2, y), (x + wide + 2, y)]);
        }
        points
            .into_iter()
            .for_each(|point| self.put(point, self.theme.glyphs.star, self.theme.alert.not_dim()));
    }

    pub fn cursor(&mut self, area: Rect) {
        let style = Style::reset().patch(self.theme.cursor);
        if area.height == 1 {
            self.flank(area, ["[", "]"], style);
            return self.buffer.set_style(area, self.theme.selected.not_dim());
        }
        // A large cell has room for arms on the corners; in a small one they would touch the mark.
        let arm = self.theme.glyphs.cursor_arm.repeat(usize::from(area.height / 4));
        let [top_left, top_right, bottom_left, bottom_right] = self.theme.glyphs.cursor;
        for (y, left, right) in
            [(area.y, top_left, top_right), (area.bottom() - 1, bottom_left, bottom_right)]
        {
            self.put((area.x, y), &format!("{left}{arm}"), style);
            self.put((area.right() - 1 - layout::width(&arm), y), &format!("{arm}{right}"), style);
        }
    }
}
