//! The layout that Playing, Result and Review share: heading, board, side panel and status.

use ratatui::{
    layout::{Rect, Size},
    style::Style,
    text::{Line, Span},
};

use super::{
    board::Board,
    canvas::{self, Canvas},
    geometry::Geometry,
    panel::{self, Panel},
};
use crate::{engine::Position, text::Label};

const HEADING_ROWS: u16 = 1;
const STATUS_ROWS: u16 = 2;
const GAP: u16 = 4;
/// From this width the panel keeps its place. Below it, the board comes first.
const ROOMY: u16 = 80;

pub struct Scene<'a> {
    pub board: Board<'a>,
    pub panel: Panel<'a>,
    /// Paragraphs under the board.
    pub status: Vec<(String, Style)>,
    pub coach: Coach,
}

/// What the coach has to say.
pub enum Coach {
    /// Only an offer of help, which is dropped if there is no panel for it.
    Idle(Label),
    /// In the panel, or else under the board in place of the status's last paragraph.
    Says { title: Label, text: String },
}

pub fn space_needed(position: &Position) -> Size {
    let board = Geometry::fitting(position, Size::ZERO).size();
    Size::new(board.width, HEADING_ROWS + board.height + STATUS_ROWS)
}

/// Where everything goes.
struct Plan {
    heading: Rect,
    geometry: Geometry,
    panel: Option<Rect>,
    status: Rect,
}

impl Plan {
    fn new(area: Rect, position: &Position, status_rows: u16) -> Self {
        let stage_rows = area.height.saturating_sub(HEADING_ROWS + status_rows);
        let beside = GAP + panel::WIDTH;
        let width = if area.width >= ROOMY { area.width - beside } else { area.width };
        let geometry = Geometry::fitting(position, Size::new(width, stage_rows));
        let board = geometry.size();
        let has_panel = board.width + beside <= area.width;

        let panel_rows = if has_panel { panel::PREFERRED_HEIGHT.min(stage_rows) } else { 0 };
        let stage = Size::new(
            board.width + if has_panel { beside } else { 0 },
            board.height.max(panel_rows),
        );
        let spare = stage_rows.saturating_sub(stage.height);
        let (gap_above, gap_below) = (u16::from(spare >= 2), u16::from(spare >= 1));
        let rows = HEADING_ROWS + gap_above + stage.height + gap_below + status_rows;
        let whole = canvas::centre(area, Size::new(area.width, rows));
        let under_heading = canvas::below(whole, HEADING_ROWS + gap_above);
        let stage = canvas::centre(canvas::top(under_heading, stage.height), stage);
        let board_area = canvas::centre(Rect { width: board.width, ..stage }, board);
        Self {
            heading: canvas::top(whole, HEADING_ROWS),
            geometry: geometry.placed_at(board_area.as_position()),
            panel: has_panel.then(|| Rect {
                x: stage.right() - panel::WIDTH,
                width: panel::WIDTH,
                ..stage
            }),
            status: canvas::below(under_heading, stage.height + gap_below),
        }
    }
}

impl Scene<'_> {
    /// The board's geometry in `area`, as long as the text under it is short.
    pub fn geometry(area: Rect, position: &Position) -> Geometry {
        Plan::new(area, position, STATUS_ROWS).geometry
    }

    pub fn draw(mut self, canvas: &mut Canvas, area: Rect) {
        let position = self.board.position;
        let roomy = Plan::new(area, position, STATUS_ROWS);
        let (title, text) = match &self.coach {
            Coach::Idle(offer) => (Label::Coach, canvas.words.label(*offer).to_owned()),
            Coach::Says { title, text } => (*title, text.clone()),
        };
        let advice = panel::advice_lines(&text, roomy.panel);
        if advice.is_none() && matches!(self.coach, Coach::Says { .. }) {
            self.status.pop();
            self.status.push((text, canvas.theme.plain));
        }

        let status: Vec<Line> = (self.status.iter())
            .flat_map(|(text, style)| {
                canvas::wrapped(text, area.width)
                    .into_iter()
                    .map(|line| Line::styled(line, *style).centered())
            })
            .collect();
        let plan = Plan::new(area, position, STATUS_ROWS.max(status.len() as u16));
        self.heading(canvas, &plan);
        self.board.draw(canvas, &plan.geometry);
        if let Some(panel) = plan.panel {
            let style = if title == Label::Coach { canvas.theme.faint } else { canvas.theme.plain };
            self.panel.draw(canvas, panel, advice.map(|lines| (title, lines, style)));
        }
        canvas.lines(plan.status, status);
    }

    /// The game and its rule; or the score, when there is no panel to hold that.
    fn heading(&self, canvas: &mut Canvas, plan: &Plan) {
        let (words, theme, rules) = (canvas.words, canvas.theme, self.board.position.rules());
        let name = Span::styled(words.game_name(rules), theme.title);
        let rule = Span::styled(format!("  {}", words.game_summary(rules)), theme.faint);
        let score = self.panel.one_line(canvas).filter(|_| plan.panel.is_none());
        let candidates = match score {
            Some(score) => {
                let with_name =
                    Line::from_iter([name, "   ".into()].into_iter().chain(score.clone()));
                vec![with_name, score]
            }
            None => vec![Line::from(vec![name.clone(), rule]), Line::from(name)],
        };
        let shortest = candidates.last().cloned();
        let heading = candidates.into_iter().find(|line| line.width() <= plan.heading.width.into());
        canvas.lines(plan.heading, heading.or(shortest).map(Line::centered));
    }
}
