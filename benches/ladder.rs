//! Each level against the one below it, with both marks. Name games as arguments to pick them.
#![cfg(test)]

use std::env;

use sanziqi::engine::{Level, Limit, Mark, Outcome, Position, Random};

const GAMES: &str = "classic misere vanishing ultimate gomoku";

/// Plays one game, and returns the winner's level, or `None` for a draw.
fn winner(game: &str, x: Level, o: Level, random: &mut Random) -> Option<Level> {
    let level_of = |mark| if mark == Mark::X { x } else { o };
    // A twenty-fifth of what Expert gets in a game with a seed, to keep this short.
    let limit = Limit::nodes(20_000);
    let mut position = Position::new(game.parse().unwrap());
    while let Some(cell) = level_of(position.to_move()).choose(&position, &limit, random) {
        position.play(cell).unwrap();
    }
    match position.outcome()? {
        Outcome::Win(mark) => Some(level_of(mark)),
        Outcome::Draw(_) => None,
    }
}

/// The higher level's results in 200 games, in which the two levels take turns to be X.
fn match_result(game: &str, lower: Level, higher: Level, random: &mut Random) -> String {
    let mut winners = Vec::new();
    for _ in 0..100 {
        winners.push(winner(game, lower, higher, random));
        winners.push(winner(game, higher, lower, random));
    }
    let wins_of = |level| winners.iter().filter(|&&winner| winner == Some(level)).count();
    let won = wins_of(higher);
    let lost = wins_of(lower);
    format!("{:3}% ({won}-{lost})", 100 * won / (won + lost).max(1))
}

fn main() {
    let named: Vec<String> = env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    let games = if named.is_empty() { GAMES.into() } else { named.join(" ") };
    println!("share of decisive games (won-lost), of 200: Medium-Easy, Hard-Medium, Expert-Hard");
    for game in games.split(' ') {
        let mut random = Random::from_seed(1);
        let mut columns = String::new();
        for pair in Level::ALL.windows(2) {
            columns += &format!("{:16}", match_result(game, pair[0], pair[1], &mut random));
        }
        println!("{game:>10} {columns}");
    }
}
