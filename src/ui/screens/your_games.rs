//! Your games: tabs of progress and games, and one of statistics.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect},
    text::Line,
    widgets::{Paragraph, StatefulWidget, Widget},
};

use crate::{
    input::Tab,
    screens::YourGames,
    store::{Filter, Trend},
    text::{Label, Words, statistics},
    widgets::{Drawn, GameTable, ResultsTable, TabBar, Theme, TrendCharts, layout},
};

const MAX_WIDTH: u16 = 76;
/// A lower window has no heading, and no gap under the tabs.
const MIN_HEIGHT_FOR_HEADING: u16 = 21;
const MAX_CHART_ROWS: u16 = 14;

pub struct YourGamesScreen<'a> {
    /// None while the history is being read.
    pub view: Option<&'a YourGames>,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for YourGamesScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { theme, words, .. } = self;
        let Some(view) = self.view else { return self.render_note(Label::Loading, area, buffer) };
        if view.statistics.games.is_empty() {
            return self.render_note(Label::NoGamesYet, area, buffer);
        }

        let page = area.centered_horizontally(Length(MAX_WIDTH));
        let spare_row = u16::from(page.height >= MIN_HEIGHT_FOR_HEADING);
        let [heading, tabs, _, body] = layout::rows(page, [spare_row, 1, spare_row, page.height]);
        self.heading().render(heading, buffer);
        TabBar { tabs: &view.tabs, selected: view.tab, theme, words }.render(tabs, buffer, drawn);
        match view.tab {
            Tab::Games(filter) => self.render_games(view, filter, body, buffer, drawn),
            Tab::Statistics => self.render_statistics(view, body, buffer, drawn),
        }
    }
}

impl YourGamesScreen<'_> {
    fn heading(&self) -> Line<'static> {
        Line::styled(self.words.label(Label::YourGames), self.theme.title).centered()
    }

    fn render_games(
        &self,
        view: &YourGames,
        filter: Filter,
        area: Rect,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
    ) {
        let Self { theme, words, .. } = *self;
        let trends: Vec<&Trend> =
            view.trends.iter().filter(|trend| filter.admits(trend.rules)).collect();
        let table = GameTable { view, filter, theme, words };

        let chart_rows = if trends.is_empty() { 0 } else { MAX_CHART_ROWS.min(area.height / 2) };
        let [charts_area, table_area] = layout::rows(area, [chart_rows, table.height()]);
        TrendCharts { trends: &trends, theme, words }.render(charts_area, buffer, drawn);
        table.render(table_area, buffer, drawn);
    }

    fn render_statistics(
        &self,
        view: &YourGames,
        area: Rect,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
    ) {
        let Self { theme, words, .. } = *self;
        let statistics = &view.statistics;
        let totals = layout::wrap(&statistics::totals(statistics, words).join("\n"), area.width);
        let results = ResultsTable { statistics, scroll: view.scroll, theme, words };

        let heights = [totals.height() as u16, results.height(area.width)];
        let [totals_area, results_area] = layout::rows(area, heights);
        Paragraph::new(totals).render(totals_area, buffer);
        results.render(results_area, buffer, drawn);
    }

    /// With no games to list: `note`, and under it any lessons and puzzles that are done.
    fn render_note(&self, note: Label, area: Rect, buffer: &mut Buffer) {
        let Self { view, words, .. } = *self;
        let mut lines = vec![self.heading(), Line::default(), words.label(note).into()];
        if let Some(view) = view {
            let achievements = statistics::achievements(&view.statistics, words);
            lines.extend(achievements.into_iter().map(Line::from));
        }
        let middle = area.centered_vertically(Length(lines.len() as u16));
        Paragraph::new(lines).centered().render(middle, buffer);
    }
}
