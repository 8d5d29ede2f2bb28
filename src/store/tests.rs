use std::{fs, path::PathBuf, sync::mpsc, thread, time::Duration};

use jiff::civil::Date;
use tempfile::TempDir;

use super::{
    unsaved::{SavedFile, Unsaved},
    *,
};
use crate::{
    controller::{
        Achievement, Change, Choice, First, GameId, GameRecord, Progress, Saved, Settings, Sides,
    },
    engine::{
        Lesson, Level, Mark,
        testing::{position, rules},
    },
};

const WON: &str = "a1 a2 b1 b2 c1";
const LOST: &str = "a1 a2 b1 b2 c3 c2";
const DRAWN: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

fn record(id: u64, moves: &str) -> GameRecord {
    let sides = Sides::Computer { human: Mark::X };
    GameRecord::new(GameId(id), position("classic", moves).into(), sides, Level::Hard)
}

impl Folder {
    /// Saves one change at once, as the saving thread would.
    fn apply(&mut self, change: &Change) {
        let mut unsaved = Unsaved::default();
        unsaved.push(change.clone());
        for (file, entries) in SavedFile::ALL.map(|file| (file, unsaved.for_file(file))) {
            if !entries.is_empty() {
                self.save(file, &entries);
            }
        }
    }
}

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The folder as a new run would find it.
    fn open(&self) -> Folder {
        let mut folder = Folder::at(self.0.path().into());
        // However busy the machine, writers wait for one another.
        folder.lock_timeout = Duration::MAX;
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// Plays a game as the app would: kept while unfinished, then finished.
    fn finish(&self, record: GameRecord) -> Vec<StoreWarning> {
        let mut folder = self.open();
        folder.apply(&Change::SaveUnfinished(GameRecord {
            game: position("classic", "a1").into(),
            ..record.clone()
        }));
        folder.apply(&Change::Finish(record));
        folder.take_warnings()
    }

    fn store(&self) -> (Store, mpsc::Receiver<Report>) {
        let (sender, reports) = mpsc::channel();
        (Store::open(Some(self.open()), move |report| drop(sender.send(report))).0, reports)
    }

    fn count(&self) -> (u64, Vec<StoreWarning>) {
        let mut folder = self.open();
        (folder.statistics().unwrap().total.games, folder.take_warnings())
    }
}

#[test]
fn the_unfinished_game_comes_back_whole() {
    let home = Home::new();
    let mut kept = GameRecord {
        first: First::Alternate,
        easiest: Some(Level::Easy),
        helped: true,
        counted: true,
        ..record(u64::MAX, WON)
    };
    kept.game.go_to(2);
    home.open().apply(&Change::SaveUnfinished(kept.clone()));
    assert_eq!(home.open().load().unfinished, vec![kept]);
}

#[test]
fn windows_keep_each_others_choices_and_the_latest_moves_game() {
    let home = Home::new();
    let (mut one, mut other) = (home.open(), home.open());
    one.apply(&Change::Choose(Choice::Level(Level::Expert)));
    other.apply(&Change::Choose(Choice::Rules(rules("7x6x4"))));
    one.apply(&Change::SaveUnfinished(record(1, "a1")));
    other.apply(&Change::SaveUnfinished(record(2, "b2")));
    for change in [
        Change::UpdateUnfinished(record(1, "a1")),
        Change::Finish(record(1, WON)),
        Change::RemoveUnfinished(GameId(1)),
    ] {
        one.apply(&change);
    }
    let settings = Settings { level: Level::Expert, rules: rules("7x6x4"), ..Settings::default() };
    assert_eq!(
        home.open().load(),
        Saved { settings, unfinished: vec![record(2, "b2")], ..Saved::default() }
    );
}

#[test]
fn a_game_that_two_windows_finish_counts_once_with_its_first_result() {
    let home = Home::new();
    let (mut one, mut other) = (home.open(), home.open());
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
    let home = &Home::new();
    thread::scope(|scope| {
        for id in 0..20 {
            scope.spawn(move || home.finish(record(id, WON)));
        }
    });
    assert_eq!(home.count(), (20, vec![]));
}

#[test]
fn help_neither_lengthens_nor_shields_an_unbeaten_run() {
    let home = Home::new();
    let games =
        [(WON, false), (DRAWN, false), (WON, true), (WON, false), (LOST, true), (DRAWN, false)];
    for (id, (moves, helped)) in (0..).zip(games) {
        home.finish(GameRecord { helped, ..record(id, moves) });
    }
    home.finish(GameRecord { sides: Sides::TwoPlayers, ..record(9, LOST) });
    let statistics = home.open().statistics().unwrap();
    assert_eq!(
        (statistics.current_run, statistics.best_run, statistics.two_player_games),
        (1, 3, 1)
    );
    assert_eq!(statistics.total, Tally { games: 6, wins: 3, draws: 2, losses: 1 });
    assert_eq!(statistics.helped, Tally { games: 2, wins: 1, draws: 0, losses: 1 });
}

#[test]
fn a_history_cut_anywhere_keeps_its_other_games_and_takes_the_next() {
    let whole = Home::new();
    whole.finish(record(1, WON));
    let line = whole.read("games.jsonl");
    for cut in (1..line.len() - 1).step_by(17) {
        let home = Home::new();
        home.write("games.jsonl", format!("{line}{}", &line[..cut]));
        home.finish(record(2, LOST));
        let damaged = StoreWarning::DamagedLines {
            count: 1,
            too_long: false,
            file: home.path("games.jsonl"),
        };
        assert_eq!(home.count(), (2, vec![damaged]));
        assert_eq!(home.count(), (2, vec![]), "the player is told only once");
    }
}

#[test]
fn a_game_that_the_rules_reject_is_not_believed() {
    let home = Home::new();
    home.finish(record(1, WON));
    let line = home.read("games.jsonl");
    let forged = ["a1 a1 b1 b2 c1", "a1 a2", "a1 a2 b1 b2 c1 c2", "a1 a2 b1 b2 d1"];
    home.write("games.jsonl", forged.map(|moves| line.replace(WON, moves)).concat() + &line);
    assert!(
        matches!(home.count(), (1, warnings) if matches!(warnings[..], [StoreWarning::DamagedLines { count: 4, .. }]))
    );
}

const FILES: [&str; 4] = ["progress.json", "settings.json", "unfinished.json", "games.jsonl"];

/// Reads and writes every file, and returns the warnings met.
fn use_everything(home: &Home) -> Vec<StoreWarning> {
    let mut folder = home.open();
    folder.load();
    folder.apply(&Change::Choose(Choice::Level(Level::Easy)));
    folder.apply(&Change::Achieve(Achievement::Lesson(Lesson::Fork)));
    folder.apply(&Change::Finish(record(1, WON)));
    folder.apply(&Change::SaveUnfinished(record(2, "a1")));
    folder.statistics().unwrap();
    folder.take_warnings()
}

#[test]
fn an_unreadable_file_is_set_aside_and_never_overwritten() {
    for name in FILES {
        let home = Home::new();
        for (number, garbage) in [(1, &b"\xff\xfe\0junk"[..]), (2, b"[1, 2]\nmore")] {
            home.write(name, garbage);
            let aside = home.path(&format!("{name}.damaged-{number}"));
            assert_eq!(use_everything(&home), [StoreWarning::SetAside(aside.clone())]);
            assert_eq!(fs::read(aside).unwrap(), garbage);
        }
        assert_eq!((use_everything(&home), home.count().0), (vec![], 1));
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    for name in FILES {
        let (home, newer) =
            (Home::new(), "{\"version\": 3, \"game\": {\"like\": \"nothing yet\"}}\n");
        home.write(name, newer);
        assert_eq!(use_everything(&home), [StoreWarning::NewerFile(home.path(name))]);
        assert_eq!(home.read(name), newer);
    }
}

#[test]
fn files_resaved_by_an_editor_read_as_before_and_keep_their_extra_keys() {
    let home = Home::new();
    use_everything(&home);
    let before = (home.open().load(), home.open().statistics().unwrap());
    for name in FILES {
        let mut json: serde_json::Value = serde_json::from_str(&home.read(name)).unwrap();
        json["note"] = "mine".into();
        home.write(name, format!("\u{feff}\r\n {json}\r\n\r\n"));
    }
    assert_eq!((home.open().load(), home.open().statistics().unwrap()), before);
    assert_eq!(use_everything(&home), []);
    assert!(
        home.read("settings.json").contains("mine") && home.read("progress.json").contains("mine")
    );
}

#[test]
fn a_folder_that_cannot_be_made_gives_one_notice() {
    let home = Home::new();
    home.write("file", "");
    let (sender, reports) = mpsc::channel();
    let (store, saved) =
        Store::open(Some(Folder::at(home.path("file/inside"))), move |r| drop(sender.send(r)));
    store.apply(Change::SaveUnfinished(record(1, "a1")));
    store.apply(Change::Finish(record(1, WON)));
    store.flush().unwrap();
    assert_eq!(store.unsaved_games(), [position("classic", WON)]);
    assert_eq!(saved, Saved::default());
    assert!(matches!(
        reports.try_iter().collect::<Vec<_>>()[..],
        [Report::Warning(StoreWarning::NotSaving { .. })]
    ));
}

#[test]
fn a_lock_that_is_never_released_loses_no_game() {
    let home = Home::new();
    let lock = fs::File::create(home.path("lock")).unwrap();
    lock.lock().unwrap();
    let mut folder = home.open();
    folder.lock_timeout = Duration::ZERO;
    folder.apply(&Change::Finish(record(1, WON)));
    assert_eq!(folder.take_warnings(), []);
    assert_eq!(home.count(), (1, vec![]));
}

#[test]
fn a_failed_save_leaves_the_old_state_is_tried_again_and_is_reported_each_time() {
    let home = Home::new();
    let (store, reports) = home.store();
    let save = |change| {
        store.apply(change);
        while store.flush().is_err() {}
        (reports.try_iter().count(), store.unsaved_games().len())
    };
    let (obstacle, choice) =
        (home.path("unfinished.json.new"), Change::Choose(Choice::Level(Level::Easy)));
    assert_eq!(save(Change::SaveUnfinished(record(1, "a1"))), (0, 0));
    for (old, new) in [("a1", "a1 b2"), ("a1 b2", "a1 b2 c3")] {
        fs::create_dir(&obstacle).unwrap();
        assert_eq!(save(Change::SaveUnfinished(record(1, new))), (1, 1));
        assert_eq!(save(choice.clone()), (0, 1));
        assert_eq!(home.open().load().unfinished, [record(1, old)]);
        fs::remove_dir(&obstacle).unwrap();
        assert_eq!(save(choice.clone()), (0, 0));
        assert_eq!(home.open().load().unfinished, [record(1, new)]);
    }
}

#[test]
fn replacing_a_game_that_this_window_never_saw_spells_it_out() {
    let home = Home::new();
    let (mut early, mut late) = (home.open(), home.open());
    early.load();
    home.open().apply(&Change::SaveUnfinished(record(1, "a1 b2")));
    early.apply(&Change::SaveUnfinished(record(2, "c3")));
    assert_eq!(early.take_warnings(), [StoreWarning::Replaced(position("classic", "a1 b2"))]);
    late.load();
    late.apply(&Change::SaveUnfinished(record(3, "b2")));
    assert_eq!(late.take_warnings(), []);
}

#[test]
fn one_damaged_unfinished_game_costs_no_other() {
    let home = Home::new();
    let gomoku = GameRecord { game: position("gomoku", "h8").into(), ..record(2, "") };
    home.open().apply(&Change::SaveUnfinished(record(1, "a1 b2")));
    home.open().apply(&Change::SaveUnfinished(gomoku.clone()));
    let damaged = home.read("unfinished.json").replace("a1 b2", "a1 a1");
    home.write("unfinished.json", &damaged);
    for warnings in [vec![StoreWarning::SetAside(home.path("unfinished.json.damaged-1"))], vec![]] {
        let mut folder = home.open();
        assert_eq!(
            (folder.load().unfinished, folder.take_warnings()),
            (vec![gomoku.clone()], warnings)
        );
    }
    assert_eq!(home.read("unfinished.json.damaged-1"), damaged);
}

#[test]
fn a_history_of_many_blocks_reads_whole_with_any_line_ends() {
    let home = Home::new();
    home.finish(record(0, WON));
    let line = home.read("games.jsonl");
    for end in ["\n", "\r\n", "\r"] {
        let numbered = |id| line.replace(&"0".repeat(16), &format!("{id:016x}")).replace('\n', end);
        home.write("games.jsonl", (0..20_000).map(numbered).collect::<String>());
        assert_eq!(home.count(), (20_000, vec![]));
    }
}

#[test]
fn the_progress_of_two_windows_adds_up_and_one_damaged_entry_costs_no_other() {
    let (home, mut expected) = (Home::new(), Progress::default());
    let mut windows = [home.open(), home.open()];
    let achievements = [
        Achievement::Lesson(Lesson::Exam),
        Achievement::Puzzle(rules("gomoku")),
        Achievement::Puzzle(rules("gomoku")),
        Achievement::Length(rules("7x6x4"), 3),
        Achievement::Daily(rules("misere"), Date::constant(2026, 12, 25)),
        Achievement::Recovered(position("classic", "a1 b1")),
    ];
    for (index, achievement) in achievements.into_iter().enumerate() {
        expected.apply(&achievement);
        windows[index % 2].apply(&Change::Achieve(achievement));
    }
    assert_eq!((home.open().load().progress, expected.solved()), (expected.clone(), 4));

    let damaged = home.read("progress.json").replace("a1 b1", "a1 a1");
    home.write("progress.json", &damaged);
    expected.recovered.clear();
    assert_eq!(home.open().load().progress, expected);
    assert_eq!((home.read("progress.json.damaged-1"), use_everything(&home)), (damaged, vec![]));
}
