mod listing;
mod random_windows;
mod windows;

use std::{fs, path::PathBuf, sync::mpsc, thread, time::Duration};

use jiff::civil::Date;
use strum::VariantArray;
use tempfile::TempDir;

use super::{
    unsaved::{SavedFile, Unsaved},
    *,
};
use crate::{
    coach::practice::{board_key::BoardKey, lesson::Lesson},
    engine::{
        Level, Mark, moves_text,
        testing::{position, rules},
    },
    session::{
        Change, Choice, Ending, First, GameId, GameRecord, Progress, ProgressEvent, Saved,
        Settings, Sides,
    },
};

const WON: &str = "a1 a2 b1 b2 c1";
const LOST: &str = "a1 a2 b1 b2 c3 c2";
const DRAWN: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

/// A classic game in which the player has X against Hard.
fn record(id: u64, moves: &str) -> GameRecord {
    let sides = Sides::Computer { human: Mark::X };
    GameRecord::new(GameId(id), position("classic", moves).into(), sides, Level::Hard.into())
}

fn finish(record: GameRecord) -> Change {
    Change::End(record, Ending::Scored)
}

impl Folder {
    /// Saves one change at once, as the saving thread would.
    fn apply(&mut self, change: &Change) {
        let mut unsaved = Unsaved::default();
        unsaved.push(change.clone());
        for &file in SavedFile::VARIANTS {
            let entries = unsaved.for_file(file);
            if let Some(last) = entries.last()
                && self.save(file, &entries)
            {
                unsaved.mark_saved(last);
            }
        }
    }
}

/// A temporary data folder.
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
        folder.apply(&finish(record));
        folder.take_warnings()
    }

    /// The moves of each game in Your games, oldest first.
    fn listed(&self) -> Vec<String> {
        let games = self.open().statistics().unwrap().games;
        games.iter().map(|game| moves_text(&game.moves)).collect()
    }

    /// The number of games in the statistics, and the warnings met in reading them.
    fn count(&self) -> (u64, Vec<StoreWarning>) {
        let mut folder = self.open();
        let games = folder.statistics().unwrap().total.games;
        (games, folder.take_warnings())
    }
}

fn open_store(folder: Folder) -> (Store, Saved, mpsc::Receiver<Report>) {
    let (sender, reports) = mpsc::channel();
    let (store, saved) = Store::open(Some(folder), move |report| {
        let _ = sender.send(report);
    });
    (store, saved, reports)
}

#[test]
fn the_unfinished_game_comes_back_whole() {
    let home = Home::new();
    let mut kept = GameRecord {
        first: First::Alternate,
        easiest: Some(Level::Easy.into()),
        helped: true,
        counted: true,
        ..record(u64::MAX, WON)
    };
    kept.game.go_to(2);
    home.open().apply(&Change::SaveUnfinished(kept.clone()));
    assert_eq!(home.open().load().unfinished, vec![kept]);
}

#[test]
fn a_game_that_was_set_up_is_saved_with_the_start_of_its_record() {
    let home = Home::new();
    let game = |moves| position("classic", moves).set_up_by(2);
    let unfinished = GameRecord { game: game("a1 a2 b1").into(), ..record(1, "") };
    home.open().apply(&Change::SaveUnfinished(unfinished.clone()));
    assert_eq!(home.open().load().unfinished, [unfinished]);

    home.open().apply(&finish(GameRecord { game: game(WON).into(), ..record(1, "") }));
    assert_eq!(home.open().statistics().unwrap().games[0].position().played_plies(), 2..5);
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
    assert_eq!(statistics.current_run, 1);
    assert_eq!(statistics.best_run, 3);
    assert_eq!(statistics.two_player_games, 1);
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
    let forged_lines = forged.map(|moves| line.replace(WON, moves)).concat();
    home.write("games.jsonl", forged_lines + &line);
    let (games, warnings) = home.count();
    assert_eq!(games, 1);
    assert!(matches!(warnings[..], [StoreWarning::DamagedLines { count: 4, .. }]));
}

const FILES: [&str; 4] = ["progress.json", "settings.json", "unfinished.json", "games.jsonl"];

/// Reads and writes every file, and returns the warnings met.
fn use_everything(home: &Home) -> Vec<StoreWarning> {
    let mut folder = home.open();
    folder.load();
    folder.apply(&Change::Choose(Choice::Level(Level::Easy.into())));
    folder.apply(&Change::Progress(ProgressEvent::Lesson(Lesson::Fork)));
    folder.apply(&finish(record(1, WON)));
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
        assert_eq!(use_everything(&home), []);
        assert_eq!(home.count(), (1, vec![]));
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    for name in FILES {
        let home = Home::new();
        let newer = "{\"version\": 99, \"game\": {\"like\": \"nothing yet\"}}\n";
        home.write(name, newer);
        assert_eq!(use_everything(&home), [StoreWarning::NewerFile(home.path(name))]);
        assert_eq!(home.read(name), newer);
    }
}

#[test]
fn files_resaved_by_an_editor_read_as_before_and_keep_their_extra_keys() {
    let home = Home::new();
    use_everything(&home);
    let saved = home.open().load();
    let statistics = home.open().statistics().unwrap();
    for name in FILES {
        let mut json: serde_json::Value = serde_json::from_str(&home.read(name)).unwrap();
        json["note"] = "mine".into();
        home.write(name, format!("\u{feff}\r\n {json}\r\n\r\n"));
    }
    assert_eq!(home.open().load(), saved);
    assert_eq!(home.open().statistics().unwrap(), statistics);
    assert_eq!(use_everything(&home), []);
    assert!(home.read("settings.json").contains("mine"));
    assert!(home.read("progress.json").contains("mine"));
}

#[test]
fn a_folder_that_cannot_be_made_gives_one_notice() {
    let home = Home::new();
    home.write("file", "");
    let (store, saved, reports) = open_store(Folder::at(home.path("file/inside")));
    store.apply(Change::SaveUnfinished(record(1, "a1")));
    store.apply(finish(record(1, WON)));
    store.flush().unwrap();
    assert_eq!(store.unsaved_games(), [position("classic", WON)]);
    assert_eq!(saved, Saved::default());
    let reports: Vec<_> = reports.try_iter().collect();
    assert!(matches!(reports[..], [Report::Warning(StoreWarning::NotSaving { .. })]));
}

#[cfg(unix)]
#[test]
fn a_disk_that_cannot_sync_has_saved_and_one_that_fails_to_has_not() {
    use rustix::io::Errno;
    for (errno, is_saved) in
        [(Errno::NOTSUP, true), (Errno::INVAL, true), (Errno::IO, false), (Errno::NOSPC, false)]
    {
        assert_eq!(disk::unless_unsupported(Err(errno.into())).is_ok(), is_saved, "{errno}");
    }
}

#[test]
fn a_lock_that_is_never_released_loses_no_game() {
    let home = Home::new();
    let lock = fs::File::create(home.path("lock")).unwrap();
    lock.lock().unwrap();
    let mut folder = home.open();
    folder.lock_timeout = Duration::ZERO;
    folder.apply(&finish(record(1, WON)));
    assert_eq!(folder.take_warnings(), []);
    assert_eq!(home.count(), (1, vec![]));
}

#[test]
fn a_failed_save_leaves_the_old_state_is_tried_again_and_is_reported_each_time() {
    let home = Home::new();
    let (store, _, reports) = open_store(home.open());
    // Returns the number of new warnings and the number of unsaved games.
    let save = |change| {
        store.apply(change);
        while store.flush().is_err() {}
        (reports.try_iter().count(), store.unsaved_games().len())
    };
    // A folder in the place of the temporary file makes every save of a game fail.
    let obstacle = home.path("unfinished.json.new");
    let choice = Change::Choose(Choice::Level(Level::Easy.into()));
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
fn a_game_stays_unfinished_on_disk_until_the_history_has_it() {
    let home = Home::new();
    // Nothing is added to a newer release's history.
    home.write("games.jsonl", "{\"version\":99}\n");
    let (store, _, _) = open_store(home.open());
    store.apply(Change::SaveUnfinished(record(1, "a1 a2 b1 b2")));
    store.apply(finish(record(1, WON)));
    while store.flush().is_err() {}
    assert_eq!(home.open().load().unfinished, [record(1, "a1 a2 b1 b2")]);
    assert_eq!(store.unsaved_games(), [position("classic", WON)]);

    fs::remove_file(home.path("games.jsonl")).unwrap();
    while store.flush().is_err() {}
    assert_eq!(home.open().load().unfinished, []);
    assert_eq!(home.count(), (1, vec![]));
}

#[test]
fn a_game_is_not_replaced_until_the_history_has_it() {
    let home = Home::new();
    home.open().apply(&Change::SaveUnfinished(record(1, "a1")));
    home.write("games.jsonl", "{\"version\":99}\n");
    let (store, _, _) = open_store(home.open());
    store.apply(Change::SaveUnfinished(record(2, "b2")));
    store.apply(Change::SaveUnfinished(record(3, "c3")));
    while store.flush().is_err() {}
    assert_eq!(home.open().load().unfinished, [record(1, "a1")]);
    assert_eq!(store.unsaved_games(), ["b2", "c3"].map(|moves| position("classic", moves)));

    fs::remove_file(home.path("games.jsonl")).unwrap();
    while store.flush().is_err() {}
    assert_eq!(home.listed(), ["a1", "b2"]);
}

#[test]
fn a_late_write_to_the_history_leaves_a_game_that_was_taken_up_again() {
    let home = Home::new();
    home.write("games.jsonl", "{\"version\":99}\n");
    let (store, _, _) = open_store(home.open());
    let taken_up = GameRecord { counted: true, ..record(1, "a1 a2 c3") };
    store.apply(finish(record(1, WON)));
    store.apply(Change::SaveUnfinished(taken_up.clone()));
    while store.flush().is_err() {}

    fs::remove_file(home.path("games.jsonl")).unwrap();
    while store.flush().is_err() {}
    assert_eq!(home.open().load().unfinished, [taken_up]);
    assert_eq!(home.count(), (1, vec![]));
}

#[test]
fn one_damaged_unfinished_game_costs_no_other() {
    let home = Home::new();
    let gomoku = GameRecord { game: position("gomoku", "h8").into(), ..record(2, "") };
    home.open().apply(&Change::SaveUnfinished(record(1, "a1 b2")));
    home.open().apply(&Change::SaveUnfinished(gomoku.clone()));
    let damaged = home.read("unfinished.json").replace("a1 b2", "a1 a1");
    home.write("unfinished.json", &damaged);
    let first_run = vec![StoreWarning::CopiedAside(home.path("unfinished.json.damaged-1"))];
    let second_run = vec![];
    for warnings in [first_run, second_run] {
        let mut folder = home.open();
        assert_eq!(folder.load().unfinished, vec![gomoku.clone()]);
        assert_eq!(folder.take_warnings(), warnings);
    }
    assert_eq!(home.read("unfinished.json.damaged-1"), damaged);
}

#[test]
fn a_long_history_reads_whole_with_any_line_ends() {
    let home = Home::new();
    home.finish(record(0, WON));
    let line = home.read("games.jsonl");
    for end in ["\n", "\r\n", "\r"] {
        let line = line.replace('\n', end);
        let with_id = |id| line.replace("0000000000000000", &format!("{id:016x}"));
        home.write("games.jsonl", (0..20_000).map(with_id).collect::<String>());
        assert_eq!(home.count(), (20_000, vec![]));
    }
}

#[test]
fn a_part_of_the_progress_that_is_missing_or_mistyped_costs_no_other() {
    let mut expected = Progress::default();
    expected.apply(&ProgressEvent::Lesson(Lesson::Fork));
    for (other_parts, is_damaged) in [
        ("", false),
        (r#", "puzzles": null, "recovered": null"#, false),
        (r#", "recovered": "none""#, true),
        (r#", "puzzles": [1]"#, true),
    ] {
        let home = Home::new();
        home.write(
            "progress.json",
            format!(r#"{{"version": 1, "lessons": ["fork"]{other_parts}}}"#),
        );
        assert_eq!(home.open().load().progress, expected, "{other_parts}");
        assert_eq!(home.path("progress.json.damaged-1").exists(), is_damaged, "{other_parts}");
    }
}

#[test]
fn a_lesson_that_is_named_twice_is_no_damage() {
    let home = Home::new();
    home.write("progress.json", r#"{"version": 3, "lessons": ["fork", "fork"]}"#);
    let mut folder = home.open();
    assert_eq!(folder.load().progress.lessons, [Lesson::Fork].into());
    assert_eq!(folder.take_warnings(), []);
}

#[test]
fn a_bad_hash_of_a_seen_puzzle_costs_neither_the_count_nor_the_other_hashes() {
    let home = Home::new();
    let classic = r#"{"solved": 11, "seen": {"2": [7, -1, "x", 1e99], "two": [8], "3": 9}}"#;
    home.write(
        "progress.json",
        format!(r#"{{"version": 2, "puzzles": {{"classic": {classic}}}}}"#),
    );
    let progress = home.open().load().progress;
    assert_eq!(progress.solved(), 11);
    assert_eq!(progress.seen_in(rules("classic")), [BoardKey(7)].into());
}

#[test]
fn a_game_reads_without_its_empty_and_false_keys() {
    let home = Home::new();
    home.finish(record(1, WON));
    home.open().apply(&Change::SaveUnfinished(record(2, "a1")));
    home.write("games.jsonl", home.read("games.jsonl").replace(r#","helped":false"#, ""));
    let mut file: serde_json::Value = serde_json::from_str(&home.read("unfinished.json")).unwrap();
    for key in ["undone", "easiest", "helped", "counted"] {
        file["games"][0].as_object_mut().unwrap().remove(key).unwrap();
    }
    home.write("unfinished.json", file.to_string());
    assert_eq!(home.open().load().unfinished, [record(2, "a1")]);
    assert_eq!(home.count(), (1, vec![]));
}
