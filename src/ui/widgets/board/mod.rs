//! The board, as a widget: its grid, its marks and everything that points at them.

mod free_cells;
mod geometry;
mod grid;
mod pieces;
mod signs;
mod strike;
mod surface;

use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::StatefulWidget};

use surface::Surface;

use crate::{
    app::Target,
    engine::{Analysis, Cell, Line, Mark, Outcome, Position, Region, RegionState},
    text::{Label, Words},
    ui::{drawn::Drawn, theme::Theme},
};

pub use geometry::Geometry;

/// Draws itself as large as its area allows.
pub struct Board<'a> {
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    /// A hint, or the better moves in a review.
    pub starred: Vec<Cell>,
    /// A word for the starred cells, where they have room.
    pub star_caption: Option<Label>,
    pub analysis: Option<&'a Analysis>,
    /// The centre of the one small board that the cursor's move would send the opponent to.
    pub preview: Option<Cell>,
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
        surface.grid(&regions);
        surface.coordinates(self.cursor);
        self.free_cells(surface, &regions);
        // The line passes behind stones, which it would disfigure, and over marks.
        if self.position.rules().has_stones() {
            self.strike(surface, &regions);
            self.pieces(surface, &regions);
        } else {
            self.pieces(surface, &regions);
            self.strike(surface, &regions);
        }
        self.signs(surface);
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
            starred: Vec::new(),
            star_caption: None,
            analysis: None,
            preview: None,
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

    fn pieces(&self, surface: &mut Surface, regions: &[Region]) {
        let (position, geometry, styles, glyphs) =
            (self.position, surface.geometry, surface.styles, surface.glyphs);
        let has_stones = position.rules().has_stones();
        let in_lines = Vec::from_iter(
            self.ending.iter().flat_map(|it| it.lines).flat_map(|line| line.cells()),
        );
        let style_of = |mark: Mark, is_in_line: bool| match self.ending {
            Some(_) if !is_in_line => styles.muted[mark.index()],
            Some(_) if !has_stones => self.line_style(mark),
            _ => styles.marks[mark.index()],
        };
        let pictures = |area: Rect| Mark::BOTH.map(|mark| glyphs.art.mark(mark, area.as_size()));
        let small = pictures(geometry.cell(Cell::new(0, 0)));
        let filled = position.playable_regions();
        let (next_to_go, then) = (position.fading(), position.oldest(position.to_move().other()));
        let pieces = position.cells().filter_map(|cell| Some((cell, position.mark_at(cell)?)));
        for (cell, mark) in pieces {
            let (area, is_in_line) =
                (geometry.cell(cell), regions.is_empty() && in_lines.contains(&cell));
            let (mut style, picture) = (style_of(mark, is_in_line), small[mark.index()].as_ref());
            if matches!(filled[..], [centre] if centre.distance(cell) <= 1) {
                style = self.theme.playable_marks[mark.index()];
            }
            // Small pieces leave little of the line in view, so their cells are filled too.
            if is_in_line
                && (area.height == 1 || (has_stones && area.height == 2 && self.theme.has_colour))
            {
                let line = self.line_style(mark);
                style = match line.fg {
                    Some(colour) if has_stones => style.bg(colour),
                    _ => style.reversed(),
                };
            }
            match Some(cell) {
                _ if has_stones => surface.stone(
                    area,
                    mark,
                    &self.theme.piece(mark, position.rules()).content,
                    style,
                ),
                it if it == next_to_go => surface.mark(
                    area,
                    mark,
                    picture,
                    Some(glyphs.fading[0]),
                    styles.muted[mark.index()],
                ),
                it if it == then => {
                    surface.mark(area, mark, picture, Some(glyphs.fading[1]), style)
                }
                _ => surface.mark(area, mark, picture, None, style),
            }
        }
        for region in regions {
            let RegionState::Won(mark) = region.state else { continue };
            let (area, style) =
                (geometry.region(region.centre), style_of(mark, in_lines.contains(&region.centre)));
            surface.clear(area);
            surface.mark(area, mark, pictures(area)[mark.index()].as_ref(), None, style);
            // The move that took the small board is marked while it is the last.
            if let Some(last) =
                position.last_move().filter(|&last| region.contains(last) && self.ending.is_none())
            {
                let at = geometry::middle(geometry.cell(last));
                surface.put(at, glyphs.dots[1], styles.cursor);
            }
        }
    }

    fn strike(&self, surface: &mut Surface, regions: &[Region]) {
        let Some(Ending { lines, progress, .. }) = self.ending else { return };
        let (geometry, style) =
            (surface.geometry, self.line_style(self.position.to_move().other()));
        let area =
            |cell| if regions.is_empty() { geometry.cell(cell) } else { geometry.region(cell) };
        lines
            .iter()
            .for_each(|line| surface.strike(area(line.from), area(line.to), progress, style));
    }

    /// The frame, the last move, stars and the cursor, each on top of those before.
    fn signs(&self, surface: &mut Surface) {
        let (geometry, position) = (surface.geometry, self.position);
        if let Some(centre) = self.preview {
            surface.corners(geometry.region(centre), surface.glyphs.frame, self.theme.frame);
        }
        if let Some(last) = position.last_move().filter(|_| self.ending.is_none()) {
            surface.last_move(geometry.cell(last), position.to_move().other());
        }
        self.starred.iter().for_each(|&cell| surface.star(geometry.cell(cell)));
        if let Some(cell) = self.cursor {
            let is_on_fill =
                matches!(position.playable_regions()[..], [it] if it.distance(cell) <= 1);
            let style = if is_on_fill { self.theme.playable_cursor } else { surface.styles.cursor };
            surface.cursor(geometry.cell(cell), style);
        }
    }
}
