mod learn;
mod prompt;
mod review;
mod sharing;

use super::{testing::*, *};
use crate::{
    controller::{Change, Choice, EngineRequest, Feedback, First, Saved, Sides},
    engine::{
        Fault, IllegalMove, Level, Mark, Outcome, Size,
        testing::{cell, cells, rules},
    },
    language::Language,
    menu::{MenuKind, MenuRow},
    text::InputError,
};

fn against(level: Level) -> Driver {
    let mut driver = Driver::new("classic", level);
    driver.press("Enter Enter");
    driver
}

fn two_players(game: &str) -> Driver {
    let mut driver = Driver::new(game, Level::Medium);
    driver.press("Down Enter");
    driver
}

/// Plays the first free cell until the game ends.
fn finish(driver: &mut Driver) {
    while let Some(cell) = driver.position().legal_moves().first() {
        driver.place(&cell.to_string());
    }
}

fn selected(driver: &Driver) -> MenuRow {
    let Screen::Menu(menu) = driver.app.screen() else { panic!("not on the menu") };
    menu.row()
}

#[test]
fn the_main_path_is_menu_choose_first_playing_result() {
    let mut driver = Driver::new("classic", Level::Expert);
    assert_eq!(selected(&driver), MenuRow::Play);
    assert!(matches!(driver.press("Enter").app.screen(), Screen::ChooseFirst(_)));
    assert!(matches!(driver.press("Enter").app.screen(), Screen::Playing(_)));
    finish(&mut driver);
    let Screen::Result(result) = driver.app.screen() else { panic!("no result") };
    assert_eq!(result.outcome, Outcome::Win(Mark::O));
    assert_eq!(driver.press("Enter").position().moves(), []);
    assert_eq!(driver.game().wins(Mark::O), 1);
}

#[test]
fn menus_wrap_and_the_cursor_stops_at_the_edge_and_stays_put() {
    assert_eq!(selected(Driver::new("classic", Level::Easy).press("Up")), MenuRow::Quit);
    let mut driver = against(Level::Expert);
    assert_eq!(driver.play().cursor.cell, cell("b2"));
    assert_eq!(driver.press("h h k Up Space").play().cursor.cell, cell("a1"));
    assert_eq!(driver.position().moves(), cells("a1 b2"));
}

#[test]
fn caps_lock_and_full_width_keys_work() {
    let mut driver = two_players("classic");
    assert_eq!(driver.press("５ L Enter").position().moves(), cells("b2 c2"));
    assert!(matches!(
        driver.press("？").app.screen(),
        Screen::Overlay(Overlay { page: Page::Help, .. })
    ));
    assert!(driver.press("ｑ").has_quit);
}

#[test]
fn a_taken_cell_or_a_move_out_of_turn_costs_nothing() {
    let mut driver = against(Level::Expert);
    driver.hurry("1 9");
    assert_eq!(driver.play().feedback, Some(Feedback::NotYourTurn));
    driver.wait().press("5");
    let taken = Feedback::Illegal(cell("b2"), IllegalMove::Taken);
    assert_eq!(
        (driver.play().feedback.clone(), driver.position().moves()),
        (Some(taken), &cells("a1 b2")[..])
    );
}

#[test]
fn a_doubled_enter_does_not_skip_the_result() {
    let mut driver = two_players("classic");
    driver.press("1 4 2 5 Up Right");
    for key in ["Enter", "Enter", "Space"] {
        assert!(matches!(driver.hurry(key).app.screen(), Screen::Result(_)));
        assert_eq!(driver.position().moves(), cells("a1 a2 b1 b2 c1"));
    }
    assert_eq!(driver.wait().press("Enter").position().moves(), []);
}

#[test]
fn a_reply_to_a_position_that_is_gone_is_never_played() {
    for (keys, left) in [("1 u", ""), ("1 n", ""), ("1 u 5 u 3", "c1 b2"), ("1 Esc Enter u", "")] {
        let mut driver = against(Level::Expert);
        driver.hurry(keys);
        while !driver.jobs.is_empty() {
            driver.reply_to_oldest();
        }
        assert_eq!(driver.position().moves(), cells(left), "{keys}");
    }
}

#[test]
fn undo_returns_to_the_players_turn_and_redo_replays_the_same_moves() {
    let mut driver = against(Level::Easy);
    assert_eq!(driver.press("u").play().feedback, Some(Feedback::NothingToUndo));
    finish(&mut driver);
    let end = driver.position().clone();
    assert_eq!(driver.press("u").position().moves().len(), (end.moves().len() - 1) / 2 * 2);
    assert_eq!(driver.press("u u u u u").position().moves(), []);
    assert_eq!(driver.press("r").position().moves(), &end.moves()[..2]);
    assert_eq!(driver.press("r r r r r").position(), &end);
    assert_eq!(driver.play().feedback, Some(Feedback::NothingToRedo));
}

#[test]
fn the_computers_opening_cannot_be_undone_but_a_friends_move_can() {
    let mut driver = Driver::new("classic", Level::Medium);
    assert_eq!(driver.press("Enter Down Enter u").play().feedback, Some(Feedback::NothingToUndo));
    assert_eq!(two_players("classic").press("1 2 3 u").position().moves(), cells("a1 b1"));
}

#[test]
fn a_game_counts_once_with_its_first_result() {
    let mut driver = two_players("classic");
    driver.press("1 4 2 5 3 u r u 9 6");
    assert_eq!(driver.position().outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!(Mark::BOTH.map(|mark| driver.game().wins(mark)), [1, 0]);
    assert_eq!(driver.finished().iter().map(|record| record.helped).collect::<Vec<_>>(), [false]);
}

#[test]
fn undo_a_hint_and_analysis_each_mark_the_game_as_helped() {
    for (keys, helped) in [("1 u", true), ("t", true), ("a a", true), ("u d ? ?", false)] {
        let mut driver = against(Level::Easy);
        finish(driver.press(keys));
        finish(driver.press("Enter"));
        let flags: Vec<bool> = driver.finished().iter().map(|record| record.helped).collect();
        assert_eq!(flags, [helped, false], "{keys}");
    }
}

#[test]
fn a_new_level_holds_from_the_next_move_and_the_easiest_used_is_recorded() {
    let mut driver = against(Level::Expert);
    driver.hurry("1 d d");
    assert!(matches!(
        driver.jobs.last().unwrap().request,
        EngineRequest::Move { level: Level::Medium, .. }
    ));
    finish(driver.wait().press("d d"));
    assert_eq!(driver.finished()[0].easiest, Some(Level::Medium));
}

#[test]
fn taking_turns_swaps_the_marks_and_the_score_follows_the_player() {
    let mut driver = Driver::new("classic", Level::Expert);
    finish(driver.press("Enter Up Enter"));
    let current = driver.press("Enter").game();
    assert_eq!(current.sides(), Sides::Computer { human: Mark::O });
    assert_eq!((current.wins(Mark::X), current.position().moves().len()), (1, 1));
}

#[test]
fn esc_keeps_the_game_and_never_quits() {
    let mut driver = against(Level::Expert);
    assert_eq!(selected(driver.press("1 Esc Esc Esc")), MenuRow::Continue);
    assert_eq!(driver.press("Down Enter Esc Enter").position().moves(), cells("a1 b2"));
    assert!(!driver.has_quit);
}

#[test]
fn a_saved_game_resumes_with_its_rules_level_and_undo_history() {
    let mut first = against(Level::Expert);
    first.press("1 9 u");
    let Some(Change::SaveUnfinished(record)) = first.changes.pop() else {
        panic!("the undo was not saved")
    };
    let mut driver = Driver::with(Saved {
        unfinished: vec![record],
        ..saved("gomoku", Level::Easy, Language::English)
    });
    assert_eq!(selected(&driver), MenuRow::Continue);
    assert_eq!(driver.press("Enter r").position(), first.press("r").position());
    assert_eq!(driver.game().level(), Some(Level::Expert));
}

#[test]
fn an_unfinished_game_waits_until_a_move_is_made_in_another() {
    for detour in ["n", "Esc Down Enter Enter", "Esc Down Down Enter", "n n t"] {
        let mut driver = against(Level::Expert);
        let saved = driver.press("1").changes.len();
        assert_eq!(driver.press(detour).position().moves(), [], "{detour}");
        assert!(
            !driver.changes[saved..]
                .iter()
                .any(|c| matches!(c, Change::SaveUnfinished(_) | Change::RemoveUnfinished(_)))
        );
        assert_eq!(driver.press("Esc Enter").position().moves(), cells("a1 b2"), "{detour}");
        assert_eq!(driver.press(detour).press("9 Esc Enter").position().moves()[0], cell("c3"));
    }
}

#[test]
fn the_computers_opening_does_not_replace_an_unfinished_game() {
    let mut driver = against(Level::Expert);
    let saved = driver.press("1 Esc Down Enter Down").changes.len();
    assert_eq!(driver.press("Enter n").position().moves().len(), 1);
    assert_eq!(driver.changes[saved..], [Change::Choose(Choice::First(First::Computer))]);
    assert_eq!(driver.press("Esc Enter").position().moves(), cells("a1 b2"));
}

#[test]
fn the_wheel_scrolls_the_results_and_then_the_recent_games() {
    let mut driver = two_players("classic");
    driver.press(&"1 4 2 5 3 Enter ".repeat(5)).press("Esc Up Up Up Up Up Up Enter");
    let mut after = |keys| {
        driver.send(Event::Drawn(Viewport { fits: true, scroll_limit: 3 })).press(keys);
        let Screen::Statistics(view) = driver.app.screen() else { panic!("no statistics") };
        (view.scroll, view.selected)
    };
    assert_eq!(
        ["PgDn", "PgDn", "PgDn", "PgUp PgUp", "PgUp"].map(&mut after),
        [(3, 0), (3, 3), (3, 4), (3, 0), (0, 0)]
    );
}

#[test]
fn only_choices_made_in_menus_are_saved() {
    let mut driver = Driver::new("gomoku", Level::Hard);
    driver.press("d Down Enter");
    assert_eq!(driver.changes, [Change::Choose(Choice::Level(Level::Expert))]);
}

#[test]
fn a_hint_moves_the_cursor_and_lasts_for_one_position() {
    let mut driver = two_players("classic");
    assert_eq!(driver.press("1 5 2 t").play().cursor.cell, cell("c1"));
    assert_eq!(driver.press("Enter").play().coach.hint(), None);
}

fn reviewing(driver: &Driver) -> &ReviewView {
    let Screen::Review(reviewing) = driver.app.screen() else { panic!("no review") };
    reviewing
}

#[test]
fn the_editor_keeps_to_the_limits() {
    let mut driver = Driver::new("4x4", Level::Medium);
    driver.press("Down Down Down Enter Down Down Down Enter");
    driver.press(&"Right ".repeat(20)).press("Enter Left Left Enter").press(&"Right ".repeat(9));
    assert_eq!(driver.press("Enter Enter").app.controller().settings().rules, rules("19x3x8"));
    driver.press("Down Down Down Enter Enter").press(&"Left ".repeat(14)).press("Up Enter");
    assert_eq!(driver.app.controller().settings().rules, rules("5x3x5"));
}

#[test]
fn in_ultimate_each_turn_starts_on_a_legal_cell() {
    let mut driver = Driver::new("ultimate", Level::Easy);
    driver.press("Enter Enter");
    while driver.position().outcome().is_none() {
        assert_eq!(driver.position().check(driver.play().cursor.cell), Ok(()));
        driver.press("Enter");
    }
}

#[test]
fn keys_do_nothing_to_a_game_that_cannot_be_seen() {
    let mut driver = against(Level::Expert);
    driver.press("1 Down").send(Event::Drawn(Viewport { fits: false, scroll_limit: 0 }));
    for key in ["5", "Enter", "n", "u"] {
        assert_eq!(driver.press(key).position().moves(), cells("a1 b2"), "{key}");
    }
    assert!(driver.press("q").has_quit);
}

#[test]
fn no_key_is_bound_twice() {
    let keys: Vec<_> = KEYMAP.iter().flat_map(|binding| binding.keys).collect();
    for &&(key, command) in &keys {
        assert_eq!(keymap::command_for(key), Some(command));
    }
}

#[test]
fn the_coach_works_on_under_help_and_the_computer_waits() {
    for (moves, key) in [("h8 a1 i8 a3 j8 a5 k8 a7 l8", "v"), ("h8", "t")] {
        let mut driver = two_players("gomoku");
        assert_eq!(driver.place(moves).hurry(key).hurry("? Esc ?").jobs.len(), 1);
        assert!(driver.wait().hurry("Esc").app.tick_interval().is_none(), "the reply was dropped");
    }
    let mut driver = against(Level::Expert);
    assert_eq!(driver.hurry("1").press("?").position().moves(), cells("a1"));
    assert_eq!(driver.press("Esc").position().moves(), cells("a1 b2"));
}

#[test]
fn a_game_of_another_kind_leaves_the_unfinished_one_and_its_level_alone() {
    let mut driver = Driver::new("gomoku", Level::Hard);
    driver.press("Enter Enter").place("h8").press("Esc Down Down Down Down Right d Up Up Up");
    assert_eq!(driver.press("Enter Enter").play().feedback, None);
    assert_eq!(
        driver.press("1 Esc Down Enter Enter").play().feedback,
        Some(Feedback::ReplacesGame)
    );
    let resumed = driver.press("Esc Down Down Down Down Left Up Up Up Up Enter").game();
    assert_eq!((resumed.position().moves()[0], resumed.level()), (cell("h8"), Some(Level::Hard)));
}

#[test]
fn the_score_and_the_cursor_outlast_a_look_at_another_game() {
    let mut driver = against(Level::Expert);
    finish(&mut driver);
    driver.press("Enter 1 Esc Down Down Enter Esc Down Enter Enter");
    assert_eq!(driver.game().wins(Mark::O), 1);
    assert_eq!(driver.press("Esc Enter").play().cursor.cell, cell("a1"));
    assert_eq!(driver.press("n Esc Enter").play().cursor.cell, cell("b2"));
}

fn typed(driver: &Driver) -> Option<&str> {
    driver.app.prompt().map(|prompt| prompt.text.as_str())
}

#[test]
fn a_click_on_the_finished_board_plays_again() {
    assert_eq!(two_players("classic").press("1 4 2 5 3").place("b2").position().moves(), []);
}
