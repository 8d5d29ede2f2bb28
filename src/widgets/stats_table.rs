//! The results at each game and level.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect},
    text::{Line, Span},
    widgets::{Cell, Row, StatefulWidget, Table, TableState, Widget},
};

use super::{drawn::Drawn, scrollbar::AutoScrollbar, theme::Theme};
use crate::{
    session::Verdict,
    store::{Statistics, Tally},
    text::{
        self, Words,
        statistics::{self, RESULT_LABELS},
    },
};

/// Below this width, columns are dropped and narrowed.
const WIDE: u16 = 74;
const GAME_WIDTH: u16 = 11;
const LEVEL_WIDTH: u16 = 16;
const COUNT_WIDTH: u16 = 8;
/// Game, level, bar and the three counts.
const COLUMN_COUNT: u16 = 6;
/// The order of a tally's counts and shares.
const VERDICTS: [Verdict; 3] = [Verdict::Win, Verdict::Draw, Verdict::Loss];

/// A bar for each game and level, under one line of legend, and then the achievements.
pub struct ResultsTable<'a> {
    pub statistics: &'a Statistics,
    pub scroll: usize,
    pub theme: &'a Theme,
    pub words: Words,
}

/// The widths of the columns that depend on the window.
struct Widths {
    game: u16,
    bar: u16,
    count: u16,
}

impl StatefulWidget for ResultsTable<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let body = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let rows = self.rows(area.width);
        let lines = rows.len();
        let hidden = lines.saturating_sub(body.height.into());
        let offset = self.scroll.min(hidden);
        let Widths { game, bar, count } = self.widths(area.width);
        let widths = [game, LEVEL_WIDTH, bar, count, count, count];
        let table = Table::new(rows, widths.map(Length)).column_spacing(0);

        if !self.statistics.groups.is_empty() {
            self.legend(area.width).render(area, buffer);
        }
        StatefulWidget::render(table, body, buffer, &mut TableState::new().with_offset(offset));
        AutoScrollbar { lines, offset, theme: self.theme }.render(body, buffer);
        drawn.viewport.scroll_limit = hidden;
        drawn.viewport.page = body.height as isize;
    }
}

impl ResultsTable<'_> {
    fn widths(&self, width: u16) -> Widths {
        let digits = self.statistics.total.games.to_string().len() as u16;
        // A narrow table names each game in a row of its own, and its first column only indents.
        let game = if width >= WIDE { GAME_WIDTH } else { 1 };
        let count = if width >= WIDE { COUNT_WIDTH } else { 1 + digits };
        let bar = width.saturating_sub(game + LEVEL_WIDTH + 3 * count + AutoScrollbar::WIDTH);
        Widths { game, bar, count }
    }

    fn rows(&self, width: u16) -> Vec<Row<'static>> {
        let Self { statistics, theme, words, .. } = *self;
        let is_wide = width >= WIDE;
        let bar_width = self.widths(width).bar;
        let mut rows = Vec::new();
        let mut previous_rules = None;
        for (&group, &tally) in &statistics.groups {
            let game = Cell::new(words.game_name(group.rules)).style(theme.title);
            if !is_wide && previous_rules != Some(group.rules) {
                rows.push(Row::new([game.clone().column_span(2)]));
            }
            previous_rules = Some(group.rules);

            let mut cells = vec![
                if is_wide { game } else { Cell::new("") },
                Cell::new(statistics::level(group, words)),
                Cell::new(self.bar(tally, bar_width)),
            ];
            for count in tally.counts() {
                cells.push(Cell::new(Line::from(count.to_string()).right_aligned()));
            }
            rows.push(Row::new(cells));
        }
        let achievements = statistics::achievements(statistics, words);
        if !rows.is_empty() && !achievements.is_empty() {
            rows.push(Row::new([""]));
        }
        for achievement in achievements {
            rows.push(Row::new([Cell::new(achievement).column_span(COLUMN_COUNT)]));
        }
        rows
    }

    fn bar(&self, tally: Tally, width: u16) -> Line<'static> {
        let shares = VERDICTS.into_iter().zip(tally.shares(width.into()));
        shares.map(|(verdict, length)| self.bar_segment(verdict, length)).collect()
    }

    fn bar_segment(&self, verdict: Verdict, length: usize) -> Span<'static> {
        Span::styled(self.theme.glyphs.bars[verdict].repeat(length), self.theme.results[verdict])
    }

    /// In a wide table, each entry of the legend stands over its column of counts.
    fn legend(&self, width: u16) -> Line<'static> {
        let is_wide = width >= WIDE;
        let mut line = Line::default();
        for (verdict, label) in VERDICTS.into_iter().zip(RESULT_LABELS) {
            let name = format!(" {}", self.words.label(label));
            let entry_width = 1 + text::width(&name);
            let gap = if is_wide { usize::from(COUNT_WIDTH) - entry_width } else { 1 };
            line.push_span(" ".repeat(gap));
            line.push_span(self.bar_segment(verdict, 1));
            line.push_span(Span::styled(name, self.theme.faint));
        }
        if !is_wide {
            return line;
        }
        line.push_span(" ".repeat(AutoScrollbar::WIDTH.into()));
        line.right_aligned()
    }
}
