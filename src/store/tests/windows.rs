//! Several copies of the program that share one folder.

use super::*;
use crate::engine::{Goal, Task};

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
    one.apply(&Change::Finish(record(1, WON)));
    one.apply(&Change::RemoveUnfinished(GameId(1)));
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
    other.apply(&Change::Finish(record(1, LOST)));
    one.apply(&Change::SaveUnfinished(record(1, "a1 a2")));
    one.apply(&Change::Finish(record(1, WON)));
    assert_eq!(
        home.open().statistics().unwrap().total,
        Tally { games: 1, losses: 1, wins: 0, draws: 0 }
    );
    assert_eq!(home.open().load().unfinished, []);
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
fn replacing_a_game_that_this_window_never_saw_spells_it_out() {
    let home = Home::new();
    let mut early = home.open();
    early.load();
    home.open().apply(&Change::SaveUnfinished(record(1, "a1 b2")));
    early.apply(&Change::SaveUnfinished(record(2, "c3")));
    assert_eq!(early.take_warnings(), [StoreWarning::Replaced(position("classic", "a1 b2"))]);
    let mut late = home.open();
    late.load();
    late.apply(&Change::SaveUnfinished(record(3, "b2")));
    assert_eq!(late.take_warnings(), []);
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
fn quitting_leaves_a_game_that_has_gone_further_and_hands_back_its_own() {
    let home = Home::new();
    let (one, _, _) = open_store(home.open());
    let (other, _, reports) = open_store(home.open());
    let turns = [(&one, record(1, "b2")), (&other, record(2, "c3")), (&one, record(1, "b2 a1 a2"))];
    for (store, game) in turns {
        store.apply(Change::SaveUnfinished(game));
        while store.flush().is_err() {}
    }
    for store in [&one, &other] {
        while store.close().is_err() {}
    }
    assert_eq!(home.open().load().unfinished, [record(1, "b2 a1 a2")]);
    // Neither window knows whether the other will print the game that gave way.
    assert_eq!(one.unsaved_games(), [position("classic", "c3")]);
    assert_eq!(other.unsaved_games(), [position("classic", "c3")]);
    assert_eq!(reports.try_iter().last(), Some(Report::Warning(StoreWarning::Displaced)));
}

#[test]
fn moves_that_another_window_made_in_the_same_game_are_never_lost_in_silence() {
    let home = Home::new();
    home.open().apply(&Change::SaveUnfinished(record(1, "a1")));
    let mut stale = home.open();
    stale.load();
    home.open().apply(&Change::SaveUnfinished(record(1, "a1 b2 c3")));

    stale.apply(&Change::UpdateUnfinished(GameRecord { helped: true, ..record(1, "a1") }));
    assert_eq!(home.open().load().unfinished, [record(1, "a1 b2 c3")]);
    stale.apply(&Change::SaveUnfinished(record(1, "a1 c1")));
    assert_eq!(stale.take_warnings(), [StoreWarning::Replaced(position("classic", "a1 b2 c3"))]);
}

#[test]
fn a_game_that_this_window_overwrote_is_handed_back_on_quitting() {
    let home = Home::new();
    let (store, _, _) = open_store(home.open());
    home.open().apply(&Change::SaveUnfinished(record(1, "a1 b2")));
    store.apply(Change::SaveUnfinished(record(2, "c3")));
    while store.close().is_err() {}
    assert_eq!(store.unsaved_games(), [position("classic", "a1 b2")]);
}

#[test]
fn a_game_that_another_window_finished_is_neither_saved_again_nor_handed_back() {
    for next_games in [vec![], vec![record(2, "c3")]] {
        let home = Home::new();
        let (store, _, _) = open_store(home.open());
        store.apply(Change::SaveUnfinished(record(1, "a1 a2")));
        while store.flush().is_err() {}
        home.open().apply(&Change::Finish(record(1, WON)));
        for game in &next_games {
            home.open().apply(&Change::SaveUnfinished(game.clone()));
        }
        while store.close().is_err() {}
        assert_eq!(home.open().load().unfinished, next_games);
        assert_eq!(store.unsaved_games(), []);
    }
}

#[test]
fn moves_that_the_finished_game_lacks_are_saved_again() {
    let home = Home::new();
    let (store, _, _) = open_store(home.open());
    store.apply(Change::SaveUnfinished(record(1, "a1 a2 c3")));
    while store.flush().is_err() {}
    home.open().apply(&Change::Finish(record(1, WON)));
    while store.close().is_err() {}
    assert_eq!(home.open().load().unfinished, [record(1, "a1 a2 c3")]);
}
