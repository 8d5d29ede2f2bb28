//! What free cells show: what the coach says of them, or else a digit or a dot.

use std::cmp::Ordering;

use ratatui::{
    layout::{Rect, Size},
    style::Style,
};

use super::{
    Board,
    geometry::{Geometry, Scale, middle},
    signs::LARGE_CELL_ROWS,
    surface::Surface,
};
use crate::{
    engine::{Cell, Region, RegionState, Value},
    text,
    ui::{
        art::{Picture, Sign},
        layout,
    },
};

impl Board<'_> {
    /// Whether every proven value has room to be spelled out in its cell.
    pub fn has_room_for_words(&self, geometry: &Geometry) -> bool {
        let Scale::Grid(room) = geometry.scale else { return false };
        let mut values =
            self.analysis.iter().flat_map(|it| it.moves()).filter_map(|(_, value)| value);
        room.height > 1 && values.all(|value| self.spelled(value, room).len() <= 2)
    }

    fn spelled(&self, value: Value, room: Size) -> Vec<String> {
        let (text, width) = (self.words.value(value), room.width.saturating_sub(2));
        match text.split_once(' ') {
            Some((word, rest)) if layout::width(&text) > width => {
                [word, rest].into_iter().flat_map(|part| text::wrap(part, width.into())).collect()
            }
            _ => text::wrap(&text, width.into()),
        }
    }

    pub(super) fn draw_free_cells(&self, surface: &mut Surface, regions: &[Region]) {
        let (styles, art) = (surface.styles, surface.glyphs.art);
        let in_words = self.has_room_for_words(&surface.geometry);
        let is_blank =
            |&cell: &Cell| self.position.mark_at(cell).is_none() && !self.is_annotated(cell);
        for cell in self.position.cells().filter(is_blank) {
            let (area, is_starred) =
                (surface.geometry.cell(cell), self.annotations.starred.contains(&cell));
            let (sign, lines, style) =
                match (self.analysis.and_then(|it| it.value_of(cell)), self.star_caption) {
                    // A star needs the whole of a small cell.
                    _ if is_starred && area.height <= 3 => continue,
                    (_, Some(caption)) if is_starred => {
                        (None, vec![self.words.label(caption).into()], styles.hint)
                    }
                    (Some(value), _) => self.worth(value, in_words.then_some(area.as_size())),
                    _ if is_starred && area.height >= LARGE_CELL_ROWS => {
                        (None, Vec::new(), styles.hint)
                    }
                    _ if is_starred => {
                        surface.draw_badge(area, surface.glyphs.star, styles.hint.reversed());
                        continue;
                    }
                    _ => {
                        self.draw_placeholder(surface, cell, regions);
                        continue;
                    }
                };
            // A large cell has a picture above its words.
            let (sign, sign_style) =
                if is_starred { (Some(Sign::Star), styles.hint) } else { (sign, style) };
            let picture = sign
                .filter(|_| area.height >= LARGE_CELL_ROWS)
                .map(|it| art.sign(it, area.height / 7))
                .unwrap_or_default();
            let rows = picture.size().height;
            let gap = u16::from(rows > 0 && !lines.is_empty());
            let block =
                layout::centre(area, Size::new(area.width, rows + gap + lines.len() as u16));
            surface.draw_picture(Rect { height: rows, ..block }, &picture, sign_style);
            surface.draw_picture(
                Rect { y: block.y + rows + gap, height: lines.len() as u16, ..block },
                &Picture { lines },
                style,
            );
        }
    }

    /// What the analysis says of a free cell: in words if there is `room`, or else as a symbol.
    fn worth(&self, value: Value, room: Option<Size>) -> (Option<Sign>, Vec<String>, Style) {
        let styles = self.theme.board(self.position.rules());
        let (sign, symbol, style) = match value.sign() {
            Ordering::Greater => (Sign::Plus, "+", styles.values[0]),
            Ordering::Equal => (Sign::Equals, "=", styles.values[1]),
            Ordering::Less => (Sign::Minus, "-", styles.values[2]),
        };
        (
            Some(sign),
            room.map_or_else(|| vec![symbol.into()], |room| self.spelled(value, room)),
            style,
        )
    }

    /// What a free cell shows when there is nothing to say about it.
    fn draw_placeholder(&self, surface: &mut Surface, cell: Cell, regions: &[Region]) {
        let (area, styles, [dot, playable_dot]) =
            (surface.geometry.cell(cell), surface.styles, surface.glyphs.dots);
        let digit = (1..=9).find(|&digit| self.position.size().numbered(digit) == Some(cell));
        // The digits that name cells would be taken for a part of what the coach draws.
        let has_digits = self.cursor.is_some()
            && self.annotations.ghosts.is_empty()
            && self.annotations.lines.is_empty();
        let state = regions.iter().find(|region| region.contains(cell)).map(|region| region.state);
        match (digit.filter(|_| has_digits), state, surface.geometry.scale) {
            (Some(digit), ..) if area.height >= LARGE_CELL_ROWS => {
                surface.draw_picture(area, &surface.glyphs.art.digit(digit), styles.label)
            }
            (Some(digit), ..) => surface.put(middle(area), &digit.to_string(), styles.label),
            (_, Some(RegionState::Playable), Scale::Dense) => {
                surface.put(middle(area), playable_dot, self.theme.playable_grid)
            }
            (_, Some(RegionState::Playable), _)
            | (_, None, Scale::Grid(_) | Scale::Stones { .. }) => {}
            _ => surface.put(middle(area), dot, styles.grid),
        }
    }
}
