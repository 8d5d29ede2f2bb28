//! Several copies of the program that share one folder.

use super::*;
use crate::{
    coach::practice::{Goal, Task},
    engine::Ladder,
};

#[test]
fn windows_keep_each_others_choices_and_the_latest_moves_game() {
    let home = Home::new();
    let mut one = home.open();
    let mut other = home.open();
    one.apply(&Change::Choose(Choice::Level(Level::Expert.into())));
    other.apply(&Change::Choose(Choice::Rules(rules("7x6x4"))));
    one.apply(&Change::SaveUnfinished(record(1, "a1")));
    other.apply(&Change::SaveUnfinished(record(2, "b2")));
    one.apply(&Change::UpdateUnfinished(record(1, "a1")));
    one.apply(&finish(record(1, WON)));
    let settings =
        Settings { level: Level::Expert.into(), rules: rules("7x6x4"), ..Settings::default() };
    assert_eq!(
        home.open().load(),
        Saved { settings, unfinished: vec![record(2, "b2")], ..Saved::default() }
    );
}

#[test]
fn a_game_that_two_windows_finish_counts_once_with_its_first_result() {
    let home = Home::new();
    let mut one = home.open();
    let mut other = home.open();
    one.apply(&Change::SaveUnfinished(record(1, "a1")));
    other.apply(&finish(record(1, LOST)));
    one.apply(&Change::SaveUnfinished(record(1, "a1 a2")));
    one.apply(&finish(record(1, WON)));
    assert_eq!(
        home.open().statistics().unwrap().total,
        Tally { games: 1, losses: 1, wins: 0, draws: 0 }
    );
    assert_eq!(home.open().load().unfinished, []);
    assert_eq!(home.listed(), [LOST, WON]);
}

#[test]
fn games_of_two_kinds_with_one_id_are_two_games() {
    let home = Home::new();
    for game in ["classic", "misere"] {
        home.open()
            .apply(&finish(GameRecord { game: position(game, WON).into(), ..record(1, "") }));
    }
    assert_eq!((home.count().0, home.listed().len()), (2, 2));
}

#[test]
fn twenty_writers_lose_nothing() {
    let home = Home::new();
    thread::scope(|scope| {
        for id in 0..20 {
            let home = &home;
            scope.spawn(move || home.finish(record(id, WON)));
        }
    });
    assert_eq!(home.count(), (20, vec![]));
}

#[test]
fn the_progress_of_two_windows_adds_up_and_one_damaged_entry_costs_no_other() {
    let home = Home::new();
    let mut expected = Progress::default();
    let mut windows = [home.open(), home.open()];
    let today = Date::constant(2026, 12, 25);
    let events = [
        ProgressEvent::Lesson(Lesson::Exam),
        ProgressEvent::Puzzle(position("gomoku", "h8")),
        ProgressEvent::Puzzle(position("gomoku", "h8")),
        ProgressEvent::Length(rules("7x6x4"), 3),
        ProgressEvent::Seen(rules("gomoku"), 2, BoardKey(7)),
        ProgressEvent::DailyWrongMove(today),
        ProgressEvent::Daily { date: today, today },
        ProgressEvent::DailyAnswerShown(Date::constant(2026, 12, 24)),
        ProgressEvent::Retry(Task {
            position: position("classic", "a1 c1"),
            goal: Goal::Win { turns: 3 },
        }),
        ProgressEvent::Recovered(position("classic", "a1 b1")),
    ];
    for (index, event) in events.into_iter().enumerate() {
        expected.apply(&event);
        windows[index % 2].apply(&Change::Progress(event));
    }
    assert_eq!(home.open().load().progress, expected);
    assert_eq!(expected.solved(), 4);

    let damaged = home.read("progress.json").replace("a1 b1", "a1 a1");
    home.write("progress.json", &damaged);
    expected.recovered.clear();
    assert_eq!(home.open().load().progress, expected);
    assert_eq!(home.read("progress.json.damaged-1"), damaged);
    assert_eq!(use_everything(&home), []);
}

#[test]
fn windows_that_take_turns_at_one_slot_list_the_other_game_once() {
    let home = Home::new();
    for (id, moves) in [(1, "a1"), (2, "c3"), (1, "a1 b2"), (2, "c3 b2"), (1, "a1 b2 b1")] {
        home.open().apply(&Change::SaveUnfinished(record(id, moves)));
    }
    assert_eq!(home.listed(), ["c3 b2"]);
    assert_eq!(home.count(), (0, vec![]));
}

#[test]
fn both_ways_are_kept_of_a_game_in_which_two_windows_parted() {
    let home = Home::new();
    home.open().apply(&Change::SaveUnfinished(record(1, "a1 b2 c3")));
    home.open().apply(&Change::UpdateUnfinished(GameRecord { helped: true, ..record(1, "a1") }));
    home.open().apply(&finish(record(1, WON)));
    assert_eq!(home.open().load().unfinished, [record(1, "a1 b2 c3")]);
    home.open().apply(&Change::SaveUnfinished(record(1, "a1 c1")));
    assert_eq!(home.listed(), [WON, "a1 b2 c3"]);
}

#[test]
fn the_computers_opening_in_one_window_does_not_replace_the_others_game() {
    let home = Home::new();
    let sides = Sides::Computer { human: Mark::O };
    home.open().apply(&Change::SaveUnfinished(record(1, "a1")));
    home.open().apply(&Change::SaveUnfinished(GameRecord { sides, ..record(2, "b2") }));
    assert_eq!(home.open().load().unfinished, [record(1, "a1")]);
}

#[test]
fn a_game_that_one_window_gives_up_and_another_wins_moves_auto_up_alone() {
    let home = Home::new();
    let step = Ladder::of(rules("classic")).step(4).unwrap();
    let at_auto = |id, moves| GameRecord { easiest: Some(step.into()), ..record(id, moves) };
    for id in [1, 2, 2] {
        home.open().apply(&Change::End(at_auto(id, "a1 a2 b1 b2"), Ending::GivenUp));
    }
    home.open().apply(&finish(at_auto(1, WON)));
    let statistics = home.open().statistics().unwrap();
    // Game 2 is counted once, and then game 1.
    assert_eq!(Trend::of(&statistics, rules("classic")).unwrap().values, [4, 2, 6]);
}
