//! The statistics as lines of text.

use std::iter::zip;

use crate::{
    notation::list,
    store::{RecordedGame, Statistics},
    text::{
        self, Label, Words, pad,
        statistics::{self, GameSummary, RESULT_LABELS},
    },
};

/// What a bar is drawn with, in the order of `RESULT_LABELS`: won, drawn, lost.
const BAR_SYMBOLS: [&str; 3] = ["#", "=", "x"];

const STEPS_LISTED: usize = 20;

// The columns of the table of results.
const GAME_WIDTH: usize = 10;
const LEVEL_WIDTH: usize = 16;
const BAR_WIDTH: usize = 25;
const COUNT_WIDTH: usize = 8;

pub fn report(statistics: &Statistics, words: Words) -> String {
    let date = |game: &RecordedGame| {
        statistics.zone.to_datetime(game.date).strftime("%Y-%m-%d %H:%M").to_string()
    };
    let mut lines = statistics::totals(statistics, words);
    if !statistics.groups.is_empty() {
        lines.extend(results_table(statistics, words));
    }
    lines.extend(steps(statistics, words));
    lines.extend(statistics::achievements(statistics, words));

    let recent =
        statistics.recent().map(|game| format!("{}  {}", date(game), columns(game, words)));
    lines.extend(section(words.label(Label::RecentGames), recent.collect()));
    let as_list = |game| format!("{}  {}", date(game), list::write(&game.position()));
    let unfinished = statistics.recent_unfinished().map(as_list);
    lines.extend(section(words.label(Label::UnfinishedGames), unfinished.collect()));
    lines.join("\n")
}

/// A blank line, the heading and the rows, or nothing if there are no rows.
fn section(heading: &str, rows: Vec<String>) -> Vec<String> {
    if rows.is_empty() { rows } else { [vec![String::new(), heading.into()], rows].concat() }
}

fn columns(game: &RecordedGame, words: Words) -> String {
    let GameSummary { name, opponent, result, note } = statistics::summary(game, words);
    let name = pad(&name, GameSummary::NAME_WIDTH.into());
    let opponent = pad(&opponent, GameSummary::OPPONENT_WIDTH.into());
    let result = pad(&result, GameSummary::RESULT_WIDTH.into());
    format!("{name}{opponent}{result}{note}").trim_end().into()
}

/// A heading, then two lines for each game played at Auto: where it stands, and its latest steps.
fn steps(statistics: &Statistics, words: Words) -> Vec<String> {
    let mut lines = Vec::new();
    for (rules, history) in statistics.steps.histories() {
        let standing = statistics::standing(rules, history.current(), history.best, words);
        lines.push(format!("  {}", words.name_and_value(&words.game_name(rules), &standing)));
        let latest: Vec<_> = history.latest(STEPS_LISTED).iter().map(ToString::to_string).collect();
        lines.push(format!("    {}", latest.join(" ")));
    }
    if !lines.is_empty() {
        lines.insert(0, words.name_and_value(words.label(Label::AutoSteps), "").trim_end().into());
    }
    lines
}

/// A heading, then a bar and the counts for each game and level.
fn results_table(statistics: &Statistics, words: Words) -> Vec<String> {
    let mut heading = " ".repeat(GAME_WIDTH + 1 + LEVEL_WIDTH + BAR_WIDTH);
    for (symbol, result) in zip(BAR_SYMBOLS, RESULT_LABELS) {
        heading += &count_column(&format!("{symbol} {}", words.label(result)));
    }
    let mut lines = vec![heading];
    for (&group, tally) in &statistics.groups {
        let game = pad(&words.game_name(group.rules), GAME_WIDTH);
        let level = pad(&statistics::level(group, words), LEVEL_WIDTH);
        let segments = zip(BAR_SYMBOLS, tally.shares(BAR_WIDTH));
        let bar: String = segments.map(|(symbol, width)| symbol.repeat(width)).collect();
        let counts = tally.counts().map(|count| count_column(&count.to_string())).concat();
        lines.push(format!("{game} {level}{bar}{counts}"));
    }
    lines
}

/// Aligns `content` to the right, with at least one space before it.
fn count_column(content: &str) -> String {
    let padding = COUNT_WIDTH.saturating_sub(text::width(content)).max(1);
    " ".repeat(padding) + content
}
