//! The moves of a game, two to a line.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
    text::{Line, Span},
    widgets::{Row, StatefulWidget, Table, TableState, Widget},
};

use super::scrollbar::AutoScrollbar;
use crate::{
    app::Target,
    engine::{Cell, Fault, Mark, MoveReview, Position, Review},
    text::{Label, Words},
    ui::{drawn::Drawn, theme::Theme},
};

pub struct MoveList<'a> {
    pub game: &'a Position,
    pub focus: Focus<'a>,
    pub theme: &'a Theme,
    pub words: Words,
}

/// Which part of the list is in view.
#[derive(Clone, Copy)]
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

impl MoveList<'_> {
    fn entry(&self, ply: usize, cell: Cell) -> Line<'static> {
        let (theme, mark) = (self.theme, Mark::at_ply(ply));
        let (move_review, is_shown) = match self.focus {
            Focus::Reviewed { review, ply: shown } => (review.move_review(ply), ply == shown),
            Focus::Latest { .. } => (None, false),
        };
        let flag = match move_review.and_then(MoveReview::fault) {
            Some(Fault::Mistake) => "??",
            Some(Fault::Inaccuracy) => "?",
            None => "",
        };
        let digits = self.game.moves().len().max(10).ilog10() as usize + 1;
        Line::from(vec![
            Span::styled(if is_shown { theme.glyphs.pointer } else { " " }, theme.title),
            Span::styled(format!("{:>digits$}. ", ply + 1), theme.faint),
            theme.piece(mark, self.game.rules()),
            " ".into(),
            Span::styled(cell.to_string(), if is_shown { theme.selected } else { theme.plain }),
            Span::styled(flag, theme.notice),
        ])
    }
}

impl StatefulWidget for MoveList<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let block = self.theme.block(self.words.label(Label::Moves));
        let inside = block.inner(area);
        let (lines, visible) = (self.game.moves().len().div_ceil(2), usize::from(inside.height));
        let hidden = lines.saturating_sub(visible);
        let offset = match self.focus {
            Focus::Latest { scroll } => hidden.saturating_sub(scroll),
            Focus::Reviewed { ply, .. } => (ply / 2).saturating_sub(visible / 2).min(hidden),
        };

        let row = |(line, pair): (usize, &[Cell])| {
            Row::new((2 * line..).zip(pair).map(|(ply, &cell)| self.entry(ply, cell)))
        };
        let table = Table::new(self.game.moves().chunks(2).enumerate().map(row), [Fill(1); 2])
            .column_spacing(0)
            .block(block);
        StatefulWidget::render(table, area, buffer, &mut TableState::new().with_offset(offset));
        AutoScrollbar { lines, offset, theme: self.theme }
            .render(Rect { width: inside.width + 1, ..inside }, buffer);

        drawn.viewport.scroll_limit = hidden;
        let columns: [Rect; 2] = inside.layout(&Layout::horizontal([Fill(1); 2]));
        let slots = inside.rows().flat_map(|row| columns.map(|column| column.intersection(row)));
        slots
            .zip(2 * offset..self.game.moves().len())
            .for_each(|(slot, ply)| drawn.record(slot, Target::Row(ply)));
    }
}
