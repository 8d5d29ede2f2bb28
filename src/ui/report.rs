//! The statistics as lines, for the screen and for `sanziqi stats`.

use ratatui::text::{Line, Span};

use super::{Colours, Theme, painter};
use crate::{
    store::{Finished, Statistics, Tally},
    text::{self, Charset, Label, Message, Words},
};

pub const WIDEST: u16 = 76;
/// Below this width, columns are dropped and narrowed.
const ROOMY: u16 = 72;
const GAME_WIDTH: usize = 10;
const LEVEL_WIDTH: usize = 17;
const RESULTS: [Label; 3] = [Label::Won, Label::Drawn, Label::Lost];

pub struct Report<'a> {
    pub statistics: &'a Statistics,
    pub words: Words,
    pub theme: &'a Theme,
    pub width: u16,
}

/// The whole report as plain ASCII lines, apart from the words themselves.
pub fn statistics_report(statistics: &Statistics, words: Words) -> Vec<String> {
    if statistics.recent.is_empty() {
        return vec![words.label(Label::NoGamesYet).into()];
    }
    let theme = &Theme::new(Colours::Off, Charset::Ascii);
    let report = Report { statistics, words, theme, width: WIDEST };
    let mut lines: Vec<String> =
        report.head().iter().chain(&report.bars()).map(Line::to_string).collect();
    lines.extend([String::new(), words.label(Label::RecentGames).into()]);
    lines.extend(statistics.recent.iter().map(|game| report.recent(game)));
    lines.iter().map(|line| line.trim_end().into()).collect()
}

impl Report<'_> {
    /// The totals, and the legend for [`Report::bars`].
    pub fn head(&self) -> Vec<Line<'static>> {
        let Self { statistics, words, theme, width } = *self;
        let Tally { games, wins, draws, losses } = statistics.total;
        let totals = [
            Some(Message::Record { games, wins, draws, losses }),
            Some(Message::UnbeatenRuns {
                current: statistics.current_run,
                best: statistics.best_run,
            }),
            Some(statistics.two_player_games)
                .filter(|&games| games > 0)
                .map(Message::TwoPlayerGames),
        ];
        let sentences = totals.iter().flatten().map(|message| words.message(message));
        let mut lines: Vec<Line> =
            sentences.flat_map(|text| painter::wrapped(&text, width)).map(Line::from).collect();
        if games == 0 {
            return lines;
        }

        // The legend heads the columns of counts where there is room for that.
        let indent = if self.is_roomy() { usize::from(width) - 3 * self.count_width() } else { 0 };
        let mut legend = Line::from(" ".repeat(indent));
        for (kind, label) in RESULTS.map(|label| words.label(label)).into_iter().enumerate() {
            let gap = " ".repeat(self.count_width().saturating_sub(text::width(label) + 2).max(1));
            legend.extend([
                gap.into(),
                self.bar(kind, 1),
                Span::styled(format!(" {label}"), theme.faint),
            ]);
        }
        lines.push(legend);
        lines
    }

    /// A bar for each game and level. A narrow report names each game once, above its bars.
    pub fn bars(&self) -> Vec<Line<'static>> {
        let (mut lines, mut last_rules, count_width) = (Vec::new(), None, self.count_width());
        for (group, tally) in &self.statistics.groups {
            let game = text::pad(&self.words.game_name(group.rules), GAME_WIDTH);
            let (game, mut line) = (Span::styled(game, self.theme.title), Line::default());
            if self.is_roomy() {
                line.push_span(game);
            } else if last_rules.replace(group.rules) != Some(group.rules) {
                lines.push(game.into());
            }
            let level =
                format!(" {}{}", self.words.level_name(group.level), self.helped(group.helped));
            line.push_span(text::pad(&level, LEVEL_WIDTH));

            let counts = [tally.wins, tally.draws, tally.losses];
            let room = usize::from(self.width).saturating_sub(line.width() + 3 * count_width);
            line.extend(
                shares(counts, room)
                    .into_iter()
                    .enumerate()
                    .map(|(kind, share)| self.bar(kind, share)),
            );
            line.extend(counts.map(|count| Span::from(format!("{count:>count_width$}"))));
            lines.push(line);
        }
        lines
    }

    fn is_roomy(&self) -> bool {
        self.width >= ROOMY
    }

    /// A roomy column fits its entry of the legend, and so any likely count.
    fn count_width(&self) -> usize {
        if self.is_roomy() { 8 } else { 1 + self.statistics.total.games.to_string().len() }
    }

    /// A stretch of bar for wins, draws or losses, in that order.
    fn bar(&self, kind: usize, length: usize) -> Span<'static> {
        let styles = [self.theme.accent, self.theme.plain, self.theme.bad];
        Span::styled(self.theme.glyphs.bars[kind].repeat(length), styles[kind])
    }

    fn helped(&self, helped: bool) -> &'static str {
        if helped { self.words.label(Label::Helped) } else { "" }
    }

    pub fn recent(&self, game: &Finished) -> String {
        let words = self.words;
        let date = self.statistics.zone.to_datetime(game.date);
        let name = text::pad(&words.game_name(game.position.rules()), GAME_WIDTH + 1);
        let result = text::pad(&words.result(game.outcome, game.sides), 14);
        if !self.is_roomy() {
            return format!("{}  {name}{result}", date.strftime("%m-%d"));
        }
        let level =
            game.level.map_or(words.label(Label::TwoPlayers), |level| words.level_name(level));
        let (date, level) = (date.strftime("%Y-%m-%d %H:%M"), text::pad(level, 13));
        format!("{date}  {name}{level}{result}{}", self.helped(game.helped))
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
