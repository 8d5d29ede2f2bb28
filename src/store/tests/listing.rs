//! The list of every game, and the trends.

use jiff::Timestamp;

use super::*;
use crate::engine::{Ladder, Rules, Strength};

/// Statistics of classic games with these moves, in which the player had X.
fn after<'a>(games: impl IntoIterator<Item = &'a str>, opponent: Strength) -> Statistics {
    let recorded = |(id, moves)| {
        let record = GameRecord { easiest: Some(opponent), ..record(id, moves) };
        RecordedGame::new(&record, Ending::Scored, Timestamp::UNIX_EPOCH)
    };
    Statistics::new((0..).zip(games).map(recorded).collect(), &[])
}

fn losses_then_wins(losses: usize, wins: usize) -> Trend {
    let games = [vec![LOST; losses], vec![WON; wins]].concat();
    Trend::of(&after(games, Level::Hard.into()), Rules::CLASSIC).unwrap()
}

#[test]
fn the_share_won_shows_when_the_wins_began() {
    let trend = losses_then_wins(25, 20);
    assert_eq!(trend.values[..25], [0; 25]);
    assert_eq!(trend.values[25..35], [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);
    assert_eq!(trend.measure, Measure::ShareWon { percent: 100, games: 10 });
}

#[test]
fn a_trend_has_from_2_to_120_values_and_ends_on_the_last_game() {
    assert_eq!(losses_then_wins(0, 1).values, [100, 100]);
    let long = losses_then_wins(2_990, 13);
    assert_eq!(long.values.len(), 120);
    assert_eq!(long.measure, Measure::ShareWon { percent: 50, games: 26 });
    assert_eq!(long.values[117..], [0, 0, 50]);
}

#[test]
fn at_auto_the_trend_is_of_the_steps() {
    let step = |number| Ladder::of(Rules::CLASSIC).step(number).unwrap();
    let trend = Trend::of(&after([WON, LOST], step(4).into()), Rules::CLASSIC).unwrap();
    assert_eq!(trend.values, [4, 6, 2]);
    assert_eq!(trend.measure, Measure::Step { step: step(2), top: step(9), best: Some(step(4)) });
}

#[test]
fn games_are_listed_newest_first_whatever_lies_between_their_lines() {
    let home = Home::new();
    for (id, moves) in (0..).zip([WON, LOST, DRAWN]) {
        home.finish(record(id, moves));
    }
    let history = home.read("games.jsonl");
    let [won, lost, drawn] = history.lines().collect::<Vec<_>>()[..] else { panic!("{history}") };
    let too_long = "x".repeat(2_500_000);
    let blank_lines = "\n".repeat(700_000);
    let resaved = format!("\u{feff}{won}\r\n{too_long}\r\n{lost}{blank_lines}oops\r  {drawn}");
    home.write("games.jsonl", resaved);

    let statistics = home.open().statistics().unwrap();
    let listed: Vec<_> = statistics.newest_first().map(RecordedGame::position).collect();
    assert_eq!(listed, [DRAWN, LOST, WON].map(|moves| position("classic", moves)));
}
