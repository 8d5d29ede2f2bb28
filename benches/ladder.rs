//! Each level against the one below it, with both marks. Name games as arguments to pick them.
#![cfg(test)]

use std::env;

use sanziqi::engine::{Level, Limit, Outcome, Position, Random};

const GAMES: &str = "classic misere vanishing ultimate gomoku";

/// The winner's level, if there is a winner. X's level comes first.
fn winner(game: &str, levels: [Level; 2], random: &mut Random) -> Option<Level> {
    // A thirtieth of what Expert gets in play, to keep this short.
    let limit = Limit::nodes(20_000);
    let mut position = Position::new(game.parse().unwrap());
    while let Some(cell) = levels[position.to_move() as usize].choose(&position, &limit, random) {
        position.play(cell).unwrap();
    }
    match position.outcome()? {
        Outcome::Win(mark) => Some(levels[mark as usize]),
        Outcome::Draw(_) => None,
    }
}

fn main() {
    let named: Vec<String> = env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    let games = if named.is_empty() { GAMES.into() } else { named.join(" ") };
    println!("share of decisive games (won-lost), of 200: Medium-Easy, Hard-Medium, Expert-Hard");
    for game in games.split(' ') {
        let random = &mut Random::from_seed(1);
        let steps = Level::ALL.windows(2).map(|pair| {
            let winners: Vec<_> =
                (0..200).map(|n| winner(game, [pair[n % 2], pair[1 - n % 2]], random)).collect();
            let [lost, won] =
                [0, 1].map(|i| winners.iter().filter(|&&w| w == Some(pair[i])).count());
            format!("{:3}% ({won}-{lost})", 100 * won / (won + lost).max(1))
        });
        println!("{game:>10} {}", steps.map(|step| format!("{step:16}")).collect::<String>());
    }
}
