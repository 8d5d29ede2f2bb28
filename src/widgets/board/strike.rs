//! A line through marks, or behind stones.

use ratatui::{
    layout::{Position as Point, Rect},
    style::{Modifier, Style},
    symbols::{block, half_block},
};

use super::{
    geometry::{middle, offset},
    surface::Surface,
};
use crate::{engine::Line, widgets::glyphs::MARK_LETTERS};

impl Surface<'_> {
    /// Colours the board behind the stones of `line`. `progress` is from 0 to 1.
    pub fn tint(&mut self, line: Line, progress: f32, style: Style) {
        let tinted = (line.cells().count() as f32 * progress).ceil() as usize;
        for cell in line.cells().take(tinted) {
            self.buffer.set_style(self.geometry.cell(cell), style);
        }
    }

    /// Strikes through from the middle of one area towards the middle of another. `progress` is
    /// from 0 to 1.
    pub fn draw_strike(&mut self, from: Rect, to: Rect, progress: f32, style: Style) {
        let style = style.remove_modifier(Modifier::all());
        if from.height > 1 && self.glyphs.has_blocks {
            self.draw_strike_in_pixels(from, to, progress, style);
        } else {
            self.draw_strike_in_characters(middle(from), middle(to), progress, style);
        }
    }

    /// This line passes behind marks of one character, which would otherwise be lost.
    fn draw_strike_in_characters(&mut self, from: Point, to: Point, progress: f32, style: Style) {
        let (across, down) = offset(from, to);
        let symbol = if down == 0 {
            self.glyphs.heavy.across
        } else if across == 0 {
            self.glyphs.heavy.down
        } else if across.signum() == down.signum() {
            self.glyphs.falling
        } else {
            self.glyphs.rising
        };
        let steps = across.abs().max(down.abs());
        let steps_drawn = (steps as f32 * progress) as i32;
        for step in 0..steps_drawn {
            let along = |start: u16, length: i32| {
                (f32::from(start) + (length * step) as f32 / steps as f32).round() as u16
            };
            let at = Point::new(along(from.x, across), along(from.y, down));
            if !self.has_any(at, &[MARK_LETTERS.x, MARK_LETTERS.o]) {
                self.put(at, symbol, style.bold());
            }
        }
    }

    /// A pixel is the upper or the lower half of a character, and so about square.
    fn draw_strike_in_pixels(&mut self, from: Rect, to: Rect, progress: f32, style: Style) {
        let (start_x, mut start_y) = centre_in_pixels(from);
        let (end_x, end_y) = centre_in_pixels(to);
        // `hypot` would make every start load the system's maths library.
        let length = ((end_x - start_x).powi(2) + (end_y - start_y).powi(2)).sqrt();
        // The line's direction, as a unit vector.
        let (dx, dy) = ((end_x - start_x) / length, (end_y - start_y) / length);
        let rows = f32::from(from.height);
        // How far the line runs on past each centre.
        let overhang = rows * 0.7;
        // Under the minimum, a diagonal line would have gaps.
        let half_thickness = (rows / 9.0).max(0.6);
        // A thin line is one pixel thick only if it runs through the middles of pixels.
        let is_diagonal = dx * dy != 0.0;
        if half_thickness < 1.0 && (from.height % 2 == 1 || is_diagonal) {
            start_y -= 0.5;
        }
        // Distances along the line are measured from the first centre.
        let drawn_length = (length + 2.0 * overhang) * progress;
        let drawn_part = -overhang..drawn_length - overhang;

        for at in from.union(to).positions() {
            let is_on_line = |pixels_down: f32| {
                let x = f32::from(at.x) + 0.5 - start_x;
                let y = f32::from(2 * at.y) + pixels_down - start_y;
                let distance_along = x * dx + y * dy;
                let distance_from_line = (x * dy - y * dx).abs();
                drawn_part.contains(&distance_along) && distance_from_line <= half_thickness
            };
            // The middles of the character's upper and lower pixel.
            match (is_on_line(0.5), is_on_line(1.5)) {
                (true, true) => self.put(at, block::FULL, style),
                (true, false) => self.paint_half(at, half_block::UPPER, half_block::LOWER, style),
                (false, true) => self.paint_half(at, half_block::LOWER, half_block::UPPER, style),
                (false, false) => {}
            }
        }
    }

    /// Paints one half of a character. If the other half was painted, it keeps its colour.
    fn paint_half(&mut self, at: Point, half: char, other_half: char, style: Style) {
        let Some(cell) = self.buffer.cell_mut(at) else { return };
        let was_other_half_painted = cell.symbol().starts_with([other_half, half_block::FULL]);
        let old_colour = cell.fg;
        cell.set_char(half).set_style(style);
        if !was_other_half_painted {
            return;
        }
        if cell.fg == old_colour {
            cell.set_char(half_block::FULL);
        } else {
            cell.bg = old_colour;
        }
    }
}

/// A column is one pixel, and a row two.
fn centre_in_pixels(area: Rect) -> (f32, f32) {
    let column = f32::from(area.x) + f32::from(area.width) / 2.0;
    let row = f32::from(area.y) + f32::from(area.height) / 2.0;
    (column, 2.0 * row)
}
