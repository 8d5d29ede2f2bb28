//! Puzzles, the daily puzzle, and the queue of those that come back.

use std::collections::BTreeSet;

use super::{practising::*, *};
use crate::{
    coach::practice::{Goal, board_key::BoardKey},
    engine::testing::ample,
    screens::PracticeScreen,
    session::{DayState, ProgressEvent, Queue, Stage, Topic},
};

#[test]
fn puzzles_get_longer_when_solved_and_shorter_when_failed() {
    let goal = |driver: &Driver| exercise(driver).task.goal;
    let mut driver = learning("vanishing");
    driver.press("[Puzzles] Enter");
    assert_eq!(goal(&driver), Goal::Win { turns: 1 });

    solve(&mut driver).press("Enter");
    solve(&mut driver).press("Enter");
    assert_eq!(goal(&driver), Goal::Win { turns: 3 });

    // Skipping a puzzle or being nudged leaves the length as it is.
    solve(driver.press("n t")).press("Enter");
    assert_eq!(goal(&driver), Goal::Win { turns: 3 });

    // Two wrong moves in one puzzle cost one step, and it still counts as solved.
    solve(slip(slip(&mut driver))).press("Enter");
    assert_eq!(goal(&driver), Goal::Win { turns: 2 });
    assert_eq!(progress(&driver).solved(), 4);

    // Looking at the answer costs a step too, and the puzzle does not count.
    solve(driver.press("t t")).press("Enter");
    assert_eq!(goal(&driver), Goal::Win { turns: 1 });
    assert_eq!(progress(&driver).solved(), 4);
}

#[test]
fn at_ultimate_the_cursor_follows_the_reply_to_a_board_that_can_be_played() {
    let mut driver = learning("ultimate");
    solve(driver.press("[Puzzles] Enter")).press("Enter t t Enter");
    assert_eq!(exercise(&driver).task.goal, Goal::Win { turns: 1 });
    let cursor = driver.screen::<PracticeScreen>().unwrap().cursor.cell;
    assert_eq!(exercise(&driver).shown.check(cursor), Ok(()));
}

#[test]
fn no_puzzle_repeats_and_when_they_run_out_a_richer_game_is_offered() {
    let mut driver = learning("classic");
    solve(driver.press("[Puzzles] Enter")).press("Enter");
    let mut seen = BTreeSet::new();
    while practice(&driver).has_board() {
        let position = &exercise(&driver).shown;
        assert!(seen.insert(BoardKey::of(position)));
        let Some(view) = driver.screen::<PracticeScreen>() else { unreachable!() };
        assert!(position.mark_at(view.cursor.cell).is_some(), "the cursor is on a free cell");
        // Leaving and coming back forgets nothing.
        solve(&mut driver).press("Esc Enter");
    }
    assert_eq!(seen.len(), 37);

    assert_eq!(exercise(driver.press("Enter")).shown.rules(), rules("5x5"));
    assert!(practice(driver.press("Esc [Classic]")).has_board());
}

fn queue(driver: &Driver) -> &Queue {
    let Topic::Queue(queue) = &practice(driver).topic else { panic!("not in the queue") };
    queue
}

#[test]
fn missed_wins_and_then_failed_and_skipped_puzzles_come_back_until_solved_unaided() {
    // X misses a forced win after a1 b1. The next game is left unfinished.
    let mut driver = two_players("classic");
    driver.place("a1 b1 c1 b2 b3 a2 c2 c3 a3").press("Enter 5 Esc [Learn] [Puzzles] [Vanishing]");
    let failed = exercise(&driver).task.clone();
    let skipped = exercise(solve(slip(&mut driver)).press("Enter")).task.clone();
    solve(driver.press("n")).press("Esc Esc [Your missed wins]");

    let [(missed, miss), (second, None), (third, None)] = &queue(&driver).waiting[..] else {
        panic!("{:?}", queue(&driver))
    };
    assert_eq!((missed.position.moves(), miss.unwrap().played), (&cells("a1 b1")[..], cell("c1")));
    assert_eq!([second, third], [&failed, &skipped]);

    // The first is solved with the answer shown, the second unaided, and the third is skipped.
    solve(driver.press("t t")).press("Enter");
    solve(&mut driver).press("Enter n");
    assert!(!practice(&driver).has_board() && queue(&driver).has_unsolved);

    assert_eq!(queue(driver.press("Enter [Your missed wins]")).waiting.len(), 2);
    solve(&mut driver).press("Enter");
    solve(&mut driver).press("Esc [Your missed wins]");
    assert!(!practice(&driver).has_board() && !queue(&driver).has_unsolved);

    assert_eq!(driver.press("Esc Esc [Continue]").position().moves(), cells("b2"));
}

#[test]
fn todays_puzzle_depends_on_the_date_alone() {
    let daily_puzzle = |game, script_before| {
        let mut driver = Driver::new(game, Level::Easy);
        exercise(driver.press(script_before).press("[Today's puzzle]")).task.clone()
    };
    // Making another puzzle first uses up random numbers.
    assert_eq!(
        daily_puzzle("5x5", ""),
        daily_puzzle("misere", "[Learn] [Puzzles] Enter Esc Esc Esc")
    );
}

#[test]
fn a_daily_result_counts_every_try_and_is_copied_with_no_spoiler() {
    let mut driver = Driver::new("classic", Level::Easy);
    driver.send(Event::Today(TODAY.yesterday().unwrap()));
    solve(driver.press("[Today's puzzle]")).press("Esc").send(Event::Today(TODAY));

    slip(driver.press("Enter")).press("Esc Enter y");
    assert!(driver.clipboard.starts_with("ultimate: "));
    solve(&mut driver).press("y");
    let result = "sanziqi 2026-12-25 Ultimate: win in 3. Solved in 2 tries. 2 days running.";
    assert_eq!(driver.clipboard, result);

    // To play it again changes nothing.
    solve(slip(driver.press("Esc Enter"))).press("t y");
    assert_eq!((driver.clipboard.as_str(), progress(&driver).solved()), (result, 2));
}

#[test]
fn a_daily_whose_answer_was_shown_never_counts_and_comes_back() {
    let mut driver = Driver::new("classic", Level::Easy);
    solve(driver.press("[Today's puzzle] t t Esc Enter"));
    assert_eq!((progress(&driver).solved(), progress(&driver).days_running(TODAY)), (0, 0));
    assert_eq!(queue(driver.press("Esc [Learn] [Your missed wins]")).waiting.len(), 1);
}

#[test]
fn a_missed_day_can_be_solved_but_adds_nothing_to_the_streak() {
    use DayState::*;
    let mut driver = Driver::new("classic", Level::Easy);
    assert_eq!(practice(driver.press("[Today's puzzle] Tab")).topic, Topic::daily(TODAY));
    solve(driver.press("BackTab"));
    assert_eq!(progress(&driver).days_running(TODAY), 0);
    solve(driver.send(Event::Click(Target::Day(TODAY))).wait());
    assert_eq!(progress(&driver).days_running(TODAY), 1);

    let week = progress(&driver).week(TODAY, TODAY).into_iter().map(|(_, state)| state);
    assert!(week.eq([Unsolved, Unsolved, Unsolved, Solved, Solved, ToCome, ToCome]));
}

#[test]
fn the_screen_is_live_while_a_puzzle_is_made() {
    let mut driver = learning("gomoku");
    driver.hurry("[Puzzles] [Gomoku] Enter t 5");
    assert!(matches!(practice(&driver).stage, Stage::Making(_)));
    assert_eq!(menu(driver.hurry("Esc")).kind, MenuKind::Puzzles);
    assert_eq!(driver.app.tick_interval(), None);
}

#[test]
fn a_solution_counts_even_if_the_very_next_key_leaves() {
    for leave in ["q", "Esc", "n", "Esc Esc q", "? q"] {
        let mut driver = learning("classic");
        driver.press("[Puzzles] Enter");
        let answer = exercise(&driver).task.answer(None, &ample()).unwrap();
        let credit =
            Change::Progress(ProgressEvent::Puzzle(exercise(&driver).task.position.clone()));
        driver.send(Event::Click(Target::Cell(answer.cell))).hurry(leave);
        assert!(!driver.has_quit, "{leave}");

        driver.wait();

        assert!(driver.changes.contains(&credit), "{leave}");
        assert_eq!(driver.has_quit, leave.ends_with('q'), "{leave}");
    }
}

#[test]
fn a_menu_left_open_past_midnight_serves_the_new_days_puzzle() {
    let tomorrow = TODAY.tomorrow().unwrap();
    let mut driver = Driver::new("classic", Level::Easy);
    driver.press("<Today's puzzle>").send(Event::Today(tomorrow)).press("Enter");
    assert_eq!(practice(&driver).topic, Topic::daily(tomorrow));
}

#[test]
fn puzzles_ask_which_game_and_leave_the_selected_game_alone() {
    let mut driver = learning("7x6x4");
    assert_eq!(menu(driver.press("[Puzzles]")).row(), MenuRow::PuzzlesIn(rules("7x6x4")));

    driver.press("[Vanishing]");
    assert_eq!(exercise(&driver).shown.rules(), rules("vanishing"));
    assert_eq!(driver.press("Esc Esc Esc [Play] [You]").position().rules(), rules("7x6x4"));
}
