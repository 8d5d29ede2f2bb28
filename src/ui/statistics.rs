//! The Statistics screen, and the same lines for `sanziqi stats`.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span},
};

use super::{
    Colours, Theme,
    canvas::{self, Canvas},
};
use crate::{
    app::{Browsing, Target},
    store::{Finished, Statistics, Tally},
    text::{self, Charset, Label, Message, Words},
};

const WIDEST: u16 = 76;
const LEAST_RECENT_ROWS: u16 = 3;

pub fn draw(canvas: &mut Canvas, area: Rect, browsing: &Browsing) {
    let (words, theme) = (canvas.words, canvas.theme);
    let title = |label| Line::styled(words.label(label), theme.title);
    let Some(statistics) = browsing.statistics.as_ref().filter(|it| !it.recent.is_empty()) else {
        let note = if browsing.statistics.is_some() { Label::NoGamesYet } else { Label::Loading };
        let lines = [title(Label::Statistics), Line::default(), Line::from(words.label(note))];
        return canvas
            .lines(canvas::centre(area, Size::new(area.width, 3)), lines.map(Line::centered));
    };

    // The last two columns are for the scrollbars.
    let page = Page { statistics, words, theme, width: area.width.min(WIDEST) - 2 };
    let (table, recent) = (page.table(), statistics.recent.len() as u16);
    let titles = 3;
    let room = area.height - titles;
    let table_rows = (table.len() as u16).min(room - recent.min(LEAST_RECENT_ROWS.max(room / 3)));
    let recent_rows = recent.min(room - table_rows);
    let whole = canvas::centre(area, Size::new(page.width + 2, titles + table_rows + recent_rows));

    canvas.lines(whole, [title(Label::Statistics)]);
    canvas.scrolling(canvas::top(canvas::below(whole, 1), table_rows), table, browsing.scroll);
    canvas.lines(canvas::below(whole, table_rows + 2), [title(Label::RecentGames)]);

    let list = canvas::below(whole, table_rows + titles);
    let first = (browsing.selected + 1).saturating_sub(recent_rows.into());
    for (row, (index, game)) in list.rows().zip(statistics.recent.iter().enumerate().skip(first)) {
        let row = Rect { width: page.width, ..row };
        let is_selected = index == browsing.selected;
        let pointer = if is_selected { theme.glyphs.pointer } else { " " };
        let style = if is_selected { theme.selected } else { theme.plain };
        canvas.widget(Line::styled(format!("{pointer} {}", page.recent(game)), style), row);
        canvas.clickable(row, Target::Row(index));
    }
    canvas.scrollbar(list, recent.into(), first);
}

/// The screen's contents as plain lines.
pub fn statistics_report(statistics: &Statistics, words: Words) -> Vec<String> {
    if statistics.recent.is_empty() {
        return vec![words.label(Label::NoGamesYet).into()];
    }
    let theme = &Theme::new(Colours::Off, Charset::Ascii);
    let page = Page { statistics, words, theme, width: WIDEST };
    let mut lines: Vec<String> = page.table().iter().map(Line::to_string).collect();
    lines.extend([String::new(), words.label(Label::RecentGames).into()]);
    lines.extend(statistics.recent.iter().map(|game| page.recent(game)));
    lines.iter().map(|line| line.trim_end().into()).collect()
}

struct Page<'a> {
    statistics: &'a Statistics,
    words: Words,
    theme: &'a Theme,
    width: u16,
}

impl Page<'_> {
    fn table(&self) -> Vec<Line<'static>> {
        let Self { statistics, words, theme, width } = *self;
        let Tally { games, wins, draws, losses } = statistics.total;
        let summary = [
            Some(Message::Record { games, wins, draws, losses }),
            Some(Message::UnbeatenRuns {
                current: statistics.current_run,
                best: statistics.best_run,
            }),
            Some(statistics.two_player_games)
                .filter(|&games| games > 0)
                .map(Message::TwoPlayerGames),
        ];
        let summary =
            summary.iter().flatten().flat_map(|m| canvas::wrapped(&words.message(m), width));
        let mut lines: Vec<Line> = summary.map(Line::from).collect();
        if games == 0 {
            return lines;
        }

        let digits = statistics
            .groups
            .values()
            .map(|tally| tally.games.to_string().len())
            .max()
            .unwrap_or(1);
        let name_width = if width < 60 { 15 } else { 18 };
        let bar_width = usize::from(width).saturating_sub(name_width + 3 * (digits + 1));
        let mut legend = Line::from(" ".repeat(if width < 60 { 0 } else { name_width }));
        for (index, label) in [Label::Won, Label::Drawn, Label::Lost].into_iter().enumerate() {
            legend.extend([
                self.bar(index, 1),
                Span::styled(format!(" {}  ", words.label(label)), theme.faint),
            ]);
        }
        lines.extend([Line::default(), legend]);

        let mut last_rules = None;
        for (group, tally) in &statistics.groups {
            if last_rules.replace(group.rules) != Some(group.rules) {
                lines.push(Line::styled(words.game_name(group.rules), theme.title));
            }
            let helped = if group.helped { words.label(Label::Helped) } else { "" };
            let mut line = Line::from(text::pad(
                &format!(" {} {helped}", words.level_name(group.level)),
                name_width,
            ));
            let counts = [tally.wins, tally.draws, tally.losses];
            line.extend(
                shares(counts, bar_width)
                    .into_iter()
                    .enumerate()
                    .map(|(i, share)| self.bar(i, share)),
            );
            line.extend(counts.map(|count| Span::from(format!(" {count:>digits$}"))));
            lines.push(line);
        }
        lines
    }

    /// A stretch of bar for wins, draws or losses, in that order.
    fn bar(&self, kind: usize, length: usize) -> Span<'static> {
        let styles = [self.theme.accent, self.theme.plain, self.theme.bad];
        Span::styled(self.theme.glyphs.bars[kind].repeat(length), styles[kind])
    }

    fn recent(&self, game: &Finished) -> String {
        let words = self.words;
        let date = self.statistics.zone.to_datetime(game.date);
        let name = text::pad(&words.game_name(game.position.rules()), 10);
        let result = text::pad(&words.result(game.outcome, game.sides), 14);
        if self.width < 70 {
            return format!("{} {name}{result}", date.strftime("%m-%d"));
        }
        let level =
            game.level.map_or(words.label(Label::TwoPlayers), |level| words.level_name(level));
        let helped = if game.helped { words.label(Label::Helped) } else { "" };
        format!(
            "{}  {name}{}{result}{helped}",
            date.strftime("%Y-%m-%d %H:%M"),
            text::pad(level, 13)
        )
    }
}

/// Divides `width` in proportion to `counts`, with at least a column for any that is not zero.
fn shares(counts: [u64; 3], width: usize) -> [usize; 3] {
    let total = counts.iter().sum::<u64>().max(1);
    let mut shares =
        counts.map(|count| ((count * width as u64 / total) as usize).max(usize::from(count > 0)));
    let used: usize = shares.iter().sum();
    if let Some(largest) = shares.iter_mut().max() {
        *largest = (*largest + width).saturating_sub(used);
    }
    shares
}
