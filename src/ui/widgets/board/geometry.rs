//! Where a board's cells fall on the screen.

use ratatui::layout::{Position as Point, Rect, Size};

use crate::engine::{self, Cell, Position, Region};

/// Cell sizes with grid lines between, largest first. Two columns to a row looks square.
const RULED: [Size; 8] = [
    Size::new(31, 15),
    Size::new(23, 11),
    Size::new(19, 9),
    Size::new(15, 7),
    Size::new(11, 5),
    Size::new(7, 3),
    Size::new(6, 2),
    Size::new(3, 1),
];

/// The columns left of the board for row numbers, and the row above it for column letters.
const MARGIN: Size = Size::new(3, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Ruled(Size),
    /// One letter a cell and no lines. Neighbours share the column that brackets go in.
    Dense,
}

#[derive(Clone, Copy)]
pub struct Geometry {
    board: engine::Size,
    has_regions: bool,
    pub scale: Scale,
    origin: Point,
}

impl Geometry {
    /// The largest board that fits in `room`, or else the smallest there is, at its top left.
    pub fn fitting(position: &Position, room: Rect) -> Self {
        let (board, has_regions) = (position.size(), !position.regions().is_empty());
        let at = |scale| Self { board, has_regions, scale, origin: room.as_position() };
        let fits = |it: &Self| it.size().width <= room.width && it.size().height <= room.height;
        RULED.into_iter().map(|cell| at(Scale::Ruled(cell))).find(fits).unwrap_or(at(Scale::Dense))
    }

    /// With the coordinates.
    pub fn size(&self) -> Size {
        let last = self.cell(self.board.last());
        Size::new(last.right() - self.origin.x, last.bottom() - self.origin.y)
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let (size, pitch, seam) = match self.scale {
            Scale::Ruled(size) => (size, Size::new(size.width + 1, size.height + 1), Size::ZERO),
            Scale::Dense if self.has_regions => (Size::new(3, 1), Size::new(2, 1), Size::new(2, 1)),
            Scale::Dense => (Size::new(3, 1), Size::new(2, 1), Size::ZERO),
        };
        let offset = |n: u8, pitch, seam| u16::from(n) * pitch + u16::from(n / Region::SIDE) * seam;
        let x = self.origin.x + MARGIN.width + offset(cell.column(), pitch.width, seam.width);
        let y = self.origin.y + MARGIN.height + offset(cell.row(), pitch.height, seam.height);
        Rect::new(x, y, size.width, size.height)
    }

    /// Where a click means this cell.
    pub fn hit_area(&self, cell: Cell) -> Rect {
        let area = self.cell(cell);
        if self.scale == Scale::Dense { Rect { x: area.x + 1, width: 2, ..area } } else { area }
    }

    /// From one cell to another, with everything between.
    pub fn span(&self, (first, last): (Cell, Cell)) -> Rect {
        self.cell(first).union(self.cell(last))
    }
}
