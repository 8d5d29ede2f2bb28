//! Marks and stones, at every size of cell.

use ratatui::{
    layout::{Margin, Rect},
    style::{Modifier, Style},
    symbols::bar,
};

use super::{geometry::middle, surface::Surface};
use crate::{engine::Mark, ui::art::Picture};

const EIGHTHS: [&str; 9] = [
    " ",
    bar::ONE_EIGHTH,
    bar::ONE_QUARTER,
    bar::THREE_EIGHTHS,
    bar::HALF,
    bar::FIVE_EIGHTHS,
    bar::THREE_QUARTERS,
    bar::SEVEN_EIGHTHS,
    bar::FULL,
];

impl Surface<'_> {
    /// `picture` is the mark at this size, if there is room for one. `fading` is what to draw a
    /// mark in that will soon vanish.
    pub fn draw_mark(
        &mut self,
        area: Rect,
        mark: Mark,
        picture: Option<&Picture>,
        fading: Option<&str>,
        style: Style,
    ) {
        match (picture, fading) {
            (Some(picture), None) => self.draw_picture(area, picture, style),
            // In one character, a picture of two rows would lose its shape.
            (Some(picture), Some(ink)) if picture.lines.len() > 2 => {
                self.draw_picture(area, &picture.inked(ink), style)
            }
            (None, None) => self.put(middle(area), ["X", "O"][mark.index()], style.bold()),
            (_, Some(_)) => self.put(middle(area), ["x", "o"][mark.index()], style),
        }
    }

    /// `symbol` is the stone in a single character.
    pub fn draw_stone(&mut self, cell: Rect, mark: Mark, symbol: &str, style: Style) {
        let style = Style::new().remove_modifier(Modifier::all()).patch(style);
        let (area, glyphs) = (cell.inner(Margin::new(1, 0)), self.glyphs);
        if area.height == 1 {
            self.put(middle(area), symbol, style);
        } else if glyphs.has_blocks && symbol == glyphs.stones[0] {
            self.draw_disc(area, style);
        } else {
            let (across, down, inside) = match mark {
                Mark::X => (symbol, symbol, symbol),
                Mark::O => (glyphs.light.across, glyphs.light.down, " "),
            };
            for at in area.positions() {
                let is_side = at.x == area.x || at.x == area.right() - 1;
                let is_end = at.y == area.y || at.y == area.bottom() - 1;
                self.put(
                    at,
                    if is_end {
                        across
                    } else if is_side {
                        down
                    } else {
                        inside
                    },
                    style,
                );
            }
            self.draw_corners(area, glyphs.round, style);
        }
    }

    /// A circle as wide as `area`, in eighths of a row. A column is half as wide as a row is tall.
    fn draw_disc(&mut self, area: Rect, style: Style) {
        // Three columns are too few for that: it would look like a cross.
        if area.height == 2 {
            return area
                .positions()
                .zip(["▟", "█", "▙", "▜", "█", "▛"])
                .for_each(|(at, part)| self.put(at, part, style));
        }
        let (radius, centre) = (f32::from(area.width) / 2.0, middle(area).x);
        for at in area.positions() {
            let across = f32::from(at.x.abs_diff(centre));
            let reach = (4.0 * (radius * radius - across * across).sqrt()) as i32;
            // How far the row's middle is below the disc's, in eighths.
            let below = 8 * i32::from(at.y - area.y) + 4 - 4 * i32::from(area.height);
            match (reach + 4 - below.abs()).clamp(0, 8) as usize {
                0 => {}
                // Blocks fill from the bottom, so the lower edge is the wood's block, reversed.
                filled @ ..8 if below > 0 => self.put(at, EIGHTHS[8 - filled], style.reversed()),
                filled => self.put(at, EIGHTHS[filled], style),
            }
        }
    }
}
