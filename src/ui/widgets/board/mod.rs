//! The board, as a widget: its grid, its marks and everything that points at them.

mod geometry;
mod marks;

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    widgets::{Clear, StatefulWidget, Widget},
};

use geometry::Scale;
use marks::Surface;

use crate::{
    app::Target,
    engine::{Analysis, Cell, Position, Region, RegionState, Value},
    text::{self, Label, Words},
    ui::{drawn::Drawn, layout, theme::Theme},
};

pub use geometry::Geometry;

/// Draws itself as large as its area allows. [`Geometry::fitting`] says where the cells then are.
pub struct Board<'a> {
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    /// A hint, or the better moves in a review.
    pub starred: Vec<Cell>,
    /// A word for the starred cells, where they have room.
    pub star_caption: Option<Label>,
    pub analysis: Option<&'a Analysis>,
    /// The centres of the small boards where the reply to the cursor's move could go.
    pub preview: &'a [Cell],
    pub theme: &'a Theme,
    pub words: Words,
}

/// Lines of text for the middle of a cell.
type Caption = (Vec<String>, Style);

impl StatefulWidget for Board<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let geometry = Geometry::fitting(self.position, area);
        let (surface, regions) =
            (&mut Surface { buffer, theme: self.theme, geometry }, self.position.regions());
        surface.coordinates(self.position.size(), self.cursor);
        self.grid(surface, &regions);
        self.contents(surface, &regions);
        self.pointers(surface, &regions);
        self.position
            .cells()
            .for_each(|cell| drawn.record(geometry.hit_area(cell), Target::Cell(cell)));
    }
}

impl<'a> Board<'a> {
    pub fn new(position: &'a Position, theme: &'a Theme, words: Words) -> Self {
        Self {
            position,
            cursor: None,
            starred: Vec::new(),
            star_caption: None,
            analysis: None,
            preview: &[],
            theme,
            words,
        }
    }

    /// Whether every proven value has room to be spelled out in its cell.
    pub fn has_room_for_words(&self, geometry: &Geometry) -> bool {
        let room = geometry.cell(Cell::new(0, 0)).as_size();
        let mut values =
            self.analysis.iter().flat_map(|a| a.moves()).filter_map(|(_, value)| value);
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

    /// Small boards get inner lines only while they matter: solid to play in, dashed to preview.
    fn grid(&self, surface: &mut Surface, regions: &[Region]) {
        let (theme, whole) = (self.theme, (Cell::new(0, 0), self.position.size().last()));
        if !regions.is_empty() {
            surface.rule(whole, Region::SIDE, theme.glyphs.heavy, theme.faint);
        }
        if surface.geometry.scale == Scale::Dense {
            return;
        }
        if regions.is_empty() {
            surface.rule(whole, 1, theme.glyphs.light, theme.faint);
        }
        for &Region { centre, state } in regions {
            if state == RegionState::Playable {
                surface.rule(Region::corners(centre), 1, theme.glyphs.light, theme.accent);
            } else if self.preview.contains(&centre) {
                surface.rule(Region::corners(centre), 1, theme.glyphs.dashed, theme.preview);
            }
        }
    }

    fn contents(&self, surface: &mut Surface, regions: &[Region]) {
        let in_words = self.has_room_for_words(&surface.geometry);
        for cell in self.position.cells() {
            let area = surface.geometry.cell(cell);
            match self.position.mark_at(cell) {
                Some(mark) if self.position.fading() == Some(cell) => {
                    surface.fading_mark(area, mark)
                }
                Some(mark) => surface.mark(area, mark),
                // A star needs the whole of a small cell.
                None if self.starred.contains(&cell) && area.height <= 3 => {}
                None => {
                    let verdict = self.verdict(cell, in_words.then_some(area.as_size()));
                    let (lines, style) = verdict
                        .unwrap_or_else(|| self.filler(cell, surface.geometry.scale, regions));
                    surface.centred(area, &lines, style);
                }
            }
        }
        for region in regions {
            if let RegionState::Won(mark) = region.state {
                let area = surface.geometry.span(Region::corners(region.centre));
                Clear.render(area, surface.buffer);
                surface.mark(area, mark);
            }
        }
    }

    /// What the analysis says of a free cell: in words if there is `room`, or else as a symbol.
    fn verdict(&self, cell: Cell, room: Option<Size>) -> Option<Caption> {
        let analysis = self.analysis?;
        let Some(value) = analysis.value_of(cell) else {
            let (_, place) = analysis.favourites().find(|&(favourite, _)| favourite == cell)?;
            return Some((vec![place.to_string()], self.theme.alert));
        };
        let symbol = match value.sign() {
            Ordering::Greater => "+",
            Ordering::Equal => "=",
            Ordering::Less => "-",
        };
        let lines = room.map_or_else(|| vec![symbol.into()], |room| self.spelled(value, room));
        Some((lines, self.theme.value(value)))
    }

    /// What a free cell shows when there is nothing to say about it.
    fn filler(&self, cell: Cell, scale: Scale, regions: &[Region]) -> Caption {
        let (theme, [free, playable, previewed]) = (self.theme, self.theme.glyphs.dots);
        if let Some(caption) = self.star_caption.filter(|_| self.starred.contains(&cell)) {
            return (vec![self.words.label(caption).into()], theme.alert);
        }
        let digit = (1..=9).find(|&digit| self.position.size().numbered(digit) == Some(cell));
        if let (Some(digit), Some(_)) = (digit, self.cursor) {
            return (vec![digit.to_string()], theme.faint);
        }
        let (text, style) = match (regions.iter().find(|region| region.contains(cell)), scale) {
            (Some(Region { state: RegionState::Playable, .. }), Scale::Dense) => {
                (playable, theme.accent)
            }
            (Some(region), Scale::Dense) if self.preview.contains(&region.centre) => {
                (previewed, theme.preview)
            }
            (None, Scale::Ruled(_)) => ("", theme.faint),
            _ => (free, theme.faint),
        };
        (vec![text.into()], style)
    }

    /// The last move, deciding lines, stars and the cursor, each on top of those before.
    fn pointers(&self, surface: &mut Surface, regions: &[Region]) {
        let geometry = surface.geometry;
        // A won small board stands in for all of its cells.
        let mark_over = |cell| match regions.iter().find(|region| region.contains(cell)) {
            Some(&Region { centre, state: RegionState::Won(mark) }) => {
                Some((geometry.span(Region::corners(centre)), mark))
            }
            _ => Some((geometry.cell(cell), self.position.mark_at(cell)?)),
        };
        if let Some((area, mark)) = self.position.last_move().and_then(mark_over) {
            surface.last_move(area, mark);
        }
        let deciding = self.position.deciding_lines().into_iter().flat_map(|line| line.cells());
        deciding.filter_map(mark_over).for_each(|(area, mark)| surface.deciding(area, mark));
        self.starred.iter().for_each(|&cell| surface.star(geometry.cell(cell)));
        self.cursor.into_iter().for_each(|cell| surface.cursor(geometry.cell(cell)));
    }
}
