//! How the board and the panel share a window.

use ratatui::layout::{Rect, Size};

use crate::{engine::Position, widgets::board::Geometry};

pub const HEADING_ROWS: u16 = 1;
pub const MIN_STATUS_ROWS: u16 = 2;
pub const PANEL_GAP: u16 = 4;
/// The panel has this width where the board leaves no more.
const MIN_PANEL_WIDTH: u16 = 30;
// Where there is room it takes a third of the window, within these limits.
const NARROW_PANEL_WIDTH: u16 = 36;
const WIDE_PANEL_WIDTH: u16 = 52;
/// The panel is this tall even beside a lower board, if the window allows.
const MIN_PANEL_ROWS: u16 = 20;
/// From this width the board shrinks to leave room for the panel. Below it, the board comes first.
const WIDE: u16 = 80;

/// The least room in which `position` can be shown.
pub fn space_needed(position: &Position) -> Size {
    let board = Geometry::fitting(position, Rect::ZERO).size();
    Size::new(board.width, HEADING_ROWS + board.height + MIN_STATUS_ROWS)
}

/// The rows that the smallest board leaves for the status.
pub fn max_status_rows(position: &Position, area: Rect) -> u16 {
    area.height + MIN_STATUS_ROWS - space_needed(position).height
}

/// The board's geometry in `area`, as long as the status is short.
pub fn board_geometry(position: &Position, area: Rect) -> Geometry {
    Sizes::new(position, area, MIN_STATUS_ROWS).board
}

/// How the board and the panel share the room between the heading and the status.
pub struct Sizes {
    pub board: Geometry,
    pub panel: Option<Size>,
    /// The height of the board or of the panel, whichever is taller.
    pub middle_rows: u16,
    pub spare_rows: u16,
}

impl Sizes {
    pub fn new(position: &Position, area: Rect, status_rows: u16) -> Self {
        let rows = area.height.saturating_sub(HEADING_ROWS + status_rows);
        let width_beside_panel = area.width.saturating_sub(PANEL_GAP + MIN_PANEL_WIDTH);
        let width = if area.width >= WIDE { width_beside_panel } else { area.width };
        let board = Geometry::fitting(position, Rect::new(0, 0, width, rows));

        let board_size = board.size();
        let panel_rows = board_size.height.max(MIN_PANEL_ROWS.min(rows));
        let panel_width = panel_width(area.width, board_size.width);
        let has_panel = board_size.width <= width_beside_panel;
        let middle_rows = if has_panel { panel_rows } else { board_size.height };
        Self {
            board,
            panel: has_panel.then_some(Size::new(panel_width, panel_rows)),
            middle_rows,
            spare_rows: rows.saturating_sub(middle_rows),
        }
    }
}

fn panel_width(window_width: u16, board_width: u16) -> u16 {
    // A column stays blank at each edge of the window.
    let room = window_width.saturating_sub(board_width + PANEL_GAP + 2);
    let wanted = (window_width / 3).clamp(NARROW_PANEL_WIDTH, WIDE_PANEL_WIDTH);
    wanted.min(room).max(MIN_PANEL_WIDTH)
}
