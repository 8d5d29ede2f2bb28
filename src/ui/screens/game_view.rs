//! The layout that Playing, Result and Review share: heading, board, side panel and status.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect, Size,
    },
    text::{Line, Span},
    widgets::{Padding, Paragraph, StatefulWidget, Widget},
};

use crate::{
    engine::Position,
    text::Label,
    ui::{
        drawn::Drawn,
        layout,
        widgets::{Board, Geometry, MoveList, Priority, Scoreboard, StatusItem, fit_status},
    },
};

const HEADING_ROWS: u16 = 1;
const STATUS_ROWS: u16 = 2;
const GAP: u16 = 4;
/// From this width the panel keeps its place. Below it, the board comes first.
const ROOMY: u16 = 80;
const PANEL_WIDTH: u16 = 30;
const BORDERS: u16 = 2;
/// The scoreboard and two lines of moves.
const LEAST_ABOVE_COACH: u16 = 9;
/// Short advice gets this many rows anyway, so that the boxes do not jump about.
const LEAST_COACH_ROWS: u16 = 5;

pub struct GameView<'a> {
    pub board: Board<'a>,
    pub scoreboard: Scoreboard<'a>,
    pub moves: MoveList<'a>,
    /// Under the board.
    pub status: Vec<StatusItem>,
    pub coach: Coach,
}

/// What the coach has to say.
pub enum Coach {
    None,
    /// Dropped if there is no panel for it.
    Optional {
        title: Label,
        text: Label,
    },
    /// In the panel, or else under the board.
    Required {
        title: Label,
        text: String,
    },
}

/// As tall as the board, unless the game is too short to fill that.
fn panel_height(position: &Position, board_rows: u16) -> u16 {
    let lines_of_moves = position.size().area().div_ceil(2) as u16;
    board_rows.min(LEAST_ABOVE_COACH - 2 + lines_of_moves + LEAST_COACH_ROWS).max(18)
}

pub fn space_needed(position: &Position) -> Size {
    let board = Geometry::fitting(position, Rect::ZERO).size();
    Size::new(board.width, HEADING_ROWS + board.height + STATUS_ROWS)
}

/// Where everything goes.
struct Areas {
    heading: Rect,
    board: Rect,
    panel: Option<Rect>,
    status: Rect,
}

impl Areas {
    fn new(area: Rect, position: &Position, status_rows: u16) -> Self {
        let room = area.height.saturating_sub(HEADING_ROWS + status_rows);
        let beside = GAP + PANEL_WIDTH;
        let width = if area.width >= ROOMY { area.width - beside } else { area.width };
        let board = Geometry::fitting(position, Rect::new(0, 0, width, room)).size();
        let has_panel = board.width + beside <= area.width;
        let panel_rows = if has_panel { panel_height(position, board.height).min(room) } else { 0 };

        let stage_rows = board.height.max(panel_rows);
        let spare = room.saturating_sub(stage_rows);
        let rows =
            [HEADING_ROWS, u16::from(spare >= 2), stage_rows, u16::from(spare >= 1), status_rows];
        let [heading, _, stage, _, status] =
            area.layout(&Layout::vertical(rows).flex(Flex::Center));
        let columns =
            [board.width, if has_panel { GAP } else { 0 }, if has_panel { PANEL_WIDTH } else { 0 }];
        let [left, _, right] = stage.layout(&Layout::horizontal(columns).flex(Flex::Center));
        let panel = has_panel.then(|| right.centered_vertically(Length(panel_rows)));
        Self { heading, board: layout::centre(left, board), panel, status }
    }
}

impl GameView<'_> {
    /// The board's geometry in `area`, as long as the text under it is short.
    pub fn geometry(area: Rect, position: &Position) -> Geometry {
        Geometry::fitting(position, Areas::new(area, position, STATUS_ROWS).board)
    }

    /// The coach's box and its height, if there is a panel that can hold all of its text.
    fn coach_box(&self, panel: Option<Rect>) -> Option<(Paragraph<'static>, u16)> {
        let Board { theme, words, .. } = self.board;
        let (title, text, style) = match &self.coach {
            Coach::None => return None,
            Coach::Optional { title, text } => (title, words.label(*text), theme.faint),
            Coach::Required { title, text } => (title, text.as_str(), theme.plain),
        };
        let text = layout::wrap(text, PANEL_WIDTH - BORDERS - 2).style(style);
        let height = LEAST_COACH_ROWS.max(text.height() as u16 + BORDERS);
        let block = theme.block(words.label(*title)).padding(Padding::horizontal(1));
        (LEAST_ABOVE_COACH + height <= panel?.height)
            .then(|| (Paragraph::new(text).block(block), height))
    }

    /// The game and its rule; or the score, when there is no panel to hold that.
    fn heading(&self, areas: &Areas) -> Line<'static> {
        let Board { position, theme, words, .. } = self.board;
        let name = Span::styled(words.game_name(position.rules()), theme.title);
        let rule = Span::styled(format!("  {}", words.game_summary(position.rules())), theme.faint);
        let (long, short) = match self.scoreboard.line().filter(|_| areas.panel.is_none()) {
            Some(score) => {
                (Line::from_iter([name, "   ".into()].into_iter().chain(score.clone())), score)
            }
            None => (name.clone() + rule, Line::from(name)),
        };
        if long.width() <= areas.heading.width.into() { long } else { short }
    }
}

impl StatefulWidget for GameView<'_> {
    type State = Drawn;

    fn render(mut self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let position = self.board.position;
        let mut areas = Areas::new(area, position, STATUS_ROWS);
        let coach = self.coach_box(areas.panel);
        if let (None, Coach::Required { text, .. }) = (&coach, &self.coach) {
            self.status.retain(|item| item.priority > Priority::Routine);
            self.status.push(StatusItem::new(text, self.board.theme.plain, Priority::Advice));
        }
        let most_rows = area.height + STATUS_ROWS - space_needed(position).height;
        // The board does not shrink for routine text.
        let important = Vec::from_iter(
            self.status.iter().filter(|it| it.priority > Priority::Routine).cloned(),
        );
        let rows = (fit_status(&important, area.width, most_rows).len() as u16)
            .clamp(STATUS_ROWS, most_rows);
        let status = fit_status(&self.status, area.width, rows);
        if rows > STATUS_ROWS {
            areas = Areas::new(area, position, rows);
        }

        self.heading(&areas).centered().render(areas.heading, buffer);
        self.board.render(areas.board, buffer, drawn);
        Paragraph::new(status).render(areas.status, buffer);
        if let Some(panel) = areas.panel {
            let (coach, coach_rows) = coach.unwrap_or_default();
            let rows = [Length(self.scoreboard.height()), Fill(1), Length(coach_rows)];
            let [top, middle, bottom] = panel.layout(&Layout::vertical(rows));
            self.scoreboard.render(top, buffer);
            self.moves.render(middle, buffer, drawn);
            coach.render(bottom, buffer);
        }
    }
}
