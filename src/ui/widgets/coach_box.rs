//! What the coach says, in a box of the side panel.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{self, Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Row, Table, Widget},
};

use crate::{
    text::{Comment, Label, Sentence, Words},
    ui::{
        layout::{self, BORDER_ROWS, PADDED_BORDER_COLUMNS},
        theme::Theme,
    },
};

/// The table's columns: a star as on the board, the cell and its eval.
const COLUMNS: [Constraint; 3] = [Length(1), Length(4), Fill(1)];

pub struct CoachBox<'a> {
    pub title: Label,
    pub comment: &'a Comment,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for CoachBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { title, comment, theme, words } = self;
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
        let verdict = self.paragraph(self.comment.verdict.as_slice(), width);
        let mut text: Text =
            verdict.into_iter().map(|line| line.style(self.theme.notice)).collect();
        text.extend(self.paragraph(&self.comment.reasons, width));
        text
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
        let notes = self.comment.notes.iter();
        let text: Text = notes.flat_map(|note| layout::wrap(&note.to_string(), width)).collect();
        text.style(self.theme.faint)
    }

    fn paragraph(&self, sentences: &[Sentence], width: u16) -> Vec<Line<'static>> {
        if sentences.is_empty() {
            return Vec::new();
        }
        layout::wrap(&self.words.join(sentences), width).lines
    }
}
