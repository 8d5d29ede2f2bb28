//! Side lines on the study board, and playing on from them.

use super::*;
use crate::{
    coach::review::{fault::Fault, place::Place},
    engine::{Cell, Mark, Outcome},
    screens::{GameResult, Playing},
    session::{EngineRequest, Feedback},
};

/// A classic game that O loses with its first move, b1. Only b2, which is cell 5, holds the draw.
const O_LOSES_AT_ONCE: &str = "a1 b1 b2 c3 a3 a2 c1";
/// Black loses this game of gomoku with the move at ply 16.
const GOMOKU: &str = "h8 g8 i9 h7 f9 g9 g7 j10 f6 e5 f7 f8 e8 e7 h10 f5 h9 c5 h11 d6";

fn studying(game: &str, moves: &str) -> Driver {
    let mut driver = two_players(game);
    driver.place(moves).press("v").changes.clear();
    driver
}

fn shown(driver: &Driver) -> &[Cell] {
    reviewing(driver).shown.moves()
}

/// What is wrong with the last move on the board.
fn last_fault(driver: &Driver) -> Option<Fault> {
    let study = reviewing(driver);
    study.review.move_that_led_to(study.place).expect("nothing was judged").fault()
}

#[test]
fn both_sides_are_played_by_cursor_click_or_name_and_each_move_is_judged() {
    let mut driver = studying("classic", O_LOSES_AT_ONCE);
    assert_eq!(last_fault(driver.press("Enter Down Enter")), None);
    assert_eq!(last_fault(driver.place("c3")), None);
    assert_eq!(last_fault(driver.press(": c 1 Enter")), Some(Fault::Mistake));
    assert_eq!(last_fault(driver.press("7")), None);
    assert_eq!(shown(&driver), cells("a1 b2 c3 c1 a3"));

    let taken = Feedback::Illegal(cell("a1"), IllegalMove::Taken);
    assert_eq!(reviewing(driver.press("1")).feedback, Some(taken));
    assert_eq!(driver.changes, []);
}

#[test]
fn moves_that_outrun_the_engine_are_all_judged() {
    let mut driver = studying("classic", O_LOSES_AT_ONCE);
    driver.hurry("Enter 5 9 3 7 u u 2").wait();
    assert_eq!(reviewing(&driver).review.side_line(1), cells("b2 c3 b1"));
    assert_eq!(last_fault(&driver), None);
}

#[test]
fn undo_and_redo_step_along_a_side_line_and_stop_at_its_ends() {
    let mut driver = studying("classic", O_LOSES_AT_ONCE);
    driver.press("Enter 5 9");
    for (keys, moves, feedback) in [
        ("u", "a1 b2", None),
        ("u", "a1", None),
        ("u", "a1", Some(Feedback::StartOfLine)),
        ("r r", "a1 b2 c3", None),
        ("r", "a1 b2 c3", Some(Feedback::NothingToRedo)),
    ] {
        assert_eq!(shown(driver.press(keys)), cells(moves), "{keys}");
        assert_eq!(reviewing(&driver).feedback, feedback, "{keys}");
    }
}

#[test]
fn each_move_keeps_its_side_line_even_when_the_review_is_left() {
    let mut driver = studying("classic", O_LOSES_AT_ONCE);
    assert_eq!(shown(driver.press("Enter 5 9 Esc")), cells("a1 b1"));
    driver.press("Right Right Enter 3 Esc Esc");
    assert!(driver.shows::<GameResult>());

    assert_eq!(shown(driver.press("v r r")), cells("a1 b2 c3"));
    assert_eq!(shown(driver.press("Esc Right Right r")), cells("a1 b1 b2 c1"));

    driver.send(Event::Click(Target::SideMove(Place { ply: 1, depth: 2 })));
    assert_eq!((reviewing(&driver).ply, shown(&driver)), (1, &cells("a1 b2 c3")[..]));
}

#[test]
fn the_games_own_moves_step_through_it_and_start_no_side_line() {
    let mut driver = studying("classic", O_LOSES_AT_ONCE);
    let study = reviewing(driver.press("Enter 2 5 9"));
    assert_eq!((study.ply_reached(), study.place), (3, Place::in_game(4)));
    assert_eq!(study.review.side_lines().count(), 0);
    assert_eq!(shown(driver.press("u u u")), cells("a1"));
    assert_eq!(shown(driver.press("r r r")), cells("a1 b1 b2 c3"));
    assert_eq!(shown(driver.press("Esc")), cells("a1 b1"));
}

#[test]
fn a_typed_cell_is_played_on_the_board_that_was_shown() {
    let before = cells(GOMOKU)[..16].to_vec();
    for (keys, line) in [
        ("Enter : d 5 Enter : d 6 Enter", "d5 d6"),
        // Without Enter first, the selected move stays.
        (": h 2 Enter", "h9 h2"),
        ("t : j 2 Enter", "j2"),
    ] {
        let mut driver = studying("gomoku", GOMOKU);
        driver.send(Event::Click(Target::Row(16))).hurry(keys);
        assert_eq!(shown(&driver), [before.clone(), cells(line)].concat(), "{keys}");
    }
}

#[test]
fn a_finished_position_takes_no_move_and_is_not_played_on() {
    let mut driver = studying("classic", O_LOSES_AT_ONCE);
    for keys in ["End 2", "p"] {
        let study = reviewing(driver.press(keys));
        assert_eq!(study.feedback, Some(Feedback::GameIsOver));
        assert!(study.cursor.is_none());
    }
    driver.press(": b 3 Enter");
    assert!(matches!(prompt_error(&driver), Message::Refused(InputError::Illegal(..))));
}

#[test]
fn the_answer_is_to_the_last_fault_or_else_for_the_side_to_move() {
    let mut driver = studying("classic", O_LOSES_AT_ONCE);
    assert_eq!(shown(driver.press("t")), cells("a1"));
    assert_eq!(shown(driver.press("t")), cells("a1 b1"));
    assert_eq!(shown(driver.press("t Enter Enter")), cells("a1 b2"));
    assert_eq!(shown(driver.press("u 3 t Enter")), cells("a1 b2"));
    assert_eq!(shown(driver.press("2 t Enter")), cells("a1 b2 b1 c1"));

    // The same holds where an unfinished game has got to.
    assert_eq!(shown(studying("classic", "b2 b1").press("t")), cells("b2"));
    assert_eq!(shown(studying("classic", "b2 a1 b1").press("t Enter")), cells("b2 a1 b1 b3"));
}

#[test]
fn one_esc_returns_to_the_game_and_the_next_leaves_it() {
    for keys in ["Enter 5 a", "a", "t"] {
        let mut driver = studying("classic", O_LOSES_AT_ONCE);
        let study = reviewing(driver.press(keys).press("Esc"));
        assert_eq!(study.shown.moves(), cells("a1 b1"));
        assert!(study.cursor.is_none() && !study.shows_answer && !study.coach.is_on());
        assert!(driver.press("Esc").shows::<GameResult>());
    }
}

#[test]
fn one_key_plays_on_from_a_side_line_or_from_the_game() {
    let mut driver = two_players("classic");
    driver.place(O_LOSES_AT_ONCE).press("v Enter 5 9 2 u p 8");
    assert_eq!(driver.position().moves(), cells("a1 b2 c3 b3"));
    assert_eq!(driver.finished().len(), 1);

    // The computer takes its own side again.
    let mut driver = against(Level::Expert);
    driver.place("a1 b1 a2").press("v Home Enter 5 1 9 p");
    assert_eq!(driver.position().moves()[..3], cells("b2 a1 c3"));
    assert_eq!(driver.position().moves().len(), 4);

    let mut driver = Driver::new("classic", Level::Expert);
    driver.press(":").send(Event::Paste(O_LOSES_AT_ONCE.into())).press("Enter Right p");
    assert_eq!(driver.position().moves(), cells("a1 b1 b2"));
    assert_eq!(driver.game().sides(), Sides::Computer { human: Mark::O });
}

#[test]
fn playing_on_in_an_old_game_keeps_the_unfinished_one_until_a_move_is_made() {
    let mut driver = two_players("classic");
    driver.place(O_LOSES_AT_ONCE).press("n 9 Esc [Your games] Enter Enter 5 p");
    assert_eq!(driver.press("Esc [Continue]").position().moves(), cells("c3"));
}

#[test]
fn an_unfinished_game_is_studied_from_where_it_stands_and_left_as_it_was() {
    let mut driver = two_players("classic");
    driver.place("a1 b1").changes.clear();
    assert_eq!(shown(driver.press("v Enter Down Enter 9")), cells("a1 b1 b2 c3"));
    assert_eq!(driver.press("Esc Esc").position().moves(), cells("a1 b1"));
    assert!(driver.shows::<Playing>());
    assert_eq!(driver.changes, []);
    assert_eq!(driver.press("v r p").position().moves(), cells("a1 b1 b2"));
}

#[test]
fn a_side_line_outlasts_the_moves_that_are_played_after_it() {
    let mut driver = studying("classic", "a1 b1");
    // The game goes on with the first move of the line.
    driver.press("5 9 7 Esc Esc 5 3 v");
    assert_eq!(shown(driver.press("r r")), cells("a1 b1 b2 c3 a3"));
}

#[test]
fn against_the_computer_the_study_board_is_help_even_on_an_empty_board() {
    let mut driver = against(Level::Easy);
    assert_eq!(shown(driver.press("v Tab Left Right u t Enter")).len(), 1);
    assert!(driver.game().record().helped);
    assert_eq!(driver.press("v").position().moves(), []);
}

#[test]
fn a_side_line_is_copied_as_a_game() {
    let mut driver = studying("classic", O_LOSES_AT_ONCE);
    assert_eq!(driver.press("Enter 5 9 y").clipboard, "classic: a1 b2 c3");
}

/// The time of each deeper analysis that is asked for, until the app is idle.
fn deeper_times(driver: &mut Driver) -> Vec<Duration> {
    let mut times = Vec::new();
    while driver.app.tick_interval().is_some() {
        if let Some(Job { request: EngineRequest::DeeperAnalysis(_, time), .. }) =
            driver.jobs.first()
        {
            times.push(*time);
        }
        driver.send(Event::Tick).reply_to_oldest();
    }
    times
}

#[test]
fn analysis_deepens_for_half_a_minute_unless_it_is_proven_or_the_game_is_being_played() {
    let mut driver = studying("gomoku", "h8 i9");
    let times = deeper_times(driver.hurry("a"));
    assert!(times.is_sorted_by(|earlier, later| earlier < later));
    assert_eq!(times.iter().sum::<Duration>(), Duration::from_secs(29));
    // One tick came during each of them, and during the first analysis.
    assert_eq!(reviewing(&driver).coach.thought_for, TICK * (times.len() as u32 + 1));

    assert_eq!(reviewing(driver.hurry("Left")).coach.thought_for, Duration::ZERO);
    assert_eq!(deeper_times(&mut driver), times);

    assert_eq!(deeper_times(driver.press("Esc Esc").hurry("a")), []);
    assert_eq!(deeper_times(studying("gomoku", "h8 a1 i8 a3 j8 a5").hurry("a")), []);
}

#[test]
fn w_puts_the_whole_of_a_proven_win_into_the_side_line() {
    // The review opens on O's b1, after which X wins in three.
    let mut driver = studying("classic", O_LOSES_AT_ONCE);
    assert_eq!(shown(driver.press("w")).len(), 3);
    let end = &reviewing(driver.press("r r r r")).shown;
    assert_eq!((end.moves().len(), end.outcome()), (7, Some(Outcome::Win(Mark::X))));

    // After a missed win, it is that win.
    let mut driver = studying("classic", "a1 b1 c1 b2 b3 a2 c2 c3 a3");
    let end = &reviewing(driver.press("Home Right Right w r r r r")).shown;
    assert_eq!(end.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(reviewing(driver.press("Esc Home w")).feedback, Some(Feedback::NoProvenWin));

    // X's a2 and O's c3 each miss a win. With O's better move showing, the win is O's.
    let mut driver = studying("classic", "a1 b2 b1 a3 a2 c3 c1");
    assert_eq!(shown(driver.press("End Left t w")), cells("a1 b2 b1 a3 a2 c1"));
}
