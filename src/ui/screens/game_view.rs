//! The layout that every screen with a board shares: heading, board, side panel and status.

use std::mem;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Flex, Layout, Rect, Size},
    text::{Line, Span, Text},
    widgets::{Padding, Paragraph, StatefulWidget, Widget},
};

use crate::{
    app::{Command, Direction, Target},
    controller::Feedback,
    engine::Position,
    text::{Label, Message, Words},
    ui::{
        drawn::Drawn,
        layout,
        theme::Theme,
        widgets::{
            Board, Chances, Geometry, MoveList, Priority, ResultCard, Scoreboard, StatusItem,
            fit_status,
        },
    },
};

const HEADING_ROWS: u16 = 1;
const STATUS_ROWS: u16 = 2;
const LESSON_ROWS: u16 = 7;
const GAP: u16 = 4;
/// From this width the panel keeps its place. Below it, the board comes first.
const ROOMY: u16 = 80;
const PANEL_WIDTH: u16 = 30;
const MIN_PANEL_ROWS: u16 = 18;
const BORDERS: u16 = 2;
const MIN_MOVES_ROWS: u16 = 1 + BORDERS;

pub struct GameView<'a> {
    pub heading: Heading<'a>,
    pub board: Board<'a>,
    pub moves: Option<MoveList<'a>>,
    /// Under the board.
    pub status: Vec<StatusItem>,
    pub aside: Aside<'a>,
}

pub enum Heading<'a> {
    /// The score goes in the panel, or else in the heading.
    Score(Scoreboard<'a>),
    /// The place in a review goes between arrows that step through it, and the graph in the panel.
    Stepper(String, Chances<'a>),
    /// A name in place of the game's, and what follows it.
    Title([String; 2]),
}

/// A box for the panel.
pub enum Aside<'a> {
    None,
    /// The coach's. It is dropped if there is no room for it.
    Optional {
        title: Label,
        text: Label,
    },
    /// The coach's. It goes under the board if there is no room for it.
    Required {
        title: Label,
        text: String,
    },
    Result(ResultCard<'a>),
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
        let stage_rows =
            if has_panel { board.height.max(MIN_PANEL_ROWS.min(room)) } else { board.height };

        let spare = room.saturating_sub(stage_rows);
        let rows =
            [HEADING_ROWS, u16::from(spare >= 2), stage_rows, u16::from(spare >= 1), status_rows];
        let [heading, _, stage, _, status] =
            area.layout(&Layout::vertical(rows).flex(Flex::Center));
        let columns = if has_panel { [board.width, GAP, PANEL_WIDTH] } else { [board.width, 0, 0] };
        let [left, _, right] = stage.layout(&Layout::horizontal(columns).flex(Flex::Center));
        Self {
            heading,
            board: layout::centre(left, board),
            panel: has_panel.then_some(right),
            status,
        }
    }
}

impl GameView<'_> {
    /// The board's geometry in `area`, as long as the text under it is short.
    pub fn geometry(area: Rect, position: &Position) -> Geometry {
        Geometry::fitting(position, Areas::new(area, position, STATUS_ROWS).board)
    }

    fn top_rows(&self) -> u16 {
        match self.heading {
            Heading::Score(_) => Scoreboard::HEIGHT,
            Heading::Stepper(..) => Chances::HEIGHT,
            Heading::Title(_) => 0,
        }
    }

    fn coach_box(&self) -> Option<Paragraph<'static>> {
        let (title, text) = self.coach_text()?;
        let block = self.board.theme.block(self.board.words.label(title));
        Some(Paragraph::new(text).block(block.padding(Padding::horizontal(1))))
    }

    fn coach_text(&self) -> Option<(Label, Text<'static>)> {
        let Board { theme, words, .. } = self.board;
        let (title, text, style) = match &self.aside {
            Aside::None | Aside::Result(_) => return None,
            Aside::Optional { title, text } => (*title, words.label(*text), theme.faint),
            Aside::Required { title, text } => (*title, text.as_str(), theme.plain),
        };
        Some((title, layout::wrap(text, PANEL_WIDTH - BORDERS - 2).style(style)))
    }

    /// None unless `panel` can hold all of the aside.
    fn aside_rows(&self, panel: Rect) -> Option<u16> {
        let rows = match &self.aside {
            Aside::Result(card) => card.height(panel.as_size()),
            _ => self.coach_text()?.1.height() as u16 + BORDERS,
        };
        (self.top_rows() + rows <= panel.height).then_some(rows)
    }

    /// Puts what the panel has no room for under the board.
    fn move_aside_to_status(&mut self) {
        let theme = self.board.theme;
        match mem::replace(&mut self.aside, Aside::None) {
            Aside::None | Aside::Optional { .. } => {}
            Aside::Required { text, .. } => {
                self.status.retain(|item| item.priority > Priority::Routine);
                let text = self.board.words.join(&Vec::from_iter(text.lines().map(String::from)));
                self.status.push(StatusItem::new(text, theme.plain, Priority::Advice));
            }
            Aside::Result(ResultCard { verdict, banner, comment, .. }) => {
                let banner = StatusItem::new(banner, theme.banners[verdict], Priority::Warning);
                self.status.splice(
                    ..0,
                    [banner, StatusItem::new(comment, theme.plain, Priority::Headline)],
                );
            }
        }
    }

    fn render_heading(&self, areas: &Areas, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Board { position, theme, words, .. } = self.board;
        let name = match &self.heading {
            Heading::Title([name, _]) => name.clone(),
            _ => words.game_name(position.rules()),
        };
        let name = Span::styled(name, theme.title);
        let rest = match &self.heading {
            Heading::Score(_) if areas.panel.is_some() => {
                Line::from(Span::styled(words.game_summary(position.rules()), theme.faint))
            }
            Heading::Score(scoreboard) => scoreboard.line(),
            Heading::Title([_, rest]) => Line::from(rest.clone()),
            Heading::Stepper(place, _) => {
                let [left, right] = [theme.glyphs.arrows.left, theme.glyphs.arrows.right]
                    .map(|it| Span::styled(format!(" {it} "), theme.notice));
                left + Span::raw(place.clone()) + right
            }
        };
        let rest_width = rest.width() as u16;
        let has_name = name.width() as u16 + 2 + rest_width <= areas.heading.width;
        let widths =
            if has_name { [name.width() as u16, 2, rest_width] } else { [0, 0, rest_width] };
        let [left, _, right] = areas.heading.layout(&Layout::horizontal(widths).flex(Flex::Center));
        name.render(left, buffer);
        rest.render(right, buffer);
        if let Heading::Stepper(..) = self.heading {
            let halves: [Rect; 2] = right.layout(&Layout::horizontal([Fill(1); 2]));
            for (half, way) in halves.into_iter().zip([Direction::Left, Direction::Right]) {
                drawn.record(half, Target::Command(Command::Move(way)));
            }
        }
    }
}

impl StatefulWidget for GameView<'_> {
    type State = Drawn;

    fn render(mut self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let position = self.board.position;
        let mut areas = Areas::new(area, position, STATUS_ROWS);
        if areas.panel.and_then(|panel| self.aside_rows(panel)).is_none() {
            self.move_aside_to_status();
        }
        // The board shrinks only for the coach's advice or a warning.
        let most_rows = area.height + STATUS_ROWS - space_needed(position).height;
        let important = Vec::from_iter(
            self.status.iter().filter(|it| it.priority >= Priority::Advice).cloned(),
        );
        // A lesson's text changes with every move, and its board must not change size under the mouse.
        let is_lesson = matches!(self.heading, Heading::Title(_)) && areas.panel.is_none();
        let least = if is_lesson { LESSON_ROWS } else { STATUS_ROWS };
        let rows =
            (fit_status(&important, area.width, most_rows).len() as u16).max(least).min(most_rows);
        if rows > STATUS_ROWS {
            areas = Areas::new(area, position, rows);
        }

        self.render_heading(&areas, buffer, drawn);
        Paragraph::new(fit_status(&self.status, area.width, rows)).render(areas.status, buffer);
        if let Some(panel) = areas.panel {
            let aside_rows = self.aside_rows(panel).unwrap_or(0);
            let (card_rows, coach_rows) = if matches!(self.aside, Aside::Result(_)) {
                (aside_rows, 0)
            } else {
                (0, aside_rows)
            };
            // The move list has room for a short game, and grows with a long one.
            let moves = self
                .moves
                .as_ref()
                .map(|it| position.size().area().min(24).max(it.game.moves().len()));
            let longest_list = moves.map_or(0, |moves| moves.div_ceil(2) as u16 + BORDERS);
            // In a review the coach's text changes with every step, and the list should hold still.
            let longest_list = match self.heading {
                Heading::Stepper(..) => longest_list.min(panel.height / 4),
                _ => longest_list,
            };
            let left = panel.height.saturating_sub(card_rows + self.top_rows() + coach_rows);
            let rows = [card_rows, self.top_rows(), left.min(longest_list), coach_rows];
            let [_, top, moves, coach] = panel.layout(&Layout::vertical(rows));
            self.coach_box().render(coach, buffer);
            if let Some(list) = self.moves.filter(|_| moves.height >= MIN_MOVES_ROWS) {
                list.render(moves, buffer, drawn);
            }
            match self.heading {
                Heading::Score(scoreboard) => scoreboard.render(top, buffer),
                Heading::Stepper(_, chances) => chances.render(top, buffer, drawn),
                Heading::Title(_) => {}
            }
            if let Aside::Result(card) = self.aside {
                card.render(panel, buffer);
            }
        }
        self.board.render(areas.board, buffer, drawn);
    }
}

/// The answer to the last key. Only a refusal is an error.
pub fn feedback_item(message: &Message, theme: &Theme, words: Words) -> StatusItem {
    let is_error = matches!(message, Message::Feedback(Feedback::Illegal(..)));
    StatusItem::new(
        words.message(message),
        if is_error { theme.error } else { theme.notice },
        Priority::Warning,
    )
}
