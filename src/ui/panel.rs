//! The side panel: the players and their score, the move list and the coach.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
};

use super::canvas::{self, Canvas};
use crate::{
    app::{Series, Target},
    engine::{Cell, Judgement, Level, Mark, Player, Review, Sides},
    text::{self, Label, Words},
};

pub const WIDTH: u16 = 30;
pub const PREFERRED_HEIGHT: u16 = 18;
const BORDERS: u16 = 2;
const PLAYERS_HEIGHT: u16 = 3 + BORDERS;
const LEAST_MOVES_HEIGHT: u16 = 2 + BORDERS;
/// Short advice gets this many lines anyway, so that the boxes do not jump about.
const LEAST_ADVICE_LINES: usize = 3;

pub struct Panel<'a> {
    pub sides: Sides,
    pub level: Option<Level>,
    /// For the score. A review has none.
    pub series: Option<&'a Series>,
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

/// `text` wrapped for the coach's box, if the panel can hold all of it.
pub fn advice_lines(text: &str, panel: Option<Rect>) -> Option<Vec<String>> {
    let mut lines = canvas::wrapped(text, WIDTH - BORDERS - 2);
    lines.resize(lines.len().max(LEAST_ADVICE_LINES), String::new());
    let height = PLAYERS_HEIGHT + LEAST_MOVES_HEIGHT + lines.len() as u16 + BORDERS;
    (height <= panel?.height).then_some(lines)
}

/// The score in words, for plain mode.
pub fn score_line(series: &Series, words: Words) -> String {
    let wins = |mark| format!("{} {}", side_name(series.sides(), mark, words), series.wins(mark));
    format!(
        "{}   {}   {} {}",
        wins(Mark::X),
        wins(Mark::O),
        words.label(Label::Draws),
        series.draws()
    )
}

fn side_name(sides: Sides, mark: Mark, words: Words) -> String {
    match sides.player(mark) {
        Player::Person(_) => format!("{mark}:"),
        player => words.player_name(player).into(),
    }
}

impl<'a> Panel<'a> {
    pub fn of(series: &'a Series, scroll: usize) -> Self {
        Self {
            sides: series.sides(),
            level: series.sides().has_computer().then(|| series.level()),
            series: Some(series),
            moves: series.position().moves(),
            focus: Focus::Latest { scroll },
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        advice: Option<(Label, Vec<String>, Style)>,
    ) {
        let players_height = PLAYERS_HEIGHT - u16::from(self.series.is_none());
        self.players(canvas, canvas::top(area, players_height));
        let rest = canvas::below(area, players_height);
        let advice_height = advice.as_ref().map_or(0, |(_, lines, _)| lines.len() as u16 + BORDERS);
        let moves = canvas::top(rest, rest.height.saturating_sub(advice_height));
        self.move_list(canvas, moves);
        if let Some((title, lines, style)) = advice {
            let inside =
                canvas.boxed(canvas::below(rest, moves.height), title).inner(Margin::new(1, 0));
            canvas.lines(inside, lines.into_iter().map(|line| Line::styled(line, style)));
        }
    }

    /// The players and the score, for a window too narrow for the panel.
    pub fn one_line(&self, canvas: &Canvas) -> Option<Line<'static>> {
        let (series, words) = (self.series?, canvas.words);
        let mut line = Line::default();
        for mark in Mark::BOTH {
            let name = match (self.sides.player(mark), self.level) {
                (Player::Computer, Some(level)) => format!(" {}", words.level_name(level)),
                (Player::Person(_), _) => String::new(),
                (player, _) => format!(" {}", words.player_name(player)),
            };
            line.push_span(Span::styled(mark.to_string(), canvas.theme.mark(mark).bold()));
            line.push_span(format!("{name} {}   ", series.wins(mark)));
        }
        line.push_span(format!("{} {}", words.label(Label::Draws), series.draws()));
        Some(line)
    }

    fn players(&self, canvas: &mut Canvas, area: Rect) {
        let (words, theme) = (canvas.words, canvas.theme);
        let inside = canvas.boxed(area, Label::Players).inner(Margin::new(1, 0));
        let to_move =
            self.series.filter(|series| series.is_unfinished()).map(|s| s.position().to_move());
        let mut lines = Vec::from(Mark::BOTH.map(|mark| {
            let player = self.sides.player(mark);
            let level = self.level.filter(|_| player == Player::Computer);
            let is_on_move = to_move == Some(mark);
            Line::from(vec![
                Span::styled(if is_on_move { theme.glyphs.pointer } else { " " }, theme.title),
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
        canvas.lines(inside, lines);
        if let Some(series) = self.series {
            let counts = [series.wins(Mark::X), series.wins(Mark::O), series.draws()];
            canvas.lines(inside, counts.map(|count| Line::from(count.to_string()).right_aligned()));
        }
    }

    fn move_list(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.boxed(area, Label::Moves);
        let (total, visible) = (self.moves.len().div_ceil(2), usize::from(inside.height));
        let hidden = total.saturating_sub(visible);
        let first_line = match self.focus {
            Focus::Latest { scroll } => hidden.saturating_sub(scroll),
            Focus::Reviewed { ply, .. } => (ply / 2).saturating_sub(visible / 2).min(hidden),
        };
        canvas.drawn.viewport.scroll_limit = hidden;
        canvas.scrollbar(Rect { width: inside.width + 1, ..inside }, total, first_line);

        let halves = |row: Rect| {
            [row.x, row.x + row.width / 2].map(|x| Rect { x, width: row.width / 2, ..row })
        };
        for (slot, (ply, cell)) in
            inside.rows().flat_map(halves).zip(self.moves.iter().enumerate().skip(2 * first_line))
        {
            canvas.widget(self.entry(canvas, ply, *cell), slot);
            canvas.clickable(slot, Target::Row(ply));
        }
    }

    fn entry(&self, canvas: &Canvas, ply: usize, cell: Cell) -> Line<'static> {
        let (theme, mark) = (canvas.theme, Mark::at_ply(ply));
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
