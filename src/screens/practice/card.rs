//! The card that sums up a course: its tips in order, each beside a small diagram.

use ratatui::text::{Line, Span};

use crate::{
    coach::practice::lesson::Course,
    text::Words,
    widgets::{Theme, layout},
};

/// From this width, the tips stand in two columns.
const TWO_COLUMNS: u16 = 70;
const GAP: u16 = 4;

pub struct Card<'a> {
    pub course: Course,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Card<'_> {
    pub fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let count = self.course.card().len();
        let columns = if width >= TWO_COLUMNS { 2 } else { 1 };
        let column_width = (width + GAP) / columns - GAP;
        let rows = count.div_ceil(columns.into());

        let mut lines = Vec::new();
        // The list runs down the left column first.
        for left_index in 0..rows {
            let left = self.entry(left_index, column_width);
            let right = self.entry(left_index + rows, column_width);
            lines.push(Line::default());
            lines.extend(side_by_side(left, column_width + GAP, right));
        }
        lines
    }

    /// Empty if the card has no tip at `index`.
    fn entry(&self, index: usize, width: u16) -> Vec<Line<'static>> {
        let card = self.course.card();
        let Some(&(tip, diagram)) = card.get(index) else { return Vec::new() };
        let cells = card.iter().flat_map(|(_, diagram)| *diagram).map(|row| row.len()).max();
        // Each cell has a space after it, and the last has one more.
        let diagram_width = 2 * cells.unwrap_or(0) as u16 + 1;

        let number = Span::styled(format!("{}. ", index + 1), self.theme.notice);
        let text = layout::wrap_after(number, &self.words.card_tip(tip), width - diagram_width);
        side_by_side(diagram.iter().map(|row| self.diagram_row(row)).collect(), diagram_width, text)
    }

    fn diagram_row(&self, row: &str) -> Line<'static> {
        let theme = self.theme;
        let cell = |sign| match sign {
            '.' => Span::styled(format!("{} ", theme.glyphs.dot), theme.faint),
            '*' | '!' => Span::styled(format!("{sign} "), theme.verdict),
            'X' | 'x' => Span::styled(format!("{sign} "), theme.title),
            _ => Span::styled(format!("{sign} "), theme.plain),
        };
        row.chars().map(cell).collect()
    }
}

/// `left`, padded to `width`, with `right` beside it.
fn side_by_side(
    mut left: Vec<Line<'static>>,
    width: u16,
    right: Vec<Line<'static>>,
) -> Vec<Line<'static>> {
    left.resize(left.len().max(right.len()), Line::default());
    for (line, beside) in left.iter_mut().zip(right) {
        line.push_span(" ".repeat(usize::from(width).saturating_sub(line.width())));
        line.extend(beside.spans);
    }
    left
}
