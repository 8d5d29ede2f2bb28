//! The two tables of the Statistics screen.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect},
    text::{Line, Span},
    widgets::{Cell, Row, StatefulWidget, Table, TableState, Widget},
};

use super::scrollbar::AutoScrollbar;
use crate::{
    app::Target,
    store::Statistics,
    text::{
        self, Words,
        statistics::{self, RESULTS},
    },
    ui::{drawn::Drawn, theme::Theme},
};

/// Below this width, columns are dropped and narrowed.
const WIDE: u16 = 74;

/// A bar for each game and level, under one line of legend, and then the achievements.
pub struct ResultsTable<'a> {
    pub statistics: &'a Statistics,
    pub scroll: usize,
    pub theme: &'a Theme,
    pub words: Words,
}

impl ResultsTable<'_> {
    pub fn height(&self, width: u16) -> u16 {
        let rows = self.rows(width).len() as u16;
        rows + rows.min(1)
    }

    /// Game, level, bar and each count. A narrow table names each game in a row of its own.
    fn widths(&self, width: u16) -> [u16; 6] {
        let digits = self.statistics.total.games.to_string().len() as u16;
        let (game, count) = if width >= WIDE { (11, 8) } else { (1, 1 + digits) };
        let bar = width.saturating_sub(game + 16 + 3 * count + AutoScrollbar::WIDTH);
        [game, 16, bar, count, count, count]
    }

    /// A stretch of bar for wins, draws or losses, in that order.
    fn bar(&self, result: usize, length: usize) -> Span<'static> {
        Span::styled(self.theme.glyphs.bars[result].repeat(length), self.theme.results[result])
    }

    fn rows(&self, width: u16) -> Vec<Row<'static>> {
        let (mut rows, mut last_rules) = (Vec::new(), None);
        for (&group, tally) in &self.statistics.groups {
            let game = Cell::new(self.words.game_name(group.rules)).style(self.theme.title);
            if width < WIDE && last_rules.replace(group.rules) != Some(group.rules) {
                rows.push(Row::new([game.clone().column_span(2)]));
            }
            let shares = tally.shares(self.widths(width)[2].into()).into_iter().enumerate();
            let cells = [
                if width < WIDE { Cell::new("") } else { game },
                statistics::level(group, self.words).into(),
                Line::from_iter(shares.map(|(result, share)| self.bar(result, share))).into(),
            ];
            let counts =
                tally.counts().map(|count| Line::from(count.to_string()).right_aligned().into());
            rows.push(cells.into_iter().chain(counts).collect());
        }
        let achievements = statistics::achievements(self.statistics, self.words).into_iter();
        rows.extend(achievements.map(|line| Row::new([Cell::new(line).column_span(6)])));
        rows
    }

    /// It heads the columns of counts where there is room for that.
    fn legend(&self, width: u16) -> Line<'static> {
        let mut line = Line::default();
        for (result, label) in RESULTS.into_iter().enumerate() {
            let name = format!(" {}", self.words.label(label));
            let gap = if width < WIDE { 1 } else { 7 - text::width(&name) };
            line.extend([
                " ".repeat(gap).into(),
                self.bar(result, 1),
                Span::styled(name, self.theme.faint),
            ]);
        }
        if width < WIDE { line } else { (line + Span::raw("  ")).right_aligned() }
    }
}

impl StatefulWidget for ResultsTable<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let rows = self.rows(area.width);
        let body = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let (lines, hidden) = (rows.len(), rows.len().saturating_sub(body.height.into()));
        let offset = self.scroll.min(hidden);
        let table = Table::new(rows, self.widths(area.width).map(Length)).column_spacing(0);
        self.legend(area.width).render(area, buffer);
        StatefulWidget::render(table, body, buffer, &mut TableState::new().with_offset(offset));
        AutoScrollbar { lines, offset, theme: self.theme }.render(body, buffer);
        drawn.viewport.scroll_limit = hidden;
    }
}

pub struct RecentGames<'a> {
    pub statistics: &'a Statistics,
    pub selected: usize,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for RecentGames<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { statistics: Statistics { recent, zone, .. }, selected, theme, words } = self;
        let is_wide = area.width >= WIDE;
        let rows = recent.iter().map(|game| {
            let date = zone.to_datetime(game.date).strftime(if is_wide {
                "%Y-%m-%d %H:%M"
            } else {
                "%m-%d"
            });
            Row::new(
                [date.to_string()]
                    .into_iter()
                    .chain(statistics::summary(game, words.for_board(game.position.rules()))),
            )
        });
        let widths = if is_wide { [18, 11, 13, 14, 10] } else { [7, 11, 0, 14, 0] };
        let table = Table::new(rows, widths.map(Length))
            .column_spacing(0)
            .highlight_symbol(format!("{} ", theme.glyphs.pointer))
            .row_highlight_style(theme.selected);
        let (body, mut state) = (
            Rect { width: area.width - AutoScrollbar::WIDTH, ..area },
            TableState::new().with_selected(selected),
        );
        StatefulWidget::render(table, body, buffer, &mut state);
        AutoScrollbar { lines: recent.len(), offset: state.offset(), theme }.render(area, buffer);
        body.rows()
            .zip(state.offset()..recent.len())
            .for_each(|(row, index)| drawn.record(row, Target::Row(index)));
    }
}
