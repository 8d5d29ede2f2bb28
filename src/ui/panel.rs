//! The side panel: the players and their score, the move list and the coach.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
    text::{Line, Span},
};

use super::{
    Theme,
    painter::{self, Painter},
};
use crate::{
    app::Target,
    controller::{Match, Player, Sides},
    engine::{Cell, Judgement, Level, Mark, Position, Review},
    text::{self, Label},
};

pub const WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 18;
const BORDERS: u16 = 2;
const PLAYERS_HEIGHT: u16 = 3 + BORDERS;
const LEAST_MOVES_HEIGHT: u16 = 2 + BORDERS;
/// Short advice gets this many lines anyway, so that the boxes do not jump about.
const LEAST_ADVICE_LINES: u16 = 3;

pub struct Panel<'a> {
    pub sides: Sides,
    pub level: Option<Level>,
    /// For the score. A review has none.
    pub current: Option<&'a Match>,
    pub moves: &'a [Cell],
    pub focus: Focus<'a>,
}

/// Which part of the move list is in view.
pub enum Focus<'a> {
    /// So many lines back from the end.
    Latest {
        scroll: usize,
    },
    Reviewed {
        review: &'a Review,
        ply: usize,
    },
}

/// The coach's box.
pub struct Advice {
    title: Label,
    lines: Vec<Line<'static>>,
}

impl Advice {
    /// None unless there is a panel that can hold all of `text`.
    pub fn fitted(title: Label, text: &str, style: Style, panel: Option<Rect>) -> Option<Self> {
        let lines = painter::wrapped(text, WIDTH - BORDERS - 2).into_iter();
        let advice = Self { title, lines: lines.map(|line| Line::styled(line, style)).collect() };
        (PLAYERS_HEIGHT + LEAST_MOVES_HEIGHT + advice.height() <= panel?.height).then_some(advice)
    }

    fn height(&self) -> u16 {
        LEAST_ADVICE_LINES.max(self.lines.len() as u16) + BORDERS
    }
}

/// As tall as the board, unless the game is too short to fill that.
pub fn height_beside(position: &Position, board_rows: u16) -> u16 {
    let longest_list = position.size().area().div_ceil(2) as u16 + BORDERS;
    board_rows.min(PLAYERS_HEIGHT + longest_list + LEAST_ADVICE_LINES + BORDERS).max(LEAST_HEIGHT)
}

impl<'a> Panel<'a> {
    pub fn of(current: &'a Match, scroll: usize) -> Self {
        Self {
            sides: current.sides(),
            level: current.level(),
            current: Some(current),
            moves: current.position().moves(),
            focus: Focus::Latest { scroll },
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, advice: Option<Advice>) {
        let players_height = PLAYERS_HEIGHT - u16::from(self.current.is_none());
        let heights =
            [Length(players_height), Fill(1), Length(advice.as_ref().map_or(0, Advice::height))];
        let [players, moves, coach] = area.layout(&Layout::vertical(heights));
        self.players(painter, players);
        self.move_list(painter, moves);
        if let Some(Advice { title, lines }) = advice {
            let inside = painter.boxed(coach, title).inner(Margin::new(1, 0));
            painter.lines(inside, lines);
        }
    }

    fn pointer(&self, mark: Mark, theme: &Theme) -> Option<Span<'static>> {
        let current = self.current.filter(|current| current.is_unfinished())?;
        (current.position().to_move() == mark)
            .then(|| Span::styled(theme.glyphs.pointer, theme.title))
    }

    /// The players and the score, for a window too narrow for the panel.
    pub fn one_line(&self, painter: &Painter) -> Option<Line<'static>> {
        let (current, words) = (self.current?, painter.words);
        let mut line = Line::default();
        for mark in Mark::BOTH {
            let name = match (self.sides.player(mark), self.level) {
                (Player::Computer, Some(level)) => format!(" {}", words.level_name(level)),
                (Player::Person(_), _) => String::new(),
                (player, _) => format!(" {}", words.player_name(player)),
            };
            line.push_span(self.pointer(mark, painter.theme).unwrap_or(" ".into()));
            line.push_span(Span::styled(mark.to_string(), painter.theme.mark(mark).bold()));
            line.push_span(format!("{name} {}  ", current.wins(mark)));
        }
        line.push_span(format!(" {} {}", words.label(Label::Draws), current.draws()));
        Some(line)
    }

    fn players(&self, painter: &mut Painter, area: Rect) {
        let (words, theme) = (painter.words, painter.theme);
        let inside = painter.boxed(area, Label::Players).inner(Margin::new(1, 0));
        let mut lines = Vec::from(Mark::BOTH.map(|mark| {
            let player = self.sides.player(mark);
            let level = self.level.filter(|_| player == Player::Computer);
            let pointer = self.pointer(mark, theme);
            let is_on_move = pointer.is_some();
            Line::from(vec![
                pointer.unwrap_or(" ".into()),
                Span::styled(format!(" {mark} "), theme.mark(mark).bold()),
                Span::styled(
                    words.player_name(player),
                    if is_on_move { theme.title } else { theme.plain },
                ),
                level
                    .map(|level| format!("  {}", words.level_name(level)))
                    .unwrap_or_default()
                    .into(),
            ])
        }));
        lines.push(Line::from(format!("    {}", words.label(Label::Draws))));
        painter.lines(inside, lines);
        if let Some(current) = self.current {
            let counts = [current.wins(Mark::X), current.wins(Mark::O), current.draws()];
            painter
                .lines(inside, counts.map(|count| Line::from(count.to_string()).right_aligned()));
        }
    }

    fn move_list(&self, painter: &mut Painter, area: Rect) {
        let inside = painter.boxed(area, Label::Moves);
        let (total, visible) = (self.moves.len().div_ceil(2), usize::from(inside.height));
        let hidden = total.saturating_sub(visible);
        let first_line = match self.focus {
            Focus::Latest { scroll } => hidden.saturating_sub(scroll),
            Focus::Reviewed { ply, .. } => (ply / 2).saturating_sub(visible / 2).min(hidden),
        };
        painter.drawn.viewport.scroll_limit = hidden;
        painter.scrollbar(Rect { width: inside.width + 1, ..inside }, total, first_line);

        let halves = |row: Rect| {
            [row.x, row.x + row.width / 2].map(|x| Rect { x, width: row.width / 2, ..row })
        };
        for (slot, (ply, cell)) in
            inside.rows().flat_map(halves).zip(self.moves.iter().enumerate().skip(2 * first_line))
        {
            painter.widget(self.entry(painter, ply, *cell), slot);
            painter.clickable(slot, Target::Row(ply));
        }
    }

    fn entry(&self, painter: &Painter, ply: usize, cell: Cell) -> Line<'static> {
        let (theme, mark) = (painter.theme, Mark::at_ply(ply));
        let (judgement, is_shown) = match self.focus {
            Focus::Reviewed { review, ply: shown } => {
                (review.steps.get(ply).map(|step| step.judgement), ply == shown)
            }
            Focus::Latest { .. } => (None, false),
        };
        let flag = match judgement {
            Some(Judgement::Mistake { .. }) => "??",
            Some(Judgement::Doubtful) => "?",
            _ => "",
        };
        let digits = text::width(&self.moves.len().to_string()).max(2);
        Line::from(vec![
            Span::styled(if is_shown { theme.glyphs.pointer } else { " " }, theme.title),
            Span::styled(format!("{:>digits$}. ", ply + 1), theme.faint),
            Span::styled(
                format!("{mark} {cell}"),
                if is_shown { theme.selected } else { theme.mark(mark) },
            ),
            Span::styled(flag, theme.alert),
        ])
    }
}
