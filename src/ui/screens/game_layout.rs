//! Where the parts of a [`GameView`] go. Nothing here draws.
//!
//! ```text
//!              heading
//!   ┌───────────┐   ┌ panel ───────┐
//!   │           │   │ result card  │
//!   │   board   │   │ summary      │
//!   │           │   │ moves        │
//!   │           │   │ coach's box  │
//!   └───────────┘   └──────────────┘
//!              status
//! ```

use ratatui::{
    layout::{Rect, Size},
    text::Line,
};

use super::{
    game_view::{Aside, GameView, Mode},
    panel_layout::{PanelLayout, has_room_for_aside},
};
use crate::{
    engine::Position,
    text::Tone,
    widgets::{Geometry, Priority, StatusItem, fit_status, layout},
};

const HEADING_ROWS: u16 = 1;
const MIN_STATUS_ROWS: u16 = 2;
/// The rows kept for a lesson's text when it is under the board.
const PRACTICE_STATUS_ROWS: u16 = 7;
const PANEL_GAP: u16 = 4;
/// The panel has this width where the board leaves no more.
const MIN_PANEL_WIDTH: u16 = 30;
// Where there is room it takes a third of the window, within these limits.
const NARROW_PANEL_WIDTH: u16 = 36;
const WIDE_PANEL_WIDTH: u16 = 52;
/// The panel is this tall even beside a lower board, if the window allows.
const MIN_PANEL_ROWS: u16 = 20;
/// From this width the board shrinks to leave room for the panel. Below it, the board comes first.
const WIDE: u16 = 80;

pub struct GameLayout {
    pub heading: Rect,
    pub board: Rect,
    pub panel: Option<PanelLayout>,
    pub status: Rect,
    /// The status, wrapped and cut to fit, with any aside that the panel has no room for.
    pub status_lines: Vec<Line<'static>>,
    /// Whether some of the coach's words had to be left out.
    pub is_aside_cut: bool,
}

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

impl GameLayout {
    pub fn new(view: &GameView, area: Rect) -> Self {
        // The panel that a short status would leave decides where the aside goes. That decides how
        // long the status is, and the board and the panel share the rows that remain.
        let position = view.board.position;
        let best_panel = Sizes::new(position, area, MIN_STATUS_ROWS).panel;
        let is_aside_in_panel = best_panel.is_some_and(|panel| has_room_for_aside(view, panel));
        let items = if is_aside_in_panel { view.status.clone() } else { status_with_aside(view) };
        let status_rows = status_rows(view, &items, area, best_panel.is_some());
        let sizes = Sizes::new(position, area, status_rows);

        let gap_above = if sizes.spare_rows >= 2 { 1 } else { 0 };
        let gap_below = if sizes.spare_rows >= 1 { 1 } else { 0 };
        let heights = [HEADING_ROWS, gap_above, sizes.middle_rows, gap_below, status_rows];
        let [heading, _, middle, _, status] = layout::centred_rows(area, heights);

        let board = sizes.board.size();
        let widths = match sizes.panel {
            Some(panel) => [board.width, PANEL_GAP, panel.width],
            None => [board.width, 0, 0],
        };
        let [left, _, right] = layout::centred_columns(middle, widths);

        let words = view.board.words;
        let status_lines = fit_status(&items, Size::new(area.width, status_rows), words);
        let uncut_rows = important_rows(view, &items, Size::new(area.width, u16::MAX));
        let is_aside_cut = !is_aside_in_panel && uncut_rows > status_rows;

        Self {
            heading,
            board: layout::centre(left, board),
            panel: sizes.panel.is_some().then(|| PanelLayout::new(view, right, is_aside_in_panel)),
            status,
            status_lines,
            is_aside_cut,
        }
    }
}

/// How the board and the panel share the room between the heading and the status.
struct Sizes {
    board: Geometry,
    panel: Option<Size>,
    /// The height of the board or of the panel, whichever is taller.
    middle_rows: u16,
    spare_rows: u16,
}

impl Sizes {
    fn new(position: &Position, area: Rect, status_rows: u16) -> Self {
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

/// The status, when it must take the aside in too.
fn status_with_aside(view: &GameView) -> Vec<StatusItem> {
    let theme = view.board.theme;
    let mut items = view.status.clone();
    match &view.aside {
        Aside::None | Aside::Optional { .. } => {}
        Aside::Required { comment, .. } => {
            items.retain(|item| item.priority > Priority::Routine);
            let style = match comment.tone {
                Tone::Plain => theme.plain,
                Tone::Praise => theme.praise,
            };
            let sentences = view.board.words.prose(comment);
            items.push(StatusItem::of_sentences(sentences, style, Priority::Advice));
        }
        Aside::Result(card) => {
            let banner_style = theme.banners[card.verdict];
            items.insert(0, StatusItem::new(card.banner, banner_style, Priority::Warning));
            items.insert(1, StatusItem::new(card.comment, theme.plain, Priority::Headline));
        }
    }
    items
}

/// The status takes rows from the board only for the coach's advice or a warning.
fn status_rows(view: &GameView, items: &[StatusItem], area: Rect, has_panel: bool) -> u16 {
    let min_rows = match view.mode {
        // A lesson's text changes with every move, and its board must not resize under the mouse.
        Mode::Practice { .. } if !has_panel => PRACTICE_STATUS_ROWS,
        _ => MIN_STATUS_ROWS,
    };
    let max_rows = max_status_rows(view.board.position, area);
    important_rows(view, items, Size::new(area.width, max_rows)).max(min_rows).min(max_rows)
}

/// The rows that advice and warnings take, once they are cut to fit in `room`.
fn important_rows(view: &GameView, items: &[StatusItem], room: Size) -> u16 {
    let important: Vec<_> =
        items.iter().filter(|item| item.priority >= Priority::Advice).cloned().collect();
    fit_status(&important, room, view.board.words).len() as u16
}
