//! The statistics in words, for the screen and for plain text alike.

use strum::VariantArray;

use super::{Label, Words, pluralize};
use crate::{
    coach::practice::lesson::Lesson,
    engine::{Ladder, Rules, Step, Strength},
    session::{Ending, LevelChoice, Progress},
    store::{Group, Measure, RecordedGame, Statistics, Tally, Trend},
};

pub const RESULT_LABELS: [Label; 3] = [Label::Won, Label::Drawn, Label::Lost];

pub fn totals(statistics: &Statistics, words: Words) -> Vec<String> {
    let Statistics { total, current_run, best_run, two_player_games, .. } = *statistics;
    let Tally { games, wins, draws, losses } = total;
    let mut lines = Vec::new();
    if games > 0 {
        let games = words.pick(pluralize(games, "game"), format!("共 {games} 局"));
        lines.push(say!(
            words,
            "{games}: {wins} won, {draws} drawn, {losses} lost",
            "{games}：{wins} 胜，{draws} 和，{losses} 负"
        ));
        lines.push(say!(
            words,
            "Unbeaten run: {current_run} now, {best_run} at best",
            "连续不败：当前 {current_run} 局，最高 {best_run} 局"
        ));
    }
    if two_player_games > 0 {
        lines.push(say!(
            words,
            "Two-player games: {two_player_games}",
            "双人对战：{two_player_games} 局"
        ));
    }
    if lines.is_empty() {
        lines.push(words.label(Label::NoGamesYet).into());
    }
    lines
}

/// The best result in each game, and then progress in lessons and puzzles. An empty part is left out.
pub fn achievements(statistics: &Statistics, words: Words) -> Vec<String> {
    let mut lines = Vec::new();

    let best_levels = statistics.best_levels();
    if !best_levels.is_empty() {
        let heading = words.name_and_value(words.label(Label::BestUnhelped), "");
        lines.push(heading.trim_end().into());
    }
    for (rules, (level, tally)) in best_levels {
        let result = words.best_result(level, tally.wins > 0);
        lines.push(format!("  {}", words.name_and_value(&words.game_name(rules), &result)));
    }

    let progress = &statistics.progress;
    if *progress != Progress::default() {
        let entry = |label, value: String| words.name_and_value(words.label(label), &value);
        lines.extend([
            entry(
                Label::Lessons,
                words.n_of_m(progress.lessons.len(), Lesson::VARIANTS.iter().copied().count()),
            ),
            entry(Label::PuzzlesSolved, progress.solved().to_string()),
            entry(Label::DailyPuzzle, words.streak_and_longest(progress, statistics.today)),
        ]);
    }
    lines
}

/// Such as "step 8 of 18, best 9".
pub fn standing(rules: Rules, step: Step, best: Option<Step>, words: Words) -> String {
    let top = Ladder::of(rules).top();
    let now = say!(words, "step {step} of {top}", "第 {step}/{top} 级");
    let Some(best) = best else { return now };
    say!(words, "{now}, best {best}", "{now}，最好成绩 {best} 级")
}

/// Where a trend stands now, in a sentence and then in a word or two.
pub fn captions(trend: &Trend, words: Words) -> [String; 2] {
    match trend.measure {
        Measure::Step { step, top, best } => {
            let standing = standing(trend.rules, step, best, words);
            let long = words.name_and_value(words.label(Label::Auto), &standing);
            [long, format!("{}/{top}", words.strength_name(step.into()))]
        }
        Measure::ShareWon { percent, games } => {
            let share = if trend.rules.is_drawn() {
                say!(words, "{percent}% unbeaten", "不败率 {percent}%")
            } else {
                say!(words, "{percent}% won", "胜率 {percent}%")
            };
            let long = match games {
                1 => say!(words, "{share} in 1 game", "最近 1 局{share}"),
                _ => say!(words, "{share} in the last {games} games", "最近 {games} 局{share}"),
            };
            [long, share]
        }
    }
}

pub fn level(group: Group, words: Words) -> String {
    format!("{}{}", words.choice_name(group.level, None), helped_suffix(group.helped, words))
}

/// A game as the columns of one row.
pub struct GameSummary {
    pub name: String,
    pub opponent: String,
    pub result: String,
    /// That the game is not scored or was helped, or else nothing.
    pub note: &'static str,
}

impl GameSummary {
    // The columns that hold the longest text in any language, and a gap.
    pub const NAME_WIDTH: u16 = 11;
    pub const OPPONENT_WIDTH: u16 = 13;
    pub const RESULT_WIDTH: u16 = 14;
    pub const NOTE_WIDTH: u16 = 11;
}

pub fn summary(game: &RecordedGame, words: Words) -> GameSummary {
    GameSummary {
        name: words.game_name(game.rules),
        opponent: words.opponent_name(
            game.opponent.map(LevelChoice::from),
            game.opponent.and_then(Strength::step),
        ),
        result: match game.outcome {
            Some(outcome) => words.result(outcome, game.sides),
            None => words.label(Label::Unfinished).into(),
        },
        note: match game.ending {
            Ending::Unscored => words.label(Label::Unscored),
            _ => helped_suffix(game.helped, words),
        },
    }
}

fn helped_suffix(helped: bool, words: Words) -> &'static str {
    if helped { words.label(Label::Helped) } else { "" }
}
