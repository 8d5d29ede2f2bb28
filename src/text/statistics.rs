//! The statistics in words, for the screen and for plain text alike.

use super::{Label, Message, Words};
use crate::{
    controller::Progress,
    engine::Lesson,
    store::{Finished, Group, Statistics, Tally},
};

pub const RESULTS: [Label; 3] = [Label::Won, Label::Drawn, Label::Lost];

pub fn totals(statistics: &Statistics, words: Words) -> Vec<String> {
    let Tally { games, wins, draws, losses } = statistics.total;
    let two_players = Some(statistics.two_player_games).filter(|&games| games > 0);
    let totals = [
        Message::Record { games, wins, draws, losses },
        Message::UnbeatenRuns { current: statistics.current_run, best: statistics.best_run },
    ];
    totals
        .into_iter()
        .chain(two_players.map(Message::TwoPlayerGames))
        .map(|it| words.message(&it))
        .collect()
}

/// The best results, and then what has been learned. Nothing is said of what has not been tried.
pub fn achievements(statistics: &Statistics, words: Words) -> Vec<String> {
    let (progress, best_levels) = (&statistics.progress, statistics.best_levels());
    let mut lines = Vec::from_iter(
        (!best_levels.is_empty())
            .then(|| words.pair(words.label(Label::BestUnhelped), "").trim_end().into()),
    );
    for (rules, (level, tally)) in best_levels {
        lines.push(format!(
            "  {}",
            words.pair(&words.game_name(rules), &words.best_level(level, tally.wins > 0))
        ));
    }
    if *progress != Progress::default() {
        let entry = |label, value: String| words.pair(words.label(label), &value);
        lines.extend([
            entry(Label::Lessons, words.n_of_m(progress.lessons.len(), Lesson::all().count())),
            entry(Label::PuzzlesSolved, progress.solved().to_string()),
            entry(Label::DailyPuzzle, words.streak(progress, statistics.today)),
        ]);
    }
    lines
}

pub fn level(group: Group, words: Words) -> String {
    format!("{}{}", words.level_name(group.level), helped(group.helped, words))
}

/// The game, the opponent, the result, and whether it was helped.
pub fn summary(game: &Finished, words: Words) -> [String; 4] {
    let opponent = game.level.map_or(words.label(Label::TwoPlayers), |it| words.level_name(it));
    [
        words.game_name(game.position.rules()),
        opponent.into(),
        words.result(game.outcome, game.sides),
        helped(game.helped, words).into(),
    ]
}

fn helped(helped: bool, words: Words) -> &'static str {
    if helped { words.label(Label::Helped) } else { "" }
}
