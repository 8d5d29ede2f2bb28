//! Your games: progress, every game to review, and the statistics.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{Screen, context::Context, transition::Transition};
use crate::{
    input::{Command, Direction, KeyHint, Tab, Target},
    store::{Filter, RecordedGame, Statistics, Trend},
    text::{Label, statistics},
    widgets::{Drawn, GameTable, ResultsTable, TabBar, TrendCharts, Viewport, layout},
};

const MAX_WIDTH: u16 = 76;
/// A lower window has no heading, and no gap under the tabs.
const MIN_HEIGHT_FOR_HEADING: u16 = 21;
const MAX_CHART_ROWS: u16 = 14;

pub struct YourGames {
    /// Until the store has read the history, the statistics are empty.
    is_loading: bool,
    pub statistics: Statistics,
    /// The game that was played last comes first.
    pub trends: Vec<Trend>,
    pub tabs: Vec<Tab>,
    pub tab: Tab,
    /// The games in the tab's list, newest first, as indexes into the history. Found once for each
    /// tab, so that no frame goes through the whole history.
    rows: Vec<usize>,
    /// The selected row of the list.
    pub selected: usize,
    /// How far the table of statistics is scrolled.
    pub scroll: usize,
}

impl Screen for YourGames {
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition {
        match (command, self.tab) {
            (Command::Move(direction), Tab::Games(_)) if direction.is_vertical() => {
                self.selected = direction.wrap(self.selected, self.rows.len());
            }
            (Command::Move(direction), Tab::Statistics) if direction.is_vertical() => {
                self.scroll_by(direction.sign(), context.viewport);
            }
            // The Tab key, which finds mistakes in a review, is expected to change tabs too.
            (Command::Move(direction) | Command::Browse(direction), _) => {
                self.show(direction.cycle(&self.tabs, self.tab));
            }
            (Command::Jump(direction), _) => {
                self.scroll_by(direction.sign() * isize::MAX, context.viewport);
            }
            (Command::Confirm | Command::Review, Tab::Games(_)) => {
                if let Some(game) = self.game_in(self.selected).cloned() {
                    return Transition::ReviewOf(game);
                }
            }
            (Command::Back, _) => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn on_click(&mut self, target: Target, context: &mut Context) -> Transition {
        match target {
            Target::Row(row) => {
                self.selected = row;
                return self.on_command(Command::Confirm, context);
            }
            Target::Tab(tab) => self.show(tab),
            _ => {}
        }
        Transition::Stay
    }

    fn scroll_by(&mut self, lines: isize, viewport: Viewport) {
        match self.tab {
            Tab::Games(_) => {
                let last = self.rows.len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(lines).min(last);
            }
            Tab::Statistics => self.scroll = viewport.scrolled(self.scroll, lines),
        }
    }

    fn needs_statistics(&self) -> bool {
        self.is_loading
    }

    fn on_statistics(&mut self, statistics: Statistics, _: &mut Context) {
        *self = Self::of(statistics);
    }

    fn footer(&self, _: &Context, _: Viewport) -> Vec<KeyHint> {
        let mut hints = vec![(Command::Back, Label::DoBack)];
        if !self.rows.is_empty() {
            hints.push((Command::Confirm, Label::DoReview));
        }
        if !self.statistics.games.is_empty() {
            hints.push((Command::Move(Direction::Down), Label::DoMove));
        }
        if !self.is_loading {
            hints.push((Command::Prompt, Label::DoOpenGame));
        }
        hints
    }

    fn other_commands(&self) -> Vec<KeyHint> {
        if self.is_loading {
            return Vec::new();
        }
        vec![
            (Command::Jump(Direction::Right), Label::ListEndsHelp),
            (Command::Browse(Direction::Right), Label::TabsHelp),
            (Command::Scroll(Direction::Down), Label::ScrollHelp),
        ]
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        if self.statistics.games.is_empty() {
            let note = if self.is_loading { Label::Loading } else { Label::NoGamesYet };
            return self.render_note(note, area, buffer, context);
        }
        let theme = &context.theme;
        let words = self.words(context);
        let page = area.centered_horizontally(Length(MAX_WIDTH));
        let spare_row = u16::from(page.height >= MIN_HEIGHT_FOR_HEADING);
        let rows = [Length(spare_row), Length(1), Length(spare_row), Fill(1)];
        let [heading, tabs, _, body] = page.layout(&Layout::vertical(rows));
        self.heading(context).render(heading, buffer);
        TabBar { tabs: &self.tabs, selected: self.tab, theme, words }.render(tabs, buffer, drawn);
        match self.tab {
            Tab::Games(filter) => self.render_games(filter, body, buffer, drawn, context),
            Tab::Statistics => self.render_statistics(body, buffer, drawn, context),
        }
    }
}

impl YourGames {
    pub fn loading() -> Self {
        Self { is_loading: true, ..Self::of(Statistics::default()) }
    }

    fn of(statistics: Statistics) -> Self {
        let played = statistics.rules_played();
        let trends = played.iter().filter_map(|&rules| Trend::of(&statistics, rules)).collect();
        let mut tabs = Vec::new();
        if played.len() > 1 {
            tabs.push(Tab::Games(Filter::All));
        }
        tabs.extend(played.into_iter().map(|rules| Tab::Games(Filter::Only(rules))));
        tabs.push(Tab::Statistics);
        let tab = tabs[0];
        let rows = rows_of(tab, &statistics);
        Self { is_loading: false, statistics, trends, tabs, tab, rows, selected: 0, scroll: 0 }
    }

    pub fn game_in(&self, row: usize) -> Option<&RecordedGame> {
        self.statistics.games.get(*self.rows.get(row)?)
    }

    fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.rows = rows_of(tab, &self.statistics);
        self.selected = 0;
    }

    fn heading(&self, context: &Context) -> Line<'static> {
        Line::styled(self.words(context).label(Label::YourGames), context.theme.title).centered()
    }

    fn render_games(
        &self,
        filter: Filter,
        area: Rect,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
        context: &Context,
    ) {
        let theme = &context.theme;
        let words = self.words(context);
        let trends: Vec<&Trend> =
            self.trends.iter().filter(|trend| filter.admits(trend.rules)).collect();
        let table = GameTable {
            statistics: &self.statistics,
            rows: &self.rows,
            selected: self.selected,
            filter,
            theme,
            words,
        };

        let chart_rows = if trends.is_empty() { 0 } else { MAX_CHART_ROWS.min(area.height / 2) };
        let rows = [Length(chart_rows), Fill(1)];
        let [charts_area, table_area] = area.layout(&Layout::vertical(rows));
        TrendCharts { trends: &trends, theme, words }.render(charts_area, buffer, drawn);
        table.render(table_area, buffer, drawn);
    }

    fn render_statistics(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
        context: &Context,
    ) {
        let theme = &context.theme;
        let words = self.words(context);
        let statistics = &self.statistics;
        let totals = layout::wrap(&statistics::totals(statistics, words).join("\n"), area.width);
        let results = ResultsTable { statistics, scroll: self.scroll, theme, words };

        let rows = [Length(totals.height() as u16), Fill(1)];
        let [totals_area, results_area] = area.layout(&Layout::vertical(rows));
        Paragraph::new(totals).render(totals_area, buffer);
        results.render(results_area, buffer, drawn);
    }

    /// With no games to list: `note`, and under it any lessons and puzzles that are done.
    fn render_note(&self, note: Label, area: Rect, buffer: &mut Buffer, context: &Context) {
        let words = self.words(context);
        let mut lines = vec![self.heading(context), Line::default(), words.label(note).into()];
        if !self.is_loading {
            let achievements = statistics::achievements(&self.statistics, words);
            lines.extend(achievements.into_iter().map(Line::from));
        }
        let middle = area.centered_vertically(Length(lines.len() as u16));
        Paragraph::new(lines).centered().render(middle, buffer);
    }
}

fn rows_of(tab: Tab, statistics: &Statistics) -> Vec<usize> {
    let Tab::Games(filter) = tab else { return Vec::new() };
    let games = &statistics.games;
    (0..games.len()).rev().filter(|&index| filter.admits(games[index].rules)).collect()
}
