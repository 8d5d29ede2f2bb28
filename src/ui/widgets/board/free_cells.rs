//! What free cells show: what the coach says of them, or else a digit or a dot.

use std::cmp::Ordering;

use ratatui::{
    layout::{Rect, Size},
    style::Style,
};

use super::{
    Board,
    geometry::{Geometry, Scale, middle},
    signs::LARGE,
    surface::Surface,
};
use crate::{
    engine::{Analysis, Cell, Region, RegionState, Value},
    text,
    ui::{
        art::{Picture, Sign},
        layout,
    },
};

impl Board<'_> {
    /// Whether every proven value has room to be spelled out in its cell.
    pub fn has_room_for_words(&self, geometry: &Geometry) -> bool {
        let Scale::Ruled(room) = geometry.scale else { return false };
        let mut values =
            self.analysis.iter().flat_map(|it| it.moves()).filter_map(|(_, value)| value);
        room.height > 1 && values.all(|value| self.spelled(value, room).len() <= 2)
    }

    /// How many moves lose, if so many do that marking each would bury the few that do not.
    pub fn hidden_losses(&self) -> Option<usize> {
        let values = self.analysis?.moves().filter_map(|(_, value)| value);
        Some(values.filter(|&value| value < Value::Draw).count()).filter(|&count| count > 25)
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

    pub(super) fn free_cells(&self, surface: &mut Surface, regions: &[Region]) {
        let (styles, art) = (surface.styles, surface.glyphs.art);
        let hides_losses = self.hidden_losses().is_some();
        let is_shown = |analysis: &Analysis, cell| match analysis.value_of(cell) {
            None => analysis.favourites().any(|(favourite, _)| favourite == cell),
            Some(value) => !hides_losses || value >= Value::Draw,
        };
        let in_words = self.has_room_for_words(&surface.geometry);
        for cell in self.position.cells().filter(|&cell| self.position.mark_at(cell).is_none()) {
            let (area, is_starred) = (surface.geometry.cell(cell), self.starred.contains(&cell));
            let (sign, lines, style) = match (self.analysis, self.star_caption) {
                // A star needs the whole of a small cell.
                _ if is_starred && area.height <= 3 => continue,
                (_, Some(caption)) if is_starred => {
                    (None, vec![self.words.label(caption).into()], styles.hint)
                }
                (Some(analysis), _) if is_shown(analysis, cell) => {
                    self.worth(analysis, cell, in_words.then_some(area.as_size()))
                }
                _ if is_starred && area.height >= LARGE => (None, Vec::new(), styles.hint),
                _ => {
                    self.filler(surface, cell, regions);
                    continue;
                }
            };
            // A large cell has a picture above its words.
            let (sign, sign_style) =
                if is_starred { (Some(Sign::Star), styles.hint) } else { (sign, style) };
            let picture = sign
                .filter(|_| area.height >= LARGE)
                .map(|it| art.sign(it, area.height / 7))
                .unwrap_or_default();
            let rows = picture.size().height;
            let gap = u16::from(rows > 0 && !lines.is_empty());
            let block =
                layout::centre(area, Size::new(area.width, rows + gap + lines.len() as u16));
            surface.picture(Rect { height: rows, ..block }, &picture, sign_style);
            surface.picture(
                Rect { y: block.y + rows + gap, height: lines.len() as u16, ..block },
                &Picture { lines },
                style,
            );
        }
    }

    /// What the analysis says of a free cell: in words if there is `room`, or else as a symbol.
    fn worth(
        &self,
        analysis: &Analysis,
        cell: Cell,
        room: Option<Size>,
    ) -> (Option<Sign>, Vec<String>, Style) {
        let styles = self.theme.board(self.position.rules());
        let Some(value) = analysis.value_of(cell) else {
            let place = analysis.favourites().filter(|&(favourite, _)| favourite == cell);
            return (None, place.map(|(_, place)| place.to_string()).collect(), styles.hint);
        };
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
    fn filler(&self, surface: &mut Surface, cell: Cell, regions: &[Region]) {
        let (area, styles, [dot, playable_dot]) =
            (surface.geometry.cell(cell), surface.styles, surface.glyphs.dots);
        let digit = (1..=9).find(|&digit| self.position.size().numbered(digit) == Some(cell));
        let state = regions.iter().find(|region| region.contains(cell)).map(|region| region.state);
        match (digit.filter(|_| self.cursor.is_some()), state, surface.geometry.scale) {
            (Some(digit), ..) if area.height >= LARGE => {
                surface.picture(area, &surface.glyphs.art.digit(digit), styles.label)
            }
            (Some(digit), ..) => surface.put(middle(area), &digit.to_string(), styles.label),
            (_, Some(RegionState::Playable), Scale::Dense) => {
                surface.put(middle(area), playable_dot, self.theme.playable_grid)
            }
            (_, Some(RegionState::Playable), _)
            | (_, None, Scale::Ruled(_) | Scale::Stones { .. }) => {}
            _ => surface.put(middle(area), dot, styles.grid),
        }
    }
}
