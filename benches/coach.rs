//! How long a review takes, how many of Expert's own moves it flags, and how soon a
//! puzzle is made.
#![cfg(test)]

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

use sanziqi::engine::{Analysis, Level, Limit, Position, Random};

/// These first moves are Easy's, so that the games differ.
const OPENING: usize = 5;

fn main() {
    puzzles();
    reviews("gomoku", 12);
    reviews("ultimate", 6);
}

/// A few moves that leave the game about even.
fn opening(game: &str, random: &mut Random) -> Position {
    loop {
        let mut position = Position::new(game.parse().unwrap());
        while position.moves().len() < OPENING {
            position
                .play(Level::Easy.choose(&position, &Limit::nodes(0), random).unwrap())
                .unwrap();
        }
        if (0.45..=0.55).contains(&Analysis::of(&position, &Limit::nodes(50_000)).chance().unwrap())
        {
            return position;
        }
    }
}

/// A game of Expert against itself, with a third of the work that it does in play.
fn played(game: &str, random: &mut Random) -> Position {
    let mut position = opening(game, random);
    while let Some(cell) = Level::Expert.choose(&position, &Limit::nodes(220_000), random) {
        position.play(cell).unwrap();
    }
    position
}

fn reviews(game: &str, games: usize) {
    let random = &mut Random::from_seed(1);
    let (mut moves, mut flagged, mut times) = (0, 0, Vec::<(usize, Duration)>::new());
    for end in (0..games).map(|_| played(game, random)) {
        let names: String = end.moves().iter().map(|cell| format!(" {cell}")).collect();
        let start = Instant::now();
        let review = common::run(&format!("analyze --game {game}{names}"), "").out;
        times.push((end.moves().len(), start.elapsed()));
        let flags = review.lines().filter(|line| line.contains(" was a"));
        let numbers = flags.filter_map(|line| line.split_once(". ")?.0.trim().parse().ok());
        flagged += numbers.filter(|&number: &usize| number > OPENING).count();
        moves += end.moves().len() - OPENING;
    }
    times.sort();
    println!(
        "{game}: {flagged} of Expert's {moves} moves flagged; moves and time of each review: {times:.1?}"
    );
}

fn puzzles() {
    println!(
        "of 100 puzzles: the 95th time to make one, start-up included, and how many have one solution"
    );
    for game in ["classic", "misere", "vanishing", "ultimate", "4x4", "5x5", "gomoku"] {
        let measure = |moves: u16| {
            let (mut times, mut single) = (Vec::new(), 0);
            for seed in 0..100 {
                let start = Instant::now();
                let run = common::run(
                    &format!("puzzle --json --game {game} --moves {moves} --seed {seed}"),
                    "",
                );
                (run.code != 2).then(|| times.push(start.elapsed()))?;
                single += usize::from(run.json()["solutions"].as_array().unwrap().len() == 1);
            }
            times.sort();
            Some(format!("{moves}: {:4} ms {single:3}", times[94].as_millis()))
        };
        println!("{game:>10}  {}", Vec::from_iter((1..).map_while(measure)).join("   "));
    }
}
