//! What free cells show: what the coach says of them, or else a digit or a dot.

use std::cmp::Ordering;

use ratatui::{
    layout::{Rect, Size},
    style::Style,
};

use super::{
    Board, CellNames,
    geometry::{Geometry, Scale, centred_in, middle},
    pointers::LARGE_CELL_ROWS,
    surface::Surface,
};
use crate::{
    engine::{Cell, Region, RegionState, Value},
    text,
    widgets::art::{Picture, Sign},
};

/// What the coach says in a free cell.
struct CellLabel {
    /// Above the text, in a large cell only.
    sign: Sign,
    sign_style: Style,
    lines: Vec<String>,
    text_style: Style,
}

impl Board<'_> {
    pub(super) fn draw_free_cells(&self, surface: &mut Surface, regions: &[Region]) {
        let in_words = self.has_room_for_words(&surface.geometry);
        for cell in self.position.cells() {
            if self.position.mark_at(cell).is_some() || self.shows_ghost_or_target(cell) {
                continue;
            }
            let area = surface.geometry.cell(cell);
            let value = self.analysis.and_then(|analysis| analysis.value_of(cell));
            let label = value.map(|value| self.value_label(value, area.width, in_words));
            if self.annotations.starred.contains(&cell) {
                self.draw_starred_cell(surface, area, label);
            } else if let Some(label) = label {
                surface.draw_cell_label(area, label);
            } else {
                self.draw_placeholder(surface, cell, regions);
            }
        }
    }

    /// Whether every proven value has room to be spelled out in its cell.
    pub fn has_room_for_words(&self, geometry: &Geometry) -> bool {
        let Scale::Grid(cell) = geometry.scale else { return false };
        let Some(analysis) = self.analysis else { return cell.height > 1 };
        let mut values = analysis.moves().filter_map(|(_, value)| value);
        cell.height > 1 && values.all(|value| self.value_in_words(value, cell.width).len() <= 2)
    }

    /// The lines of a value such as "win in 3". If it needs two, the first word has its own.
    fn value_in_words(&self, value: Value, cell_width: u16) -> Vec<String> {
        let text = self.words.value(value);
        let width = usize::from(cell_width.saturating_sub(2));
        match text.split_once(' ') {
            Some((first_word, rest)) if text::width(&text) > width => {
                [first_word, rest].into_iter().flat_map(|part| text::wrap(part, width)).collect()
            }
            _ => text::wrap(&text, width),
        }
    }

    fn value_label(&self, value: Value, cell_width: u16, in_words: bool) -> CellLabel {
        let styles = &self.theme.board(self.position.rules()).values;
        let (sign, symbol, style) = match value.sign() {
            Ordering::Greater => (Sign::Plus, "+", styles.win),
            Ordering::Equal => (Sign::Equals, "=", styles.draw),
            Ordering::Less => (Sign::Minus, "-", styles.loss),
        };
        let lines =
            if in_words { self.value_in_words(value, cell_width) } else { vec![symbol.into()] };
        let sign_style = if sign == Sign::Plus { style } else { self.theme.faint };
        CellLabel { sign, sign_style, lines, text_style: style }
    }

    /// A star in place of the value's sign, over the caption or else the value's text.
    fn draw_starred_cell(&self, surface: &mut Surface, area: Rect, value: Option<CellLabel>) {
        // A small cell has room only for the star that `draw_signs` adds.
        if area.height <= 3 || surface.geometry.has_stones() {
            return;
        }
        let style = surface.styles_at(area).hint;
        let (lines, text_style) = match (self.star_caption, value) {
            (Some(caption), _) => (vec![self.words.label(caption).into()], style),
            (None, Some(value)) => (value.lines, value.text_style),
            (None, None) => (Vec::new(), style),
        };
        let star = surface.glyphs.star;
        if area.height >= LARGE_CELL_ROWS {
            let label = CellLabel { sign: Sign::Star, sign_style: style, lines, text_style };
            surface.draw_cell_label(area, label);
        } else if lines.is_empty() {
            surface.draw_badge(area, star, style.reversed());
        } else {
            let words = Picture { lines };
            let top = centred_in(area, words.size()).y;
            surface.put((middle(area).x, top - 1), star, style);
            surface.draw_picture(area, &words, text_style);
        }
    }

    /// What a free cell shows when there is nothing to say about it.
    fn draw_placeholder(&self, surface: &mut Surface, cell: Cell, regions: &[Region]) {
        let Surface { geometry, styles, glyphs, .. } = *surface;
        let area = geometry.cell(cell);
        if let Some(digit) = self.shortcut_digit(cell) {
            if area.height >= LARGE_CELL_ROWS {
                surface.draw_picture(area, &glyphs.art.digit(digit), styles.label);
            } else {
                surface.put(middle(area), &digit.to_string(), styles.label);
            }
            return;
        }
        // Only a board with grid lines round every cell needs no dots.
        let region = regions.iter().find(|region| region.contains(cell));
        let is_dense = geometry.scale == Scale::Dense;
        let is_playable = region.is_some_and(|region| region.state == RegionState::Playable);
        if is_playable {
            // With no room for grid lines, a bolder dot shows where to play.
            let dot = if is_dense { glyphs.bold_dot } else { glyphs.dot };
            surface.put(middle(area), dot, self.theme.playable_grid);
        } else if is_dense || region.is_some() {
            surface.put(middle(area), glyphs.dot, styles.grid);
        }
    }

    /// The digit key that plays `cell`, if it is to be shown.
    fn shortcut_digit(&self, cell: Cell) -> Option<u8> {
        if self.cell_names != CellNames::Digits {
            return None;
        }
        (1..=9).find(|&digit| self.position.size().numbered(digit) == Some(cell))
    }
}

impl Surface<'_> {
    fn draw_cell_label(&mut self, area: Rect, label: CellLabel) {
        let sign = if area.height >= LARGE_CELL_ROWS {
            self.glyphs.art.sign(label.sign)
        } else {
            Picture::default()
        };
        let sign_rows = sign.size().height;
        let text_rows = label.lines.len() as u16;
        let gap = if sign_rows > 0 && text_rows > 0 { 1 } else { 0 };
        let both = centred_in(area, Size::new(area.width, sign_rows + gap + text_rows));
        let sign_area = Rect { height: sign_rows, ..both };
        let text_area = Rect { y: both.y + sign_rows + gap, height: text_rows, ..both };

        self.draw_picture(sign_area, &sign, label.sign_style);
        self.draw_picture(text_area, &Picture { lines: label.lines }, label.text_style);
    }
}
