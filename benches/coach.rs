//! How long a review takes, how many of Expert's own moves it flags, and how soon a
//! puzzle is made.
#![cfg(test)]

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

use jiff::{ToSpan, civil::date};
use sanziqi::engine::{Analysis, Level, Limit, Position, Random};

/// How many first moves Easy plays, so that the games differ.
const OPENING_MOVES: usize = 5;

fn main() {
    dailies();
    puzzles();
    reviews("gomoku", 12);
    reviews("ultimate", 6);
}

/// A few moves that leave the game about even.
fn even_opening(game: &str, random: &mut Random) -> Position {
    loop {
        let mut position = Position::new(game.parse().unwrap());
        for _ in 0..OPENING_MOVES {
            let cell = Level::Easy.choose(&position, &Limit::nodes(0), random).unwrap();
            position.play(cell).unwrap();
        }
        let chance = Analysis::of(&position, &Limit::nodes(50_000)).chance().unwrap();
        if (0.45..=0.55).contains(&chance) {
            return position;
        }
    }
}

/// A game of Expert against itself, with under half of its work in a game with a seed.
fn self_play(game: &str, random: &mut Random) -> Position {
    let mut position = even_opening(game, random);
    while let Some(cell) = Level::Expert.choose(&position, &Limit::nodes(220_000), random) {
        position.play(cell).unwrap();
    }
    position
}

/// The move number in a line of a review such as `9. X m8 was a mistake`.
fn flagged_move_number(line: &str) -> Option<usize> {
    let (number, _) = line.split_once(". ")?;
    if line.contains(" was a") { number.trim().parse().ok() } else { None }
}

fn reviews(game: &str, game_count: usize) {
    let mut random = Random::from_seed(1);
    let mut moves = 0;
    let mut flagged = 0;
    let mut times: Vec<(usize, Duration)> = Vec::new();
    for _ in 0..game_count {
        let end = self_play(game, &mut random);
        let cells: String = end.moves().iter().map(|cell| format!(" {cell}")).collect();
        let start = Instant::now();
        let review = common::run(&format!("analyze --game {game}{cells}"), "").out;
        times.push((end.moves().len(), start.elapsed()));
        let numbers = review.lines().filter_map(flagged_move_number);
        flagged += numbers.filter(|&number| number > OPENING_MOVES).count();
        moves += end.moves().len() - OPENING_MOVES;
    }
    times.sort();
    println!(
        "{game}: {flagged} of Expert's {moves} moves flagged; moves and time of each review: {times:.1?}"
    );
}

/// Five years of daily puzzles, each made by a run of its own.
fn dailies() {
    let dates = date(2021, 12, 27).series(1.day()).take(5 * 364);
    let mut times = Vec::new();
    for date in dates {
        let start = Instant::now();
        assert_eq!(common::run(&format!("puzzle --json --daily={date}"), "").code, 0);
        times.push(start.elapsed());
    }
    times.sort();
    let [median, slowest] = [times[times.len() / 2], times[times.len() - 1]];
    println!("{} daily puzzles: median {median:.0?}, slowest {slowest:.0?}", times.len());
}

fn puzzles() {
    println!(
        "of 100 puzzles: the 95th time to make one, start-up included, and how many have one solution"
    );
    for game in ["classic", "misere", "vanishing", "ultimate", "4x4", "5x5", "gomoku"] {
        let columns: Vec<String> = (1..).map_while(|moves| measure_puzzles(game, moves)).collect();
        println!("{game:>10}  {}", columns.join("   "));
    }
}

/// One column of the table, or `None` if the game has no puzzles of this length.
fn measure_puzzles(game: &str, moves: u16) -> Option<String> {
    const BAD_INPUT: i32 = 2;
    let mut times = Vec::new();
    let mut with_one_solution = 0;
    for seed in 0..100 {
        let arguments = format!("puzzle --json --game {game} --moves {moves} --seed {seed}");
        let start = Instant::now();
        let run = common::run(&arguments, "");
        if run.code == BAD_INPUT {
            return None;
        }
        times.push(start.elapsed());
        if run.json()["solutions"].as_array().unwrap().len() == 1 {
            with_one_solution += 1;
        }
    }
    times.sort();
    let percentile_95 = times[94].as_millis();
    Some(format!("{moves}: {percentile_95:4} ms {with_one_solution:3}"))
}
