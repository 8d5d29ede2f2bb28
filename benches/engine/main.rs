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
    punctuality();
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "{}",
        status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or("VmHWM: unknown")
    );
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
        let (_, to_move) =
            timed(|| Level::Expert.choose(&empty(game), &limit, &mut Random::from_seed(1)));
        let (analysis, to_analyse) = timed(|| Analysis::of(&empty(game), &limit));
        let value = format!("{:?}", analysis.value());
        let unproven = analysis.moves().filter(|(_, value)| value.is_none()).count();
        println!(
            "{game:>10} {value:24} {to_move:9.1?} {to_analyse:9.1?}  {unproven} moves unproven"
        );
    }
}

fn punctuality() {
    println!("\nslowest move of Expert against itself, over 30 moves (5 at a second each)");
    for game in ["gomoku", "19x19x8", "8x8x5", "ultimate"] {
        let slowest = [20, 200, 1000].map(|milliseconds| {
            let limit = Limit::time(Duration::from_millis(milliseconds));
            let (mut position, mut random) = (empty(game), Random::from_seed(1));
            let times = (0..if milliseconds < 1000 { 30 } else { 5 }).map_while(|_| {
                let (cell, time) = timed(|| Level::Expert.choose(&position, &limit, &mut random));
                position.play(cell?).ok().map(|()| time)
            });
            format!("{:6.1} of {milliseconds} ms", times.max().unwrap().as_secs_f64() * 1000.0)
        });
        println!("{game:>10} {}", slowest.join("   "));
    }
}

fn against_the_peer() {
    let limit = Limit::time(Duration::from_secs(60));
    let mut ours: Vec<_> =
        (0..9).map(|_| timed(|| Analysis::of(&empty("5x4x4"), &limit).value())).collect();
    ours.sort_by_key(|&(_, time)| time);
    let ((value, ours), (score, theirs)) = (ours[4], timed(peer::solve_5x4x4));
    println!(
        "\n5x4x4: sanziqi {value:?} in {ours:.1?} (median of 9), minimax {score} in {theirs:.1?}"
    );
    println!("{:.0} times faster", theirs.as_secs_f64() / ours.as_secs_f64());
}
