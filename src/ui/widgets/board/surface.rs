//! The part of the buffer that a board is drawn on.

use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect},
    style::Style,
};

use super::geometry::{Geometry, middle};
use crate::ui::{
    art::Picture,
    glyphs::{Corners, Glyphs},
    layout,
    theme::{BoardTheme, Theme},
};

pub struct Surface<'a> {
    pub buffer: &'a mut Buffer,
    pub geometry: Geometry,
    pub theme: &'a Theme,
    pub styles: &'a BoardTheme,
    pub glyphs: &'static Glyphs,
}

impl Surface<'_> {
    /// What falls outside the window is dropped.
    pub fn put(&mut self, at: impl Into<Point>, symbol: &str, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_symbol(symbol).set_style(style);
        }
    }

    pub fn draw_text(&mut self, at: Point, text: &str, style: Style) {
        if self.buffer.area.contains(at) {
            self.buffer.set_string(at.x, at.y, text, style);
        }
    }

    pub fn draw_picture(&mut self, area: Rect, picture: &Picture, style: Style) {
        let block = layout::centre(area, picture.size());
        for (row, line) in block.rows().zip(&picture.lines) {
            self.draw_text(row.as_position(), line, style);
        }
    }

    /// Back to the bare surface.
    pub fn clear(&mut self, area: Rect) {
        area.positions()
            .for_each(|at| self.put(at, " ", Style::reset().patch(self.styles.surface)));
    }

    pub fn draw_brackets(&mut self, area: Rect, [left, right]: [&str; 2], style: Style) {
        self.put((area.x, middle(area).y), left, style);
        self.put((area.right() - 1, middle(area).y), right, style);
    }

    pub fn draw_corners(&mut self, area: Rect, corners: Corners, style: Style) {
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let points = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
        points.into_iter().zip(corners).for_each(|(at, corner)| self.put(at, corner, style));
    }
}
