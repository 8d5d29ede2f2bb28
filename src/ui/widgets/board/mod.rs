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
    engine::{Analysis, Cell, Line, Mark, Position, Region, RegionState},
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
    pub is_victory: bool,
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
        self.pieces(surface, &regions);
        self.signs(surface, &regions);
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
        if self.ending.is_some_and(|it| it.is_victory) {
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
        let piece = |surface: &mut Surface, cell: Cell, mark: Mark| {
            let (area, is_in_line) =
                (geometry.cell(cell), regions.is_empty() && in_lines.contains(&cell));
            let (mut style, picture) = (style_of(mark, is_in_line), small[mark.index()].as_ref());
            if matches!(filled[..], [centre] if centre.distance(cell) <= 1) {
                style = self.theme.playable_marks[mark.index()];
            }
            // A line cannot be drawn through a single character, so that is filled instead.
            if is_in_line && area.height == 1 {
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
        };
        for cell in position.cells() {
            position.mark_at(cell).into_iter().for_each(|mark| piece(surface, cell, mark));
        }
        for region in regions {
            let RegionState::Won(mark) = region.state else { continue };
            let (area, style) =
                (geometry.region(region.centre), style_of(mark, in_lines.contains(&region.centre)));
            surface.clear(area);
            surface.mark(area, mark, pictures(area)[mark.index()].as_ref(), None, style);
            // The move that took the small board stays in view while it is the last.
            if let Some(last) =
                position.last_move().filter(|&last| region.contains(last) && self.ending.is_none())
            {
                surface.clear(geometry.cell(last));
                piece(surface, last, mark);
            }
        }
    }

    /// The frame, the last move or the winning lines, stars and the cursor, each on top of those
    /// before.
    fn signs(&self, surface: &mut Surface, regions: &[Region]) {
        let (geometry, mover) = (surface.geometry, self.position.to_move().other());
        if let Some(centre) = self.preview {
            surface.corners(geometry.region(centre), surface.glyphs.frame, self.theme.frame);
        }
        match (self.ending, self.position.last_move()) {
            (Some(Ending { lines: lines @ [_, ..], progress, .. }), _) => {
                let area = |cell| {
                    if regions.is_empty() { geometry.cell(cell) } else { geometry.region(cell) }
                };
                for line in lines {
                    surface.strike(
                        area(line.from),
                        area(line.to),
                        progress,
                        self.line_style(mover),
                    );
                }
            }
            (_, Some(last)) => surface.last_move(geometry.cell(last), mover),
            _ => {}
        }
        self.starred.iter().for_each(|&cell| surface.star(geometry.cell(cell)));
        self.cursor.into_iter().for_each(|cell| surface.cursor(geometry.cell(cell)));
    }
}
