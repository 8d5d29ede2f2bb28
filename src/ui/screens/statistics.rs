//! The Statistics screen.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect},
    text::Line,
    widgets::{Paragraph, StatefulWidget, Widget},
};

use crate::{
    app::StatisticsView,
    text::{Label, Words, statistics},
    ui::{
        drawn::Drawn,
        layout,
        theme::Theme,
        widgets::{RecentGames, ResultsTable},
    },
};

const MAX_WIDTH: u16 = 76;
/// The subheading and a gap above it.
const SUBHEADING_ROWS: u16 = 2;
const MIN_RECENT_ROWS: u16 = 3;

pub struct StatisticsScreen<'a> {
    pub view: &'a StatisticsView,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for StatisticsScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { view, theme, words } = self;
        let Some(statistics) = &view.statistics else {
            return self.render_note(Label::Loading, area, buffer);
        };
        if statistics.recent.is_empty() {
            return self.render_note(Label::NoGamesYet, area, buffer);
        }

        let page = area.centered_horizontally(Length(MAX_WIDTH));
        let totals = layout::wrap(&statistics::totals(statistics, words).join("\n"), page.width);
        let results = ResultsTable { statistics, scroll: view.scroll, theme, words };
        let recent = RecentGames { statistics, selected: view.selected, theme, words };

        // In a tall window, the heading has a gap under it.
        let heading_rows = if area.height >= 21 { 2 } else { 1 };
        let totals_rows = totals.height() as u16;
        // The two tables share the rest. The recent games are sure of a third of it.
        let room = area.height - heading_rows - totals_rows - SUBHEADING_ROWS;
        let games = statistics.recent.len() as u16;
        let kept_for_recent = games.min(MIN_RECENT_ROWS.max(room / 3));
        let results_rows = results.height(page.width).min(room - kept_for_recent);
        let recent_rows = games.min(room - results_rows);
        let heights = [heading_rows, totals_rows, results_rows, SUBHEADING_ROWS, recent_rows];
        let [heading, totals_area, results_area, subheading, recent_area] =
            page.layout(&Layout::vertical(heights).flex(Flex::Center));

        self.title(Label::Statistics).centered().render(heading, buffer);
        Paragraph::new(totals).render(totals_area, buffer);
        results.render(results_area, buffer, drawn);
        Paragraph::new(vec![Line::default(), self.title(Label::RecentGames)])
            .render(subheading, buffer);
        recent.render(recent_area, buffer, drawn);
    }
}

impl StatisticsScreen<'_> {
    /// With no games to list: `note`, and under it any lessons and puzzles that are done.
    fn render_note(&self, note: Label, area: Rect, buffer: &mut Buffer) {
        let Self { view, words, .. } = *self;
        let mut lines =
            vec![self.title(Label::Statistics), Line::default(), words.label(note).into()];
        if let Some(statistics) = &view.statistics {
            lines.extend(statistics::achievements(statistics, words).into_iter().map(Line::from));
        }
        let middle = area.centered_vertically(Length(lines.len() as u16));
        Paragraph::new(lines).centered().render(middle, buffer);
    }

    fn title(&self, label: Label) -> Line<'static> {
        Line::styled(self.words.label(label), self.theme.title)
    }
}
