//! One side's chances over a game, as a graph that can be clicked.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Color,
    text::Span,
    widgets::{Sparkline, SparklineBar, StatefulWidget, Widget},
};

use super::{drawn::Drawn, layout::BORDER_ROWS, theme::Theme};
use crate::{
    coach::review::{Review, fault::Fault},
    engine::Mark,
    input::Target,
    session::Sides,
    text::Words,
};

const SCALE_WIDTH: u16 = "100% ".len() as u16;

pub struct Chances<'a> {
    pub review: &'a Review,
    pub sides: Sides,
    /// The selected move comes after this many others.
    pub ply: usize,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for Chances<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { review, sides, theme, words, .. } = self;
        let mark = sides.point_of_view(review.game().outcome());
        let title = words.chances_title(sides.player(mark));
        let block = theme.block(&title);
        let [scale, graph] =
            block.inner(area).layout(&Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]));
        let columns = self.columns(graph.width);

        block.render(area, buffer);
        let [top, _, bottom] = scale.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
        Span::styled("100%", theme.faint).render(top, buffer);
        Span::styled("  0%", theme.faint).render(bottom, buffer);
        Sparkline::default()
            .data(columns.iter().map(|column| self.bar(mark, column.ply, graph.height)))
            .max(100)
            .bar_set(theme.glyphs.graph.clone())
            .style(theme.graph)
            .render(graph, buffer);

        // Each move has one marker, on the lower border, in the middle of its columns.
        let mut x = graph.x;
        for same_move in columns.chunk_by(|left, right| left.ply == right.ply) {
            let column = &same_move[0];
            let width = same_move.len() as u16;
            self.marker(column).render(Rect::new(x + width / 2, graph.bottom(), 1, 1), buffer);
            drawn.record(Rect::new(x, graph.y, width, graph.height + 1), Target::Row(column.ply));
            x += width;
        }
    }
}

/// One column of the graph. A long game has several moves to a column, and a short game has
/// several columns to a move.
struct Column {
    /// The move that the column stands for: the worst of those it covers, or else the last.
    ply: usize,
    covers_selected: bool,
}

impl Chances<'_> {
    /// The rows to take of a panel that has `panel_rows`.
    pub fn height(panel_rows: u16) -> u16 {
        (panel_rows / 5).max(2 + BORDER_ROWS)
    }

    fn columns(&self, width: u16) -> Vec<Column> {
        let width = usize::from(width);
        let played = self.review.game().played_plies();
        let ply_at = |index: usize| played.start + index * played.len() / width;
        let column = |index: usize| {
            let start = ply_at(index);
            let end = ply_at(index + 1).max(start + 1);
            let worst = (start..end).max_by_key(|&ply| self.fault(ply)).unwrap_or(start);
            Column { ply: worst, covers_selected: (start..end).contains(&self.ply) }
        };
        (0..width).map(column).collect()
    }

    fn bar(&self, mark: Mark, ply: usize, graph_rows: u16) -> SparklineBar {
        // A lost position keeps the lowest bar, an eighth of a row, which tells it from a position
        // that is not judged yet.
        let lowest = 100_u64.div_ceil(8 * u64::from(graph_rows).max(1));
        let height = self.review.chances(mark, ply).map(|percent| u64::from(percent).max(lowest));
        let bar = SparklineBar::from(height);
        if self.fault(ply).is_some() { bar.style(self.theme.notice) } else { bar }
    }

    fn marker(&self, column: &Column) -> Option<Span<'static>> {
        let theme = self.theme;
        if column.covers_selected {
            return Some(Span::styled(theme.glyphs.caret, theme.title.fg(Color::Reset)));
        }
        let style = match self.fault(column.ply)? {
            Fault::Mistake => theme.selected,
            Fault::Inaccuracy => theme.notice,
            Fault::Costly => theme.faint,
        };
        Some(Span::styled("?", style))
    }

    fn fault(&self, ply: usize) -> Option<Fault> {
        self.review.move_review(ply)?.fault()
    }
}
