//! What the coach says, in a box of the side panel.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{self, Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span, Text},
    widgets::{Row, Table, Widget},
};

use super::{
    layout::{self, BORDER_ROWS, PADDED_BORDER_COLUMNS},
    theme::Theme,
};
use crate::text::{Comment, Label, Sentence, Tone, Words};

/// The table's columns: a star as on the board, the cell and its eval.
const COLUMNS: [Constraint; 3] = [Length(1), Length(4), Fill(1)];

pub struct CoachBox<'a> {
    pub title: Label,
    pub comment: &'a Comment,
    /// Each reason starts a line, unless that takes more rows than this.
    pub reason_rows: usize,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for CoachBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { title, comment, theme, words, .. } = self;
        let mut block = theme.block(words.label(title));
        if let Some(invitation) = comment.invitation {
            block = block.title_bottom(theme.block_note(words.label(invitation)));
        }
        let inside = block.inner(area);
        let above = self.verdict_and_reasons(inside.width);
        let rows = [Length(above.height() as u16), Length(self.table_rows()), Fill(1)];
        let [top, middle, bottom] = inside.layout(&Layout::vertical(rows));

        block.render(area, buffer);
        above.render(top, buffer);
        self.table().render(middle, buffer);
        self.notes(inside.width).render(bottom, buffer);
    }
}

impl CoachBox<'_> {
    pub fn height(&self, width: u16) -> u16 {
        let width = width.saturating_sub(PADDED_BORDER_COLUMNS);
        let text_rows = self.verdict_and_reasons(width).height() + self.notes(width).height();
        text_rows as u16 + self.table_rows() + BORDER_ROWS
    }

    fn verdict_and_reasons(&self, width: u16) -> Text<'static> {
        let Comment { verdict, reasons, tone, .. } = self.comment;
        let verdict_style = match tone {
            Tone::Plain => self.theme.verdict,
            Tone::Praise => self.theme.praise,
        };
        let mut reason_lines = lines(reasons, self.theme.plain, width);
        if reason_lines.len() > self.reason_rows {
            reason_lines = layout::wrap(&self.words.join(reasons), width).lines;
        }
        [lines(verdict.as_slice(), verdict_style, width), reason_lines].concat().into()
    }

    fn table(&self) -> Table<'_> {
        let theme = self.theme;
        let rows = self.comment.best_moves.iter().map(|(cell, eval)| {
            let star = Span::styled(theme.glyphs.star, theme.notice);
            Row::new([star, Span::styled(cell.to_string(), theme.title), Span::raw(eval)])
        });
        Table::new(rows, COLUMNS)
    }

    fn table_rows(&self) -> u16 {
        self.comment.best_moves.len() as u16
    }

    fn notes(&self, width: u16) -> Text<'static> {
        lines(&self.comment.notes, self.theme.faint, width).into()
    }
}

/// Starts each sentence on a new line.
fn lines(sentences: &[Sentence], style: Style, width: u16) -> Vec<Line<'static>> {
    let wrapped = sentences.iter().flat_map(|sentence| layout::wrap(&sentence.to_string(), width));
    wrapped.map(|line| line.style(style)).collect()
}
