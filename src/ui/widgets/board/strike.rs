//! The line through the marks that ended a game.

use ratatui::{
    layout::{Position as Point, Rect},
    style::{Modifier, Style},
    symbols::half_block,
};

use super::{geometry::middle, surface::Surface};

impl Surface<'_> {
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

    /// It passes behind marks of one character, which would otherwise be lost.
    fn draw_strike_in_characters(&mut self, from: Point, to: Point, progress: f32, style: Style) {
        let (across, down) =
            (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
        let glyph = self.glyphs.strike[match (across, down) {
            (_, 0) => 0,
            (0, _) => 1,
            _ if across.signum() == down.signum() => 2,
            _ => 3,
        }];
        let steps = across.abs().max(down.abs());
        for step in 0..(steps as f32 * progress) as i32 {
            let along = |start: u16, length: i32| {
                (f32::from(start) + (length * step) as f32 / steps as f32).round() as u16
            };
            let at = Point::new(along(from.x, across), along(from.y, down));
            let is_mark = |symbol: &str| ["X", "O"].contains(&symbol);
            if self.buffer.cell(at).is_some_and(|cell| !is_mark(cell.symbol())) {
                self.put(at, glyph, style.bold());
            }
        }
    }

    /// A pixel is half of a character, and so about square.
    fn draw_strike_in_pixels(&mut self, from: Rect, to: Rect, progress: f32, style: Style) {
        let centre = |area: Rect| {
            (f32::from(2 * area.x + area.width) / 2.0, f32::from(2 * area.y + area.height))
        };
        let ((x0, y0), (x1, y1)) = (centre(from), centre(to));
        let length = (x1 - x0).hypot(y1 - y0);
        let (dx, dy) = ((x1 - x0) / length, (y1 - y0) / length);
        let (overhang, radius) =
            (f32::from(from.height) * 0.7, (f32::from(from.height) / 9.0).max(0.6));
        // A line is one pixel wide only if it runs through their middles.
        let y0 =
            if radius < 1.0 && (from.height % 2 == 1 || dx * dy != 0.0) { y0 - 0.5 } else { y0 };
        let drawn = -overhang..(length + 2.0 * overhang) * progress - overhang;
        for at in from.union(to).positions() {
            let covers = |half: f32| {
                let (x, y) = (f32::from(at.x) + 0.5 - x0, f32::from(2 * at.y) + half - y0);
                drawn.contains(&(x * dx + y * dy)) && (x * dy - y * dx).abs() <= radius
            };
            self.paint(at, [covers(0.5), covers(1.5)], style);
        }
    }

    /// Inks the upper half of a character, the lower or both, and keeps what the other half had.
    fn paint(&mut self, at: Point, halves: [bool; 2], style: Style) {
        let Some(cell) = self.buffer.cell_mut(at) else { return };
        let (new, other) = match halves {
            [false, false] => return,
            [true, true] => (half_block::FULL, ' '),
            [true, false] => (half_block::UPPER, half_block::LOWER),
            [false, true] => (half_block::LOWER, half_block::UPPER),
        };
        let keeps_ink = other != ' ' && cell.symbol().starts_with([other, half_block::FULL]);
        let old_ink = cell.fg;
        cell.set_char(new).set_style(style);
        match keeps_ink {
            true if cell.fg == old_ink => _ = cell.set_char(half_block::FULL),
            true => cell.bg = old_ink,
            false => {}
        }
    }
}
