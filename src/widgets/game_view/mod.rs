//! What every screen with a board shares: a heading, the board, a side panel and the status.
//!
//! ```text
//!              heading
//!   ┌───────────┐   ┌ panel ───────┐
//!   │           │   │ result card  │
//!   │   board   │   │ top box      │
//!   │           │   │ moves        │
//!   │           │   │ coach's box  │
//!   └───────────┘   └──────────────┘
//!              status
//! ```

pub mod panel;
pub mod sizes;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect, Size},
    text::{Line, Span},
    widgets::{Paragraph, StatefulWidget, Widget},
};

use panel::{Panel, PanelLayout};
use sizes::{HEADING_ROWS, MIN_STATUS_ROWS, PANEL_GAP, Sizes};

use super::{
    board::{Board, CellNames},
    drawn::Drawn,
    heading::Heading,
    move_list::{Focus, MoveList},
    scoreboard::Scoreboard,
    status::{Priority, StatusItem, fit_status},
    theme::Theme,
};
use crate::{
    input::{Command, Target},
    session::{Feedback, Match},
    text::{Message, Words},
};

pub use panel::{Aside, TopBox};
pub use sizes::{board_geometry, max_status_rows, space_needed};

/// The rows kept for a lesson's text when it is under the board.
const PRACTICE_STATUS_ROWS: u16 = 7;

pub struct GameView<'a> {
    pub heading: Heading<'a>,
    pub board: Board<'a>,
    pub panel: Panel<'a>,
    /// The text under the board.
    pub status: Vec<StatusItem>,
    /// What a click on the status or the coach's box does, if they ask for a key.
    pub on_click: Option<Command>,
}

struct GameLayout {
    heading: Rect,
    board: Rect,
    panel: Option<PanelLayout>,
    status: Rect,
    /// The status, wrapped and cut to fit, with any aside that the panel has no room for.
    status_lines: Vec<Line<'static>>,
    /// Whether some of the coach's words had to be left out.
    is_aside_cut: bool,
}

impl StatefulWidget for GameView<'_> {
    type State = Drawn;

    fn render(mut self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let layout = self.layout(area);
        let shows_top_box = layout.panel.as_ref().is_some_and(|panel| panel.top.is_some());
        // Without its box, the score has nowhere else to go.
        if !shows_top_box && let Some(TopBox::Score(score)) = &self.panel.top {
            self.heading.detail = score.line();
        }
        // The sentence that names these moves may be among those left out.
        if layout.is_aside_cut {
            self.board.annotations.ghosts.clear();
        }
        if let Some(command) = self.on_click {
            drawn.record(layout.status, Target::Command(command));
            if self.panel.coach_box().is_some()
                && let Some(PanelLayout { aside: Some(area), .. }) = layout.panel
            {
                drawn.record(area, Target::Command(command));
            }
        }

        self.heading.render(layout.heading, buffer, drawn);
        Paragraph::new(layout.status_lines).render(layout.status, buffer);
        if let Some(panel_layout) = layout.panel {
            self.panel.render(panel_layout, buffer, drawn);
        }
        self.board.render(layout.board, buffer, drawn);
        drawn.bottom = Some(layout.status.bottom());
    }
}

impl<'a> GameView<'a> {
    /// The panel and the status start empty.
    pub fn new(heading: Heading<'a>, board: Board<'a>) -> Self {
        let Board { theme, words, .. } = board;
        let panel = Panel { top: None, moves: None, aside: Aside::None, theme, words };
        Self { heading, board, panel, status: Vec::new(), on_click: None }
    }

    /// With the score, and the moves scrolled back by `scroll` lines.
    pub fn of_match(game: &'a Match, scroll: usize, theme: &'a Theme, words: Words) -> Self {
        let name = words.game_name(game.rules());
        let detail = Span::styled(words.game_summary(game.rules()), theme.faint).into();
        let heading = Heading { name, detail, arrows: None, theme };
        let mut view = Self::new(heading, Board::new(game.position(), theme, words));
        let focus = Focus::Latest { scroll };
        view.panel.top = Some(TopBox::Score(Scoreboard { game, theme, words }));
        view.panel.moves = Some(MoveList { game: game.position(), focus, theme, words });
        view
    }

    /// Puts the answer to the last key first in the status. Only an illegal move is an error.
    pub fn add_feedback(&mut self, feedback: &Feedback) {
        let Board { cell_names, theme, words, .. } = self.board;
        let text = match cell_names {
            CellNames::Coordinates => words.message(&Message::Feedback(feedback.clone())),
            CellNames::Digits => words.feedback_without_cells(feedback),
        };
        let style =
            if matches!(feedback, Feedback::Illegal(..)) { theme.error } else { theme.notice };
        self.status.insert(0, StatusItem::new(text, style, Priority::Warning));
    }

    /// Says why a move at vanishing has not won, if it looked as though it would.
    pub fn add_lost_line(&mut self, game: &Match) {
        let Board { theme, words, .. } = self.board;
        if let Some(mark) = game.lost_line() {
            let text = words.message(&Message::LostLine(mark));
            self.status.insert(0, StatusItem::new(text, theme.notice, Priority::Advice));
        }
    }

    /// Whether some of the coach's words would be left out in `area`.
    pub fn cuts_aside(&self, area: Rect) -> bool {
        self.layout(area).is_aside_cut
    }

    fn layout(&self, area: Rect) -> GameLayout {
        // The panel that a short status would leave decides where the aside goes. That decides how
        // long the status is, and the board and the panel share the rows that remain.
        let position = self.board.position;
        let best_panel = Sizes::new(position, area, MIN_STATUS_ROWS).panel;
        let is_aside_in_panel =
            best_panel.is_some_and(|panel| self.panel.has_room_for_aside(panel));
        let mut items = self.status.clone();
        if !is_aside_in_panel {
            self.panel.add_aside_to(&mut items);
        }
        let status_rows = self.status_rows(&items, area, best_panel.is_some());
        let sizes = Sizes::new(position, area, status_rows);

        let gap_above = if sizes.spare_rows >= 2 { 1 } else { 0 };
        let gap_below = if sizes.spare_rows >= 1 { 1 } else { 0 };
        let heights = [HEADING_ROWS + gap_above, sizes.middle_rows + gap_below, status_rows];
        let [mut heading, mut middle, status] =
            area.layout(&Layout::vertical(heights).flex(Flex::Center));
        heading.height -= gap_above;
        middle.height -= gap_below;

        let board = sizes.board.size();
        let (left, panel) = match sizes.panel {
            Some(panel) => {
                let columns = Layout::horizontal([board.width, panel.width]).spacing(PANEL_GAP);
                let [left, right] = middle.layout(&columns.flex(Flex::Center));
                (left, Some(self.panel.layout(right, is_aside_in_panel)))
            }
            None => (middle.centered_horizontally(Length(board.width)), None),
        };

        let words = self.board.words;
        let status_lines = fit_status(&items, Size::new(area.width, status_rows), words);
        let uncut_rows = self.important_rows(&items, Size::new(area.width, u16::MAX));
        let is_aside_cut = !is_aside_in_panel && uncut_rows > status_rows;

        GameLayout {
            heading,
            board: left.centered_vertically(Length(board.height)),
            panel,
            status,
            status_lines,
            is_aside_cut,
        }
    }

    /// The status takes rows from the board only for the coach's advice or a warning.
    fn status_rows(&self, items: &[StatusItem], area: Rect, has_panel: bool) -> u16 {
        // A lesson's text changes with every move, and its board must not resize under the mouse.
        let is_practice = self.panel.moves.is_none();
        let min_rows =
            if is_practice && !has_panel { PRACTICE_STATUS_ROWS } else { MIN_STATUS_ROWS };
        let max_rows = max_status_rows(self.board.position, area);
        self.important_rows(items, Size::new(area.width, max_rows)).max(min_rows).min(max_rows)
    }

    /// The rows that advice and warnings take, once they are cut to fit in `room`.
    fn important_rows(&self, items: &[StatusItem], room: Size) -> u16 {
        let important: Vec<_> =
            items.iter().filter(|item| item.priority >= Priority::Advice).cloned().collect();
        fit_status(&important, room, self.board.words).len() as u16
    }
}
