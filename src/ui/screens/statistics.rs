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
        let title = |label| Line::styled(words.label(label), theme.title);
        let Some(statistics) = view.statistics.as_ref().filter(|it| !it.recent.is_empty()) else {
            let note = if view.statistics.is_some() { Label::NoGamesYet } else { Label::Loading };
            let mut lines =
                vec![title(Label::Statistics), Line::default(), words.label(note).into()];
            let learned = view.statistics.iter().flat_map(|it| statistics::achievements(it, words));
            lines.extend(learned.map(Line::from));
            let middle = area.centered_vertically(Length(lines.len() as u16));
            return Paragraph::new(lines).centered().render(middle, buffer);
        };

        let page = area.centered_horizontally(Length(MAX_WIDTH));
        let totals = layout::wrap(&statistics::totals(statistics, words).join("\n"), page.width);
        let results = ResultsTable { statistics, scroll: view.scroll, theme, words };
        let [heading_rows, totals_rows, subheading_rows] =
            [if area.height > 20 { 2 } else { 1 }, totals.height() as u16, 2];
        let room = area.height - heading_rows - totals_rows - subheading_rows;
        let games = statistics.recent.len() as u16;
        let results_rows =
            results.height(page.width).min(room - games.min(MIN_RECENT_ROWS.max(room / 3)));
        let rows = [
            heading_rows,
            totals_rows,
            results_rows,
            subheading_rows,
            games.min(room - results_rows),
        ];
        let [heading, top, middle, subheading, bottom] =
            page.layout(&Layout::vertical(rows).flex(Flex::Center));

        title(Label::Statistics).centered().render(heading, buffer);
        Paragraph::new(totals).render(top, buffer);
        results.render(middle, buffer, drawn);
        Paragraph::new(vec![Line::default(), title(Label::RecentGames)]).render(subheading, buffer);
        RecentGames { statistics, selected: view.selected, theme, words }
            .render(bottom, buffer, drawn);
    }
}
