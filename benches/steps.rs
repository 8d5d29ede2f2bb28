//! Each step against the one below it, with both marks, through `sanziqi move --step`. Name games
//! as arguments to pick them, or `gomoku:15` to begin at a step.
#![cfg(test)]

use std::{
    env,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use sanziqi::engine::{Mark, Outcome, Position};

const GAMES: &str = "classic misere vanishing 4x4 5x5 ultimate gomoku";
/// A match ends at the most decisive games or, once its time is up, at the fewest.
const MOST_DECISIVE: u32 = 1_000;
const FEWEST_DECISIVE: u32 = 60;
const TIME_FOR_MATCH: Duration = Duration::from_secs(20);

struct Player {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Player {
    /// It has the time that the computer has in play.
    fn new(game: &str, step: u8) -> Self {
        let arguments =
            format!("move --batch --time 950 --game {game} --step {step} --seed {step}");
        let mut command = Command::new(env!("CARGO_BIN_EXE_sanziqi"));
        command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        Self { process, replies }
    }

    fn reply(&mut self, position: &Position) -> String {
        let moves: Vec<String> = position.moves().iter().map(ToString::to_string).collect();
        let line = moves.join(" ") + "\n";
        self.process.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        reply.trim_end().into()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.process.wait().unwrap();
    }
}

fn has_step(game: &str, step: u8) -> bool {
    let empty = Position::new(game.parse().unwrap());
    !Player::new(game, step).reply(&empty).starts_with("error")
}

fn winner(game: &str, x: &mut Player, o: &mut Player) -> Option<Mark> {
    let mut position = Position::new(game.parse().unwrap());
    loop {
        let player = if position.to_move() == Mark::X { &mut *x } else { &mut *o };
        position.play(player.reply(&position).parse().unwrap()).unwrap();
        match position.outcome() {
            Some(Outcome::Win(mark)) => return Some(mark),
            Some(Outcome::Draw(_)) => return None,
            None => {}
        }
    }
}

fn play_match(game: &str, step: u8) {
    let mut higher = Player::new(game, step);
    let mut lower = Player::new(game, step - 1);
    let start = Instant::now();
    let mut games = 0;
    let mut decisive = 0;
    let mut won = 0;
    let mut won_by_x = 0;
    while decisive < MOST_DECISIVE
        && (decisive < FEWEST_DECISIVE || start.elapsed() < TIME_FOR_MATCH)
    {
        let as_x = (Mark::X, winner(game, &mut higher, &mut lower));
        let as_o = (Mark::O, winner(game, &mut lower, &mut higher));
        for (mark, winner) in [as_x, as_o] {
            games += 1;
            decisive += u32::from(winner.is_some());
            won += u32::from(winner == Some(mark));
            won_by_x += u32::from(winner == Some(Mark::X));
        }
    }
    let percent = |count| (100.0 * f64::from(count) / f64::from(decisive)).round();
    let shares = format!("{:4}% {:4}%", percent(won), percent(won_by_x));
    println!("{game:>10} {step:2} {shares} {decisive:5} of {games}");
}

fn main() {
    let named: Vec<String> = env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    let games = if named.is_empty() { GAMES.into() } else { named.join(" ") };
    println!("game, step, its share of the decisive games, X's share, and their number");
    for argument in games.split(' ') {
        let (game, first) = argument.split_once(':').unwrap_or((argument, "2"));
        for step in (first.parse().unwrap()..).take_while(|&step| has_step(game, step)) {
            play_match(game, step);
        }
    }
}
