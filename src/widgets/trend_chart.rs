//! Charts of how the results have gone, one for each game.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, HorizontalAlignment, Layout, Rect, Size},
    widgets::{Axis, Chart, Dataset, GraphType, StatefulWidget, Widget},
};

use super::{drawn::Drawn, layout, theme::Theme};
use crate::{
    input::{Tab, Target},
    store::{Filter, Measure, Trend},
    text::{Words, statistics},
};

const MIN_SIZE: Size = Size::new(18, 5);
/// A narrower chart has no scale, to leave the room to its line.
const MIN_WIDTH_FOR_SCALE: u16 = 24;
/// Fewer games fill only the left of a chart, so that one result does not look like a long trend.
const MIN_GAMES_ACROSS: usize = 10;

/// A grid of as many of the charts as fit. A click on one shows that game's tab.
pub struct TrendCharts<'a> {
    pub trends: &'a [&'a Trend],
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for TrendCharts<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let max_columns = usize::from(area.width / MIN_SIZE.width);
        let max_rows = usize::from(area.height / MIN_SIZE.height);
        let shown = &self.trends[..self.trends.len().min(max_columns * max_rows)];
        if shown.is_empty() {
            return;
        }
        let rows = shown.len().div_ceil(max_columns);
        let columns = shown.len().div_ceil(rows);

        let row_areas = area.layout_vec(&Layout::vertical(vec![Fill(1); rows]));
        for (row_area, trends) in row_areas.into_iter().zip(shown.chunks(columns)) {
            let slots = row_area.layout_vec(&Layout::horizontal(vec![Fill(1); trends.len()]));
            for (slot, trend) in slots.into_iter().zip(trends) {
                self.render_chart(trend, slot, buffer);
                drawn.record(slot, Target::Tab(Tab::Games(Filter::Only(trend.rules))));
            }
        }
    }
}

impl TrendCharts<'_> {
    fn render_chart(&self, trend: &Trend, area: Rect, buffer: &mut Buffer) {
        let Self { theme, words, .. } = *self;
        let [long, short] = statistics::captions(trend, words);
        let long_fits = layout::width(&long) + layout::PADDED_BORDER_COLUMNS <= area.width;
        let caption = theme.block_note(if long_fits { &long } else { &short });

        let points: Vec<(f64, f64)> =
            (0..).zip(&trend.values).map(|(x, &y)| (f64::from(x), f64::from(y))).collect();
        let games_across = MIN_GAMES_ACROSS.max(points.len() - 1);
        let line = Dataset::default()
            .data(&points)
            .graph_type(GraphType::Line)
            .marker(theme.glyphs.chart)
            .style(theme.notice);
        Chart::new(vec![line])
            .block(theme.block(&words.game_name(trend.rules)).title_bottom(caption))
            .x_axis(Axis::default().bounds([0.0, games_across as f64]))
            .y_axis(self.scale(trend.measure, area.width))
            .render(area, buffer);
    }

    fn scale(&self, measure: Measure, width: u16) -> Axis<'static> {
        let (ends, unit) = match measure {
            Measure::Step { top, .. } => ([1, top.number()], ""),
            Measure::ShareWon { .. } => ([0, 100], "%"),
        };
        let axis = Axis::default().bounds(ends.map(f64::from));
        // With labels comes the axis's line, which ratatui cannot draw in ASCII.
        if width < MIN_WIDTH_FOR_SCALE || !self.theme.glyphs.has_blocks {
            return axis;
        }
        axis.labels(ends.map(|end| format!("{end}{unit}")))
            .labels_alignment(HorizontalAlignment::Right)
            .style(self.theme.faint)
    }
}
