//! The statistics in words, for the screen and for plain text alike.

use super::{Label, Message, Words};
use crate::store::{Finished, Group, Statistics, Tally};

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
