//! The moves of a game, two to a line.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Padding, StatefulWidget, Widget},
};

use super::scrollbar::AutoScrollbar;
use crate::{
    app::Target,
    engine::{Cell, Fault, Mark, Position, Review},
    text::{Label, Words},
    ui::{
        drawn::Drawn,
        layout::{self, BORDER_ROWS},
        theme::Theme,
    },
};

/// The list has room for this many moves from the start, and then grows with the game.
const RESERVED_MOVES: usize = 24;

pub struct MoveList<'a> {
    pub game: &'a Position,
    pub focus: Focus<'a>,
    pub theme: &'a Theme,
    pub words: Words,
}

/// Which part of the list is in view.
pub enum Focus<'a> {
    /// The end of the list, scrolled back by `scroll` lines.
    Latest { scroll: usize },
    /// The move selected in a review, which comes after `ply` others.
    Reviewed { review: &'a Review, ply: usize },
}

impl StatefulWidget for MoveList<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        if area.height <= BORDER_ROWS {
            return;
        }
        let block = self.theme.block(self.words.label(Label::Moves)).padding(Padding::ZERO);
        let inside = block.inner(area);
        let with_right_border = Rect { width: inside.width + 1, ..inside };

        let lines = self.game.moves().len().div_ceil(2);
        let visible = usize::from(inside.height);
        let hidden = lines.saturating_sub(visible);
        let offset = match self.focus {
            Focus::Latest { scroll } => hidden.saturating_sub(scroll),
            Focus::Reviewed { ply, .. } => (ply / 2).saturating_sub(visible / 2).min(hidden),
        };

        block.render(area, buffer);
        AutoScrollbar { lines, offset, theme: self.theme }.render(with_right_border, buffer);
        drawn.viewport.scroll_limit = hidden;

        // Only the moves in view are made into text, since a game can have thousands.
        let widths = [inside.width / 2; 2];
        let slots = inside.rows().flat_map(|row| layout::centred_columns(row, widths));
        let in_view = self.game.moves().iter().enumerate().skip(2 * offset);
        for (slot, (ply, &cell)) in slots.zip(in_view) {
            self.entry(ply, cell).render(slot, buffer);
            drawn.record(slot, Target::Row(ply));
        }
    }
}

impl MoveList<'_> {
    /// The rows in which the list need not scroll.
    pub fn height(&self) -> u16 {
        let reserved = RESERVED_MOVES.min(self.game.size().area());
        let moves = self.game.moves().len().max(reserved);
        moves.div_ceil(2) as u16 + BORDER_ROWS
    }

    fn entry(&self, ply: usize, cell: Cell) -> Line<'static> {
        let theme = self.theme;
        let is_selected =
            matches!(self.focus, Focus::Reviewed { ply: selected, .. } if selected == ply);
        // Every number is as wide as the last, and at least two digits wide.
        let digits = self.game.moves().len().to_string().len().max(2);
        let pointer = if is_selected { theme.glyphs.pointer } else { " " };
        let cell_style = if is_selected { theme.selected } else { theme.plain };
        let mut line = Line::from(Span::styled(pointer, theme.title));
        line.push_span(Span::styled(format!("{:>digits$}. ", ply + 1), theme.faint));
        line.extend(theme.piece(Mark::at_ply(ply), self.game.rules()));
        line.push_span(Span::styled(cell.to_string(), cell_style));
        line.push_span(Span::styled(self.fault_symbol(ply), theme.notice));
        line
    }

    /// A review marks bad moves as chess books do.
    fn fault_symbol(&self, ply: usize) -> &'static str {
        let Focus::Reviewed { review, .. } = self.focus else { return "" };
        match review.move_review(ply).and_then(|played| played.fault()) {
            Some(Fault::Mistake) => "??",
            Some(Fault::Inaccuracy) => "?",
            None => "",
        }
    }
}
