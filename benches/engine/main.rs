//! How fast the engine proves, how closely it keeps to its time, and how much memory it takes.
#![cfg(test)]

mod peer;

use std::{
    fs,
    time::{Duration, Instant},
};

use sanziqi::engine::{Analysis, Level, Limit, Position, Random};

fn empty(game: &str) -> Position {
    Position::new(game.parse().unwrap())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn main() {
    proofs();
    time_keeping();
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak_memory = status.lines().find(|line| line.starts_with("VmHWM"));
    println!("{}", peak_memory.unwrap_or("VmHWM: unknown"));
    against_the_peer();
}

fn proofs() {
    println!(
        "empty board, 1 s allowed: value, time for Expert's move, time for every move's worth"
    );
    let limit = Limit::time(Duration::from_secs(1));
    let solved = ["classic", "misere", "vanishing"];
    let searched =
        ["4x3x3", "4x4x3", "4x4x4", "5x4x4", "5x5x4", "5x5x5", "6x5x4", "6x6x4", "6x6x5"];
    for game in solved.into_iter().chain(searched) {
        let (_, move_time) =
            timed(|| Level::Expert.choose(&empty(game), &limit, &mut Random::from_seed(1)));
        let (analysis, analysis_time) = timed(|| Analysis::of(&empty(game), &limit));
        let value = format!("{:?}", analysis.value());
        let unproven = analysis.moves().filter(|(_, value)| value.is_none()).count();
        println!(
            "{game:>10} {value:24} {move_time:9.1?} {analysis_time:9.1?}  {unproven} moves unproven"
        );
    }
}

fn time_keeping() {
    println!("\nslowest move of Expert against itself, over 30 moves (5 at a second each)");
    for game in ["gomoku", "19x19x8", "8x8x5", "ultimate"] {
        let columns = [(20, 30), (200, 30), (1000, 5)].map(|(milliseconds, moves)| {
            let slowest = slowest_move(game, Duration::from_millis(milliseconds), moves);
            format!("{:6.1} of {milliseconds} ms", slowest.as_secs_f64() * 1000.0)
        });
        println!("{game:>10} {}", columns.join("   "));
    }
}

fn slowest_move(game: &str, time_allowed: Duration, moves: usize) -> Duration {
    let limit = Limit::time(time_allowed);
    let mut position = empty(game);
    let mut random = Random::from_seed(1);
    let mut slowest = Duration::ZERO;
    for _ in 0..moves {
        let (choice, time) = timed(|| Level::Expert.choose(&position, &limit, &mut random));
        let Some(cell) = choice else { break };
        position.play(cell).unwrap();
        slowest = slowest.max(time);
    }
    slowest
}

fn against_the_peer() {
    let limit = Limit::time(Duration::from_secs(60));
    let mut runs: Vec<_> =
        (0..9).map(|_| timed(|| Analysis::of(&empty("5x4x4"), &limit).value())).collect();
    runs.sort_by_key(|&(_, time)| time);
    let (value, ours) = runs[runs.len() / 2];
    let (score, theirs) = timed(peer::solve_5x4x4);
    println!(
        "\n5x4x4: sanziqi {value:?} in {ours:.1?} (median of 9), minimax {score} in {theirs:.1?}"
    );
    println!("{:.0} times faster", theirs.as_secs_f64() / ours.as_secs_f64());
}
