//! How the boxes of the side panel share its rows. Nothing here draws.
//!
//! The aside and a few rows of moves come first. The summary is left out if it does not fit beside
//! them, and the moves take what remains.

use ratatui::layout::{Rect, Size};

use super::game_view::{Aside, GameView, Mode};
use crate::{
    app::ReviewView,
    engine,
    widgets::{
        Chances, Scoreboard, Week,
        layout::{self, BORDER_ROWS},
    },
};

const MIN_MOVES_ROWS: u16 = 4 + BORDER_ROWS;

pub struct PanelLayout {
    /// The scoreboard, the graph or the week, if there is one and it fits.
    pub summary: Option<Rect>,
    pub moves: Rect,
    /// Where the aside goes, if it is in the panel. A result card takes only the top of this.
    pub aside: Option<Rect>,
}

impl PanelLayout {
    pub fn new(view: &GameView, panel: Rect, has_aside: bool) -> Self {
        let aside_rows = if has_aside { aside_rows(view, panel.as_size()) } else { 0 };
        let free_rows = panel.height.saturating_sub(aside_rows);
        let mut summary_rows = summary_rows(&view.mode, panel.height);
        if summary_rows + min_moves_rows(view) > free_rows {
            summary_rows = 0;
        }
        let moves_rows = wanted_moves_rows(view, panel.height).min(free_rows - summary_rows);

        // The result goes at the top of the panel, and the coach's box at the bottom.
        let is_result = matches!(view.aside, Aside::Result(_));
        let heights = if is_result {
            [aside_rows, summary_rows, moves_rows, 0]
        } else {
            [0, summary_rows, moves_rows, aside_rows]
        };
        let [_, summary, moves, bottom] = layout::rows(panel, heights);
        // A result card is given the whole panel, whose height decides the size of its picture.
        let aside = if is_result { panel } else { bottom };
        Self {
            summary: (summary_rows > 0).then_some(summary),
            moves,
            aside: has_aside.then_some(aside),
        }
    }
}

/// Whether all of the aside fits in `panel`, with a few rows of moves.
pub fn has_room_for_aside(view: &GameView, panel: Size) -> bool {
    aside_rows(view, panel) + min_moves_rows(view) <= panel.height
}

fn aside_rows(view: &GameView, panel: Size) -> u16 {
    match &view.aside {
        Aside::Result(card) => card.height(panel),
        _ => view.coach_box().map_or(0, |coach_box| coach_box.height(panel.width)),
    }
}

fn summary_rows(mode: &Mode, panel_rows: u16) -> u16 {
    match mode {
        Mode::Match { .. } => Scoreboard::HEIGHT,
        Mode::Review(study) if has_graph(study) => Chances::height(panel_rows),
        Mode::Practice { week: Some(_), .. } => Week::HEIGHT,
        Mode::Review(_) | Mode::Practice { week: None, .. } => 0,
    }
}

/// On 3×3 the flags in the list of moves say all that a graph would.
fn has_graph(study: &ReviewView) -> bool {
    study.shown.size() != engine::Size::CLASSIC
}

fn min_moves_rows(view: &GameView) -> u16 {
    if view.move_list().is_some() { MIN_MOVES_ROWS } else { 0 }
}

fn wanted_moves_rows(view: &GameView, panel_rows: u16) -> u16 {
    let Some(moves) = view.move_list() else { return 0 };
    match view.mode {
        // The coach's text changes with every step, and a short list holds still above it.
        Mode::Review(study) => {
            let rows = MIN_MOVES_ROWS.max(panel_rows / 3);
            moves.height().min(if has_graph(study) { rows } else { rows + 1 })
        }
        _ => moves.height(),
    }
}
