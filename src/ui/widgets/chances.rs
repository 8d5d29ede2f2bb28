//! One side's chances over a game, as a graph that can be clicked.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Span,
    widgets::{Padding, Sparkline, SparklineBar, StatefulWidget, Widget},
};

use crate::{
    app::Target,
    controller::Sides,
    engine::{Fault, MoveReview, Review},
    text::Words,
    ui::{drawn::Drawn, theme::Theme},
};

#[derive(Clone, Copy)]
pub struct Chances<'a> {
    pub review: &'a Review,
    pub sides: Sides,
    /// The move that is showing.
    pub ply: usize,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Chances<'_> {
    pub const HEIGHT: u16 = 5;

    /// The moves of each column. A short game has several columns to a move.
    fn columns(&self, width: u16) -> impl Iterator<Item = Range<usize>> {
        let (moves, width) = (self.review.game().moves().len(), usize::from(width));
        let start = move |column| column * moves / width;
        (0..width).map(move |column| start(column)..start(column + 1).max(start(column) + 1))
    }

    /// The move that a column stands for: its worst, or else its last.
    fn ply_of(&self, column: Range<usize>) -> usize {
        column
            .max_by_key(|&ply| self.review.move_review(ply).and_then(MoveReview::fault))
            .unwrap_or_default()
    }
}

impl StatefulWidget for Chances<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (Self { review, sides, theme, words, .. }, mark) =
            (self, self.sides.point_of_view(self.review.game().outcome()));
        let block =
            theme.block(&words.chances_title(sides.player(mark))).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let plies = Vec::from_iter(self.columns(inside.width).map(|column| self.ply_of(column)));
        let is_fault = |ply| review.move_review(ply).and_then(MoveReview::fault).is_some();
        // A lost position keeps the lowest bar, which tells it from one that is not judged yet.
        let lowest = 100_u64.div_ceil(8 * u64::from(inside.height).max(1));
        let bar = |&ply: &usize| {
            let height = review.chances(mark, ply).map(|percent| u64::from(percent).max(lowest));
            SparklineBar::from(height).style(is_fault(ply).then_some(theme.notice))
        };
        block.render(area, buffer);
        Sparkline::default()
            .data(plies.iter().map(bar))
            .max(100)
            .bar_set(theme.glyphs.graph.clone())
            .style(theme.graph)
            .render(inside, buffer);

        // Each move is signed once, on the lower border, in the middle of its columns.
        let is_showing =
            Vec::from_iter(self.columns(inside.width).map(|it| it.contains(&self.ply)));
        let mut x = inside.x;
        for columns in plies.chunk_by(usize::eq) {
            let width = columns.len() as u16;
            let foot = Rect::new(x + width / 2, inside.bottom(), 1, 1);
            if is_showing[usize::from(x - inside.x)] {
                Span::styled(theme.glyphs.caret, theme.title).render(foot, buffer);
            } else if let Some(fault) = review.move_review(columns[0]).and_then(MoveReview::fault) {
                let style = if fault == Fault::Mistake { theme.selected } else { theme.notice };
                Span::styled("?", style).render(foot, buffer);
            }
            drawn.record(
                Rect { x, width, height: inside.height + 1, ..inside },
                Target::Row(columns[0]),
            );
            x += width;
        }
    }
}
