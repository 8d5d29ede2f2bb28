//! The moves of a game, two to a row. In a review, each side line is under the move that it leaves.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect,
    },
    text::{Line, Span},
    widgets::{Padding, StatefulWidget, Widget},
};

use super::{drawn::Drawn, layout::BORDER_ROWS, scrollbar::AutoScrollbar, theme::Theme};
use crate::{
    coach::review::{Review, fault::Fault, place::Place},
    engine::{Mark, Position},
    input::Target,
    text::{Label, Words},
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
    /// The move of a review that leads to `selected`.
    Reviewed { review: &'a Review, selected: Place },
}

/// One row of the list.
#[derive(Clone, Copy)]
struct Row {
    /// The first player's move and the second's, each as the place that it leads to.
    moves: [Option<Place>; 2],
    /// In a side line, the part of its bracket.
    bracket: Option<&'static str>,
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

        let rows = self.rows();
        let visible = usize::from(inside.height);
        let hidden = rows.len().saturating_sub(visible);
        let offset = match self.focus {
            Focus::Latest { scroll } => hidden.saturating_sub(scroll),
            Focus::Reviewed { selected, .. } => {
                let index = rows.iter().position(|row| row.moves.contains(&Some(selected)));
                index.unwrap_or(0).saturating_sub((visible - 1) / 2).min(hidden)
            }
        };

        block.render(area, buffer);
        AutoScrollbar { lines: rows.len(), offset, theme: self.theme }
            .render(with_right_border, buffer);
        drawn.viewport.scroll_limit = hidden;
        drawn.viewport.page = match self.focus {
            Focus::Latest { .. } => visible as isize,
            // A review steps by moves, which are two to a row.
            Focus::Reviewed { .. } => 2 * visible as isize,
        };

        // Only the moves in view are made into text, since a game can have thousands.
        for (area, &row) in inside.rows().zip(&rows[offset..]) {
            self.render_row(row, area, buffer, drawn);
        }
    }
}

impl MoveList<'_> {
    /// The rows in which the list need not scroll.
    pub fn height(&self) -> u16 {
        let reserved = RESERVED_MOVES.min(self.game.size().area()).div_ceil(2);
        let rows = u16::try_from(self.rows().len().max(reserved)).unwrap_or(u16::MAX);
        rows.saturating_add(BORDER_ROWS)
    }

    fn rows(&self) -> Vec<Row> {
        let played = self.game.played_plies();
        let mut rows = in_pairs(played.clone().map(|ply| Place::in_game(ply + 1)));
        let Focus::Reviewed { review, .. } = self.focus else { return rows };
        let game_rows = rows.len();
        // From the last line back, so that the rows above each stay where they are.
        for (ply, moves) in review.side_lines().rev() {
            let mut line = in_pairs((1..=moves.len()).map(|depth| Place { ply, depth }));
            let last = line.len() - 1;
            for (index, row) in line.iter_mut().enumerate() {
                let glyphs = self.theme.glyphs;
                row.bracket = Some(match index {
                    _ if index == last => glyphs.frame.bottom_left,
                    0 => glyphs.frame.top_left,
                    _ => glyphs.light.down,
                });
            }
            let under = game_rows.min(ply / 2 + 1 - played.start / 2);
            rows.splice(under..under, line);
        }
        rows
    }

    fn render_row(&self, row: Row, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        // The pointer may cover the bracket, so a side move's number is written differently too.
        row.bracket.map(|bracket| Span::styled(bracket, self.theme.notice)).render(area, buffer);
        let slots: [Rect; 2] =
            area.layout(&Layout::horizontal([area.width / 2; 2]).flex(Flex::Center));
        for (slot, place) in slots.into_iter().zip(row.moves) {
            let Some(place) = place else { continue };
            let [pointer, entry] = slot.layout(&Layout::horizontal([Length(1), Fill(1)]));
            if self.is_selected(place) {
                Span::styled(self.theme.glyphs.pointer, self.theme.title).render(pointer, buffer);
            }
            self.entry(place).render(entry, buffer);
            let target = if place.is_in_game() {
                Target::Row(place.ply - 1)
            } else {
                Target::SideMove(place)
            };
            drawn.record(slot, target);
        }
    }

    fn is_selected(&self, place: Place) -> bool {
        matches!(self.focus, Focus::Reviewed { selected, .. } if selected == place)
    }

    /// The move that leads to `place`.
    fn entry(&self, place: Place) -> Option<Line<'static>> {
        let theme = self.theme;
        let number = place.moves();
        let cell = match self.focus {
            Focus::Latest { .. } => *self.game.moves().get(number - 1)?,
            Focus::Reviewed { review, .. } => review.cell_at(place)?,
        };
        // Every number is as wide as the last, and at least two digits wide.
        let digits = self.game.moves().len().to_string().len().max(2);
        let mut line = Line::from(if place.is_in_game() {
            Span::styled(format!("{number:>digits$}. "), theme.faint)
        } else {
            Span::styled(format!("{number:>digits$}) "), theme.notice)
        });
        let cell_style = if self.is_selected(place) { theme.selected } else { theme.plain };
        line.extend(theme.piece(Mark::at_ply(number - 1), self.game.rules()));
        line.push_span(Span::styled(cell.to_string(), cell_style));
        line.push_span(Span::styled(self.fault_symbol(place), theme.notice));
        Some(line)
    }

    /// A review marks bad moves as chess books do.
    fn fault_symbol(&self, place: Place) -> &'static str {
        let Focus::Reviewed { review, .. } = self.focus else { return "" };
        match review.move_that_led_to(place).and_then(|played| played.fault()) {
            Some(Fault::Mistake) => "??",
            Some(Fault::Inaccuracy) => "?",
            Some(Fault::Costly) => "?!",
            None => "",
        }
    }
}

/// Lays out moves that follow each other, with the first player's on the left.
fn in_pairs(moves: impl Iterator<Item = Place>) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for place in moves {
        let is_first_players = Mark::at_ply(place.moves() - 1) == Mark::X;
        match rows.last_mut() {
            _ if is_first_players => rows.push(Row { moves: [Some(place), None], bracket: None }),
            Some(row) => row.moves[1] = Some(place),
            None => rows.push(Row { moves: [None, Some(place)], bracket: None }),
        }
    }
    rows
}
