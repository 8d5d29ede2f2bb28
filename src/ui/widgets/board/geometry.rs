//! Where a board's cells fall on the screen.

use ratatui::layout::{Position as Point, Rect, Size};

use crate::engine::{self, Cell, Position, Region};

/// Cell sizes with grid lines between, largest first. Two columns to a row looks square.
const GRID_CELL_SIZES: [Size; 8] = [
    Size::new(31, 15),
    Size::new(23, 11),
    Size::new(19, 9),
    Size::new(15, 7),
    Size::new(11, 5),
    Size::new(7, 3),
    Size::new(6, 2),
    Size::new(3, 1),
];
/// The most rows that a stone takes.
const MAX_STONE_ROWS: u16 = 5;
/// The columns left of the board, for row numbers.
const LABEL_WIDTH: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Grid(Size),
    /// One letter a cell and no lines. Neighbours share the column that brackets go in.
    Dense,
    /// Stones of so many rows on crossings, with row 1 at the bottom. Neighbours share a column
    /// here too. `margin` is the spare wood above and to the right.
    Stones {
        rows: u16,
        margin: Size,
    },
}

#[derive(Clone, Copy)]
pub struct Geometry {
    pub board: engine::Size,
    has_regions: bool,
    pub scale: Scale,
    origin: Point,
}

/// The middle of `area`, or just left of and above it.
pub fn middle(area: Rect) -> Point {
    Point::new(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2)
}

impl Geometry {
    /// The largest board that fits in `room`, or else the smallest there is, at its top left.
    pub fn fitting(position: &Position, room: Rect) -> Self {
        let (board, has_regions) = (position.size(), !position.regions().is_empty());
        let at = |scale| Self { board, has_regions, scale, origin: room.as_position() };
        let fits = |it: &Self| it.size().width <= room.width && it.size().height <= room.height;
        if !position.rules().has_stones() {
            return GRID_CELL_SIZES
                .into_iter()
                .map(Scale::Grid)
                .map(at)
                .find(fits)
                .unwrap_or(at(Scale::Dense));
        }
        let stones =
            |rows| [Size::new(2, 1), Size::ZERO].map(|margin| Scale::Stones { rows, margin });
        (1..=MAX_STONE_ROWS).rev().flat_map(stones).map(at).find(fits).unwrap_or(at(stones(1)[1]))
    }

    /// With the coordinates.
    pub fn size(&self) -> Size {
        let cells = self.span((Cell::new(0, 0), self.board.last()));
        let after = match self.scale {
            Scale::Stones { margin, .. } => Size::new(margin.width, 1),
            _ => Size::ZERO,
        };
        Size::new(
            cells.right() + after.width - self.origin.x,
            cells.bottom() + after.height - self.origin.y,
        )
    }

    pub fn area(&self) -> Rect {
        (self.origin, self.size()).into()
    }

    /// The row of the screen that has the column letters.
    pub fn letters_row(&self) -> u16 {
        if matches!(self.scale, Scale::Stones { .. }) {
            self.area().bottom() - 1
        } else {
            self.origin.y
        }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let (mut row, mut top, mut seam) = (cell.row(), 1, Size::ZERO);
        let (size, pitch) = match self.scale {
            Scale::Grid(size) => (size, Size::new(size.width + 1, size.height + 1)),
            Scale::Dense => {
                seam = if self.has_regions { Size::new(2, 1) } else { seam };
                (Size::new(3, 1), Size::new(2, 1))
            }
            Scale::Stones { rows, margin } => {
                (row, top) = (self.board.rows - 1 - row, margin.height);
                (Size::new(2 * rows + 1, rows), Size::new(2 * rows, rows))
            }
        };
        let offset = |n: u8, pitch, seam| u16::from(n) * pitch + u16::from(n / Region::SIDE) * seam;
        let x = self.origin.x + LABEL_WIDTH + offset(cell.column(), pitch.width, seam.width);
        let y = self.origin.y + top + offset(row, pitch.height, seam.height);
        Rect::new(x, y, size.width, size.height)
    }

    /// Where a click means this cell.
    pub fn hit_area(&self, cell: Cell) -> Rect {
        let area = self.cell(cell);
        match self.scale {
            Scale::Grid(_) => area,
            _ => Rect { x: area.x + 1, width: area.width - 1, ..area },
        }
    }

    /// From one cell to another, with everything between.
    pub fn span(&self, (first, last): (Cell, Cell)) -> Rect {
        self.cell(first).union(self.cell(last))
    }

    /// The small board around `centre`.
    pub fn region(&self, centre: Cell) -> Rect {
        self.span(Region::corners(centre))
    }
}
