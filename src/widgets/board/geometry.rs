//! Where a board's cells fall on the screen.

use ratatui::layout::{Margin, Position as Point, Rect, Size};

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

/// How large the cells are, and how they are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Cells of this size, with grid lines between them.
    Grid(Size),
    /// One letter a cell and no lines. Neighbours share the column that brackets go in.
    Dense,
    /// A go board, with stones of `rows` rows on its crossings and row 1 at the bottom. Neighbours
    /// share a column here too. `margin` is the blank board above and to the right.
    Stones { rows: u16, margin: Size },
}

#[derive(Clone, Copy)]
pub struct Geometry {
    pub board: engine::Size,
    has_regions: bool,
    pub scale: Scale,
    origin: Point,
}

/// The middle character of `area`. Where two are equally central, the left or the upper one.
pub fn middle(area: Rect) -> Point {
    Point::new(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2)
}

/// The part of a go board's cell that a stone covers: all but the columns shared with neighbours.
pub fn stone_area(cell: Rect) -> Rect {
    cell.inner(Margin::new(1, 0))
}

/// The columns to the right and the rows down from one point to another.
pub fn offset(from: Point, to: Point) -> (i32, i32) {
    (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y))
}

impl Geometry {
    /// The largest board that fits in `room`, or else the smallest there is, at its top left.
    pub fn fitting(position: &Position, room: Rect) -> Self {
        let board = position.size();
        let has_regions = !position.regions().is_empty();
        let at_scale = |scale| Self { board, has_regions, scale, origin: room.as_position() };
        let fits = |&scale: &Scale| {
            let size = at_scale(scale).size();
            size.width <= room.width && size.height <= room.height
        };
        let scale = if position.rules().has_stones() {
            let bare = |rows| Scale::Stones { rows, margin: Size::ZERO };
            let with_margin = |rows| Scale::Stones { rows, margin: Size::new(2, 1) };
            let largest_first = (1..=MAX_STONE_ROWS).rev();
            largest_first
                .flat_map(|rows| [with_margin(rows), bare(rows)])
                .find(fits)
                .unwrap_or(bare(1))
        } else {
            GRID_CELL_SIZES.into_iter().map(Scale::Grid).find(fits).unwrap_or(Scale::Dense)
        };
        at_scale(scale)
    }

    /// The size of the whole board, with its coordinates.
    pub fn size(&self) -> Size {
        let cells = self.span((Cell::new(0, 0), self.board.last()));
        let width = cells.right() - self.origin.x;
        let height = cells.bottom() - self.origin.y;
        match self.scale {
            // A go board has its column letters in a row underneath.
            Scale::Stones { margin, .. } => Size::new(width + margin.width, height + 1),
            _ => Size::new(width, height),
        }
    }

    pub fn area(&self) -> Rect {
        (self.origin, self.size()).into()
    }

    pub fn has_stones(&self) -> bool {
        matches!(self.scale, Scale::Stones { .. })
    }

    pub fn letters_row(&self) -> u16 {
        if self.has_stones() { self.area().bottom() - 1 } else { self.origin.y }
    }

    pub fn cell_size(&self) -> Size {
        match self.scale {
            Scale::Grid(size) => size,
            Scale::Dense => Size::new(3, 1),
            Scale::Stones { rows, .. } => Size::new(2 * rows + 1, rows),
        }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let Size { width, height } = self.cell_size();
        let column = u16::from(cell.column());
        let row = u16::from(cell.row());
        // Except on a go board, the top row has the column letters.
        let (x, y) = match self.scale {
            Scale::Grid(_) => (column * (width + 1), 1 + row * (height + 1)),
            Scale::Dense if self.has_regions => {
                // The line between two small boards takes two columns, or one row.
                let side = u16::from(Region::SIDE);
                (column * (width - 1) + column / side * 2, 1 + row + row / side)
            }
            Scale::Dense => (column * (width - 1), 1 + row),
            Scale::Stones { margin, .. } => {
                let rows_above = u16::from(self.board.rows) - 1 - row;
                (column * (width - 1), margin.height + rows_above * height)
            }
        };
        Rect::new(self.origin.x + LABEL_WIDTH + x, self.origin.y + y, width, height)
    }

    /// Where a click means this cell. A column that two cells share goes to the left one.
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

/// A rectangle of `size`, or as near as fits, in the middle of a cell's `area`. `Rect::centered`
/// solves constraints, and a large board has more cells than its cache has room for.
pub(super) fn centred_in(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
