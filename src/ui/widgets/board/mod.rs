//! The board, as a widget: its grid, its marks and everything that points at them.

mod annotations;
mod free_cells;
mod geometry;
mod grid;
mod pieces;
mod signs;
mod strike;
mod surface;
mod taken_cells;

use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::StatefulWidget};

use surface::Surface;

use crate::{
    app::Target,
    engine::{Analysis, Annotations, Cell, Line, Mark, Outcome, Position, Region},
    text::{Label, Words},
    ui::{drawn::Drawn, theme::Theme},
};

pub use geometry::Geometry;

/// Draws itself as large as its area allows.
pub struct Board<'a> {
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    pub annotations: Annotations,
    /// A word for the starred cells, where they have room.
    pub star_caption: Option<Label>,
    /// For each free cell to show what it is worth.
    pub analysis: Option<&'a Analysis>,
    pub ending: Option<Ending<'a>>,
    pub theme: &'a Theme,
    pub words: Words,
}

/// The lines of a finished game. All other marks step back.
#[derive(Clone, Copy)]
pub struct Ending<'a> {
    pub lines: &'a [Line],
    /// How much of each line is drawn, from 0 to 1.
    pub progress: f32,
    pub is_celebrated: bool,
}

impl StatefulWidget for Board<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (theme, geometry) = (self.theme, Geometry::fitting(self.position, area));
        let (styles, regions) = (theme.board(self.position.rules()), self.position.regions());
        let surface = &mut Surface { buffer, geometry, theme, styles, glyphs: theme.glyphs };
        surface.draw_grid(&regions);
        surface.draw_coordinates(self.cursor);
        self.draw_free_cells(surface, &regions);
        // The line passes behind stones, which it would disfigure, and over marks.
        if self.position.rules().has_stones() {
            self.draw_strike(surface, &regions);
            self.draw_taken_cells(surface, &regions);
        } else {
            self.draw_taken_cells(surface, &regions);
            self.draw_strike(surface, &regions);
        }
        self.draw_annotations(surface);
        self.draw_signs(surface);
        for cell in self.position.cells() {
            drawn.record(geometry.hit_area(cell), Target::Cell(cell));
        }
    }
}

impl<'a> Board<'a> {
    pub fn new(position: &'a Position, theme: &'a Theme, words: Words) -> Self {
        Self {
            position,
            cursor: None,
            annotations: Annotations::default(),
            star_caption: None,
            analysis: None,

            ending: None,
            theme,
            words,
        }
    }

    /// The style of the line through `mark`'s pieces.
    fn line_style(&self, mark: Mark) -> Style {
        let styles = self.theme.board(self.position.rules());
        // In misère the line is the loser's.
        let is_winners = self.position.outcome() == Some(Outcome::Win(mark));
        if is_winners && self.ending.is_some_and(|it| it.is_celebrated) {
            styles.victory
        } else {
            styles.line[mark.index()]
        }
    }

    fn draw_strike(&self, surface: &mut Surface, regions: &[Region]) {
        let Some(Ending { lines, progress, .. }) = self.ending else { return };
        let (geometry, style) =
            (surface.geometry, self.line_style(self.position.to_move().other()));
        let area =
            |cell| if regions.is_empty() { geometry.cell(cell) } else { geometry.region(cell) };
        lines
            .iter()
            .for_each(|line| surface.draw_strike(area(line.from), area(line.to), progress, style));
    }

    /// The frame, the last move, stars and the cursor, each on top of those before.
    fn draw_signs(&self, surface: &mut Surface) {
        let (geometry, position) = (surface.geometry, self.position);
        for &centre in &self.annotations.regions {
            surface.draw_corners(geometry.region(centre), surface.glyphs.frame, self.theme.frame);
        }
        if let Some(last) = position.last_move().filter(|_| self.ending.is_none()) {
            surface.draw_last_move(geometry.cell(last), position.to_move().other());
        }
        let starred = self.annotations.starred.iter().filter(|&&cell| !self.is_annotated(cell));
        starred.for_each(|&cell| surface.draw_star(geometry.cell(cell)));
        if let Some(cell) = self.cursor {
            let is_on_fill =
                matches!(position.playable_regions()[..], [it] if it.distance(cell) <= 1);
            let style = if is_on_fill { self.theme.playable_cursor } else { surface.styles.cursor };
            surface.draw_cursor(geometry.cell(cell), style);
        }
    }
}
