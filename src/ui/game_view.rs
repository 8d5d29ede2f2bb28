//! The layout that Playing, Result and Review share: heading, board, side panel and status.

use std::mem;

use ratatui::{
    layout::{Constraint::Length, Flex, Layout, Rect, Size},
    text::{Line, Span},
};

use super::{
    board::{Board, Geometry},
    painter::{self, Painter},
    panel::{self, Advice, Panel},
    status::{self, Paragraph, Priority},
};
use crate::{app::Target, engine::Position, text::Label};

const HEADING_ROWS: u16 = 1;
const STATUS_ROWS: u16 = 2;
const GAP: u16 = 4;
/// From this width the panel keeps its place. Below it, the board comes first.
const ROOMY: u16 = 80;

pub(super) struct GameView<'a> {
    pub board: Board<'a>,
    pub panel: Panel<'a>,
    /// Paragraphs under the board.
    pub status: Vec<Paragraph>,
    pub coach: Coach,
}

/// What the coach has to say.
pub enum Coach {
    None,
    /// Only an aside, which is dropped if there is no panel for it.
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

pub fn space_needed(position: &Position) -> Size {
    let board = Geometry::fitting(position, Rect::ZERO).size();
    Size::new(board.width, HEADING_ROWS + board.height + STATUS_ROWS)
}

/// Where everything goes.
struct Plan {
    heading: Rect,
    board: Rect,
    panel: Option<Rect>,
    status: Rect,
}

impl Plan {
    fn new(area: Rect, position: &Position, status_rows: u16) -> Self {
        let room = area.height.saturating_sub(HEADING_ROWS + status_rows);
        let beside = GAP + panel::WIDTH;
        let width = if area.width >= ROOMY { area.width - beside } else { area.width };
        let board = Geometry::fitting(position, Rect::new(0, 0, width, room)).size();
        let has_panel = board.width + beside <= area.width;
        let panel_rows =
            if has_panel { panel::height_beside(position, board.height).min(room) } else { 0 };

        let stage_rows = board.height.max(panel_rows);
        let spare = room.saturating_sub(stage_rows);
        let rows =
            [HEADING_ROWS, u16::from(spare >= 2), stage_rows, u16::from(spare >= 1), status_rows];
        let [heading, _, stage, _, status] =
            area.layout(&Layout::vertical(rows).flex(Flex::Center));
        let columns = [
            board.width,
            if has_panel { GAP } else { 0 },
            if has_panel { panel::WIDTH } else { 0 },
        ];
        let [left, _, right] = stage.layout(&Layout::horizontal(columns).flex(Flex::Center));
        let panel = has_panel.then(|| right.centered_vertically(Length(panel_rows)));
        Self { heading, board: painter::centre(left, board), panel, status }
    }
}

impl GameView<'_> {
    /// The board's geometry in `area`, as long as the text under it is short.
    pub fn geometry(area: Rect, position: &Position) -> Geometry {
        Geometry::fitting(position, Plan::new(area, position, STATUS_ROWS).board)
    }

    pub fn draw(mut self, painter: &mut Painter, area: Rect) {
        let (theme, position) = (painter.theme, self.board.position);
        let mut plan = Plan::new(area, position, STATUS_ROWS);
        let advice = match &self.coach {
            Coach::None => None,
            Coach::Optional { title, text } => {
                Advice::fitted(*title, painter.words.label(*text), theme.faint, plan.panel)
            }
            Coach::Required { title, text } => {
                Advice::fitted(*title, text, theme.plain, plan.panel).or_else(|| {
                    self.status.retain(|paragraph| paragraph.priority > Priority::Routine);
                    self.status.push(Paragraph::new(text, theme.plain, Priority::Advice));
                    None
                })
            }
        };
        let most_rows = area.height + STATUS_ROWS - space_needed(position).height;
        let status = status::fitted(mem::take(&mut self.status), area.width, most_rows);
        if status.len() > STATUS_ROWS.into() {
            plan = Plan::new(area, position, most_rows.min(status.len() as u16));
        }

        self.heading(painter, &plan);
        painter.widget(&self.board, plan.board);
        let geometry = Geometry::fitting(position, plan.board);
        position
            .cells()
            .for_each(|cell| painter.clickable(geometry.hit_area(cell), Target::Cell(cell)));
        if let Some(panel) = plan.panel {
            self.panel.draw(painter, panel, advice);
        }
        painter.lines(plan.status, status);
    }

    /// The game and its rule; or the score, when there is no panel to hold that.
    fn heading(&self, painter: &mut Painter, plan: &Plan) {
        let (words, theme, rules) = (painter.words, painter.theme, self.board.position.rules());
        let name = Span::styled(words.game_name(rules), theme.title);
        let rule = Span::styled(format!("  {}", words.game_summary(rules)), theme.faint);
        let (long, short) = match self.panel.one_line(painter).filter(|_| plan.panel.is_none()) {
            Some(score) => {
                (Line::from_iter([name, "   ".into()].into_iter().chain(score.clone())), score)
            }
            None => (Line::from(vec![name.clone(), rule]), Line::from(name)),
        };
        let heading = if long.width() <= plan.heading.width.into() { long } else { short };
        painter.widget(heading.centered(), plan.heading);
    }
}
