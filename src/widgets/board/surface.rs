//! The part of the buffer that a board is drawn on.

use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect},
    style::Style,
};

use super::geometry::{Geometry, centred_in, middle};
use crate::widgets::{
    Theme,
    art::Picture,
    glyphs::{Brackets, Corners, Glyphs},
    layout,
    theme::BoardTheme,
};

pub struct Surface<'a> {
    pub buffer: &'a mut Buffer,
    pub geometry: Geometry,
    pub theme: &'a Theme,
    /// The styles of the board as a whole. What is drawn in a cell asks [`Self::styles_at`].
    pub styles: &'a BoardTheme,
    /// In ultimate, the small board to play in, if there is no choice. It has its own background.
    pub forced_region: Option<Rect>,
    pub glyphs: &'static Glyphs,
}

impl<'a> Surface<'a> {
    /// The styles that can be read on the background of `area`.
    pub fn styles_at(&self, area: Rect) -> &'a BoardTheme {
        match self.forced_region {
            Some(region) if region.contains(middle(area)) => &self.theme.forced_region,
            _ => self.styles,
        }
    }

    /// Sets one character. What falls outside the window is dropped.
    pub fn put(&mut self, at: impl Into<Point>, symbol: &str, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_symbol(symbol).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        for at in area.positions() {
            self.put(at, symbol, style);
        }
    }

    pub fn has_any(&self, at: Point, symbols: &[&str]) -> bool {
        self.buffer.cell(at).is_some_and(|cell| symbols.contains(&cell.symbol()))
    }

    pub fn draw_text(&mut self, at: Point, text: &str, style: Style) {
        if self.buffer.area.contains(at) {
            self.buffer.set_string(at.x, at.y, text, style);
        }
    }

    /// `text` in the middle of `area`.
    pub fn draw_label(&mut self, area: Rect, text: &str, style: Style) {
        let centre = middle(area);
        self.draw_text(Point::new(centre.x - layout::width(text) / 2, centre.y), text, style);
    }

    /// Draws `picture` in the middle of `area`.
    pub fn draw_picture(&mut self, area: Rect, picture: &Picture, style: Style) {
        let block = centred_in(area, picture.size());
        for (row, line) in block.rows().zip(&picture.lines) {
            self.draw_text(row.as_position(), line, style);
        }
    }

    pub fn clear(&mut self, area: Rect) {
        self.fill(area, " ", Style::reset().patch(self.styles.surface));
    }

    /// Draws at both ends of the middle row of `area`.
    pub fn draw_brackets(&mut self, area: Rect, brackets: Brackets, style: Style) {
        let y = middle(area).y;
        self.put((area.x, y), brackets.left, style);
        self.put((area.right() - 1, y), brackets.right, style);
    }

    pub fn draw_corners(&mut self, area: Rect, corners: Corners, style: Style) {
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        self.put((area.x, area.y), corners.top_left, style);
        self.put((right, area.y), corners.top_right, style);
        self.put((area.x, bottom), corners.bottom_left, style);
        self.put((right, bottom), corners.bottom_right, style);
    }
}
