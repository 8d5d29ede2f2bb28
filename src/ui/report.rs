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
    let mut lines: Vec<String> = report.table().iter().map(Line::to_string).collect();
    lines.extend([String::new(), words.label(Label::RecentGames).into()]);
    lines.extend(statistics.recent.iter().map(|game| report.recent(game)));
    lines.iter().map(|line| line.trim_end().into()).collect()
}

impl Report<'_> {
    /// The totals, then a bar for each game and level.
    pub fn table(&self) -> Vec<Line<'static>> {
        let Self { statistics, words, theme, width } = *self;
        let mut lines = self.totals();
        let Some(most) = statistics.groups.values().map(|tally| tally.games).max() else {
            return lines;
        };

        let name_width = 17;
        let count_width = 1 + most.to_string().len().max(if width < ROOMY { 1 } else { 7 });
        let bar_width = usize::from(width).saturating_sub(name_width + 3 * count_width);
        let right = |text: &str| " ".repeat(count_width.saturating_sub(text::width(text))) + text;
        // The legend heads the columns of counts where there is room for that.
        let mut legend =
            Line::from(" ".repeat(if width < ROOMY { 0 } else { name_width + bar_width }));
        for (kind, label) in RESULTS.map(|label| words.label(label)).into_iter().enumerate() {
            let gap = " ".repeat(count_width.saturating_sub(text::width(label) + 2).max(1));
            legend.extend([
                gap.into(),
                self.bar(kind, 1),
                Span::styled(format!(" {label}"), theme.faint),
            ]);
        }
        lines.extend([Line::default(), legend]);

        let mut last_rules = None;
        for (group, tally) in &statistics.groups {
            if last_rules.replace(group.rules) != Some(group.rules) {
                lines.push(Line::styled(words.game_name(group.rules), theme.title));
            }
            let name = format!(" {} {}", words.level_name(group.level), self.helped(group.helped));
            let counts = [tally.wins, tally.draws, tally.losses];
            let bars = shares(counts, bar_width).into_iter().enumerate();
            let mut line = Line::from(text::pad(&name, name_width));
            line.extend(bars.map(|(kind, share)| self.bar(kind, share)));
            line.extend(counts.map(|count| Span::from(right(&count.to_string()))));
            lines.push(line);
        }
        lines
    }

    fn totals(&self) -> Vec<Line<'static>> {
        let Statistics { total, current_run, best_run, two_player_games, .. } = *self.statistics;
        let Tally { games, wins, draws, losses } = total;
        let totals = [
            Some(Message::Record { games, wins, draws, losses }),
            Some(Message::UnbeatenRuns { current: current_run, best: best_run }),
            (two_player_games > 0).then_some(Message::TwoPlayerGames(two_player_games)),
        ];
        let sentences = totals.iter().flatten().map(|message| self.words.message(message));
        sentences.flat_map(|text| painter::wrapped(&text, self.width)).map(Line::from).collect()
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
        let name = text::pad(&words.game_name(game.position.rules()), 11);
        let result = text::pad(&words.result(game.outcome, game.sides), 15);
        if self.width < ROOMY {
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
