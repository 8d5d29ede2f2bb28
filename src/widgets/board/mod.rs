//! The board, as a widget: its grid, its marks and everything that points at them.

mod annotations;
mod free_cells;
mod geometry;
mod grid;
mod pieces;
mod pointers;
mod strike;
mod surface;
mod taken_cells;

use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::StatefulWidget};

use surface::Surface;

use super::{drawn::Drawn, theme::Theme};
use crate::{
    coach::facts::annotations::Annotations,
    engine::{Analysis, Cell, Line, Mark, Outcome, Position, Region, RegionState},
    input::Target,
    text::{Label, Words},
};

pub use geometry::Geometry;

/// Draws itself as large as its area allows.
pub struct Board<'a> {
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    pub cell_names: CellNames,
    pub annotations: Annotations,
    /// A word for the starred cells, where they have room.
    pub star_caption: Option<Label>,
    /// If present, each free cell shows the value of a move there.
    pub analysis: Option<&'a Analysis>,
    pub ending: Option<DecidingLines<'a>>,
    pub theme: &'a Theme,
    pub words: Words,
}

/// How the cells are told apart. Both at once would make the rows read "1 1", "2 4" and "3 7".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellNames {
    /// Column letters and row numbers, along the edges.
    Coordinates,
    /// On 3×3, the digit that plays it, in each free cell.
    Digits,
}

/// The lines of a finished game. All other marks are muted, but stones keep their colours.
#[derive(Clone, Copy)]
pub struct DecidingLines<'a> {
    pub lines: &'a [Line],
    /// How much of each line is drawn, from 0 to 1.
    pub progress: f32,
    /// Whether a winning line is drawn in gold.
    pub is_celebrated: bool,
}

impl StatefulWidget for Board<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let geometry = Geometry::fitting(self.position, area);
        let regions = self.position.regions();
        let mut surface = Surface {
            buffer,
            geometry,
            theme: self.theme,
            styles: self.theme.board(self.position.rules()),
            forced_region: self.forced_centre().map(|centre| geometry.region(centre)),
            glyphs: self.theme.glyphs,
        };

        // Each layer is drawn on top of those before it.
        surface.draw_grid(&regions);
        if self.cell_names == CellNames::Coordinates {
            surface.draw_coordinates(self.cursor);
        }
        self.draw_free_cells(&mut surface, &regions);
        if self.position.rules().has_stones() {
            // The winning line would disfigure stones, and the cursor's colour would hide a number.
            self.draw_strike(&mut surface, &regions);
            self.draw_taken_cells(&mut surface, &regions);
            self.draw_lines_and_targets(&mut surface);
            self.draw_signs(&mut surface, &regions);
            self.draw_ghosts(&mut surface);
        } else {
            self.draw_taken_cells(&mut surface, &regions);
            self.draw_strike(&mut surface, &regions);
            self.draw_lines_and_targets(&mut surface);
            self.draw_ghosts(&mut surface);
            self.draw_signs(&mut surface, &regions);
        }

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
            cell_names: CellNames::Coordinates,
            annotations: Annotations::default(),
            star_caption: None,
            analysis: None,
            ending: None,
            theme,
            words,
        }
    }

    fn line_style(&self, mark: Mark) -> Style {
        let styles = self.theme.board(self.position.rules());
        // In misère the line is the loser's.
        let has_won = self.position.outcome() == Some(Outcome::Win(mark));
        let is_celebrated = self.ending.is_some_and(|ending| ending.is_celebrated);
        if has_won && is_celebrated { styles.victory } else { styles.line[mark] }
    }

    fn forced_centre(&self) -> Option<Cell> {
        match self.position.playable_centres()[..] {
            [centre] => Some(centre),
            _ => None,
        }
    }

    fn draw_strike(&self, surface: &mut Surface, regions: &[Region]) {
        let Some(DecidingLines { lines, progress, .. }) = self.ending else { return };
        let geometry = surface.geometry;
        let style = self.line_style(self.position.to_move().other());
        // In ultimate, a line runs through small boards and names their centres.
        let area_of =
            |cell| if regions.is_empty() { geometry.cell(cell) } else { geometry.region(cell) };
        for &line in lines {
            if self.position.rules().has_stones() && self.theme.has_colour {
                surface.tint(line, progress, style);
            } else {
                surface.draw_strike(area_of(line.from), area_of(line.to), progress, style);
            }
        }
    }

    /// Frames around small boards, the last move, stars and the cursor.
    fn draw_signs(&self, surface: &mut Surface, regions: &[Region]) {
        let geometry = surface.geometry;
        for &centre in &self.annotations.regions {
            let area = geometry.region(centre);
            surface.draw_corners(
                area,
                surface.glyphs.frame,
                surface.styles_at(area).hint.not_bold(),
            );
        }
        if let Some(cell) = self.position.last_move().filter(|_| self.ending.is_none()) {
            // The move that wins a small board has become that board's one large mark.
            let is_won = |region: &&Region| matches!(region.state, RegionState::Won(_));
            let area = match regions.iter().filter(is_won).find(|region| region.contains(cell)) {
                Some(region) => geometry.region(region.centre),
                None => geometry.cell(cell),
            };
            surface.draw_last_move(area, self.position.to_move().other());
        }
        for &cell in &self.annotations.starred {
            surface.draw_star(geometry.cell(cell));
        }
        if let Some(cell) = self.cursor {
            surface.draw_cursor(geometry.cell(cell));
        }
    }
}
