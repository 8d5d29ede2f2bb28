//! The Statistics screen.

use ratatui::{
    layout::{Constraint::Length, Flex, Layout, Rect},
    text::Line,
};

use super::{
    painter::{Painter, SCROLLBAR_WIDTH},
    report::{self, Report},
};
use crate::{
    app::{StatisticsView, Target},
    text::Label,
};

const LEAST_RECENT_ROWS: u16 = 3;

pub fn draw(painter: &mut Painter, area: Rect, view: &StatisticsView) {
    let (words, theme) = (painter.words, painter.theme);
    let title = |label| Line::styled(words.label(label), theme.title);
    let Some(statistics) = view.statistics.as_ref().filter(|it| !it.recent.is_empty()) else {
        let note = if view.statistics.is_some() { Label::NoGamesYet } else { Label::Loading };
        let lines = [title(Label::Statistics), Line::default(), Line::from(words.label(note))];
        return painter.lines(area.centered_vertically(Length(3)), lines.map(Line::centered));
    };

    let page = area.centered_horizontally(Length(report::WIDEST));
    let report = Report { statistics, words, theme, width: page.width - SCROLLBAR_WIDTH };
    let (head, bars, recent) = (report.head(), report.bars(), statistics.recent.len() as u16);
    let (heading_rows, subheading_rows) = (if area.height > 20 { 2 } else { 1 }, 2);
    let room = area.height - heading_rows - subheading_rows - head.len() as u16;
    let bar_rows = (bars.len() as u16).min(room - recent.min(LEAST_RECENT_ROWS.max(room / 3)));
    let rows =
        [heading_rows, head.len() as u16, bar_rows, subheading_rows, recent.min(room - bar_rows)];
    let [heading, totals, results, subheading, list] =
        page.layout(&Layout::vertical(rows).flex(Flex::Center));

    painter.lines(heading, [title(Label::Statistics).centered()]);
    painter.lines(totals, head);
    painter.scrolling(results, bars, view.scroll);
    painter.lines(subheading, [Line::default(), title(Label::RecentGames)]);

    let first = (view.selected + 1).saturating_sub(list.height.into());
    for (row, (index, game)) in list.rows().zip(statistics.recent.iter().enumerate().skip(first)) {
        let row = Rect { width: report.width, ..row };
        let (pointer, style) = if index == view.selected {
            (theme.glyphs.pointer, theme.selected)
        } else {
            (" ", theme.plain)
        };
        painter.widget(Line::styled(format!("{pointer} {}", report.recent(game)), style), row);
        painter.clickable(row, Target::Row(index));
    }
    painter.scrollbar(list, recent.into(), first);
}
