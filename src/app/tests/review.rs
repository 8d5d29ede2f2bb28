use super::*;

#[test]
fn a_review_opens_on_the_persons_own_worst_move_and_steps_by_mistakes() {
    // The computer's own mistake comes later, and is the one that decided the game.
    let mut driver = Driver::new("classic", Level::Easy);
    let own_and_others = |driver: &Driver| {
        let review = &reviewing(driver).review;
        review.worst(Mark::X).zip(review.worst(Mark::O)).map(|(own, other)| (own.ply, other.ply))
    };
    driver.press("Enter Enter");
    loop {
        finish(&mut driver);
        match own_and_others(driver.press("v")) {
            Some((own, other)) if own < other => break assert_eq!(reviewing(&driver).ply, own),
            _ => driver.press("n"),
        };
    }

    let mut driver = two_players("classic");
    driver.place("a1 b1 c1 a2 c3 b2 c2");
    let plies = ["v", "Tab", "Tab", "BackTab", "BackTab", "Home", "End", "Left", "Up"];
    assert_eq!(plies.map(|key| reviewing(driver.press(key)).ply), [3, 1, 2, 1, 3, 0, 6, 5, 3]);
}

#[test]
fn a_try_is_judged_and_one_esc_returns_to_the_review_with_nothing_saved() {
    let mut driver = two_players("classic");
    let saved = driver.press("1 2 5 9 7 4 3 v").changes.len();
    let mut verdict = |keys| match &reviewing(driver.press(keys)).view {
        View::Trying(Attempt { verdict: Some(move_review), .. }) => move_review.fault(),
        _ => panic!("nothing was judged"),
    };
    assert_eq!(
        ["Enter 3", "Enter 1 5", "u : a 3 Enter", "t Enter"].map(&mut verdict),
        [Some(Fault::Mistake), None, Some(Fault::Mistake), None]
    );
    let back = reviewing(driver.press("a Esc"));
    assert!(
        matches!(back.view, View::Played)
            && back.shown.moves() == cells("a1 b1")
            && !back.coach.is_on()
    );
    assert!(!reviewing(driver.press("a Esc")).coach.is_on());
    assert!(matches!(driver.press("t Esc Esc").app.screen(), Screen::Result(_)));
    assert_eq!(driver.changes.len(), saved);
}

#[test]
fn enter_after_a_good_try_plays_on_from_it() {
    let mut driver = two_players("classic");
    assert_eq!(
        driver.press("1 2 5 9 7 4 3 v Enter 5 Enter 9").position().moves(),
        cells("a1 b2 c3")
    );
    assert_eq!(driver.finished().len(), 1);
}

#[test]
fn a_review_can_be_stepped_while_it_fills_in_and_is_worked_out_once() {
    let mut driver = two_players("gomoku");
    driver.place("h8 h9 i8 a3 j8 a5 k8 a7 l8").hurry("v Left");
    assert_eq!((reviewing(&driver).ply, reviewing(&driver).move_review()), (7, None));
    assert!(reviewing(driver.wait()).review.is_complete() && reviewing(&driver).ply == 7);
    assert_eq!(reviewing(driver.hurry("Esc v")).ply, 3);
    assert_eq!(reviewing(driver.hurry("Esc Esc Down Down Down Down Enter Enter")).ply, 3);
    assert_eq!(driver.jobs, []);
}

#[test]
fn a_long_review_can_be_left_and_then_nothing_runs() {
    let mut driver = two_players("gomoku");
    driver.place("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    assert!(driver.hurry("v").app.tick_interval().is_some());
    assert!(matches!(driver.hurry("Esc").app.screen(), Screen::Result(_)));
    assert!(driver.app.tick_interval().is_none());
}

#[test]
fn a_recent_game_opens_in_review_and_is_not_counted_again() {
    let mut driver = two_players("classic");
    driver.press("1 4 2 5 3 Esc Down Down Down Down Enter Enter Home Enter Enter Enter 4 2 5 3");
    assert_eq!(driver.position().moves(), cells("a1 a2 b1 b2 c1"));
    assert_eq!((driver.finished().len(), driver.game().wins(Mark::X)), (1, 1));
}

#[test]
fn looking_at_an_old_game_changes_neither_the_level_nor_who_opens_next() {
    let mut driver = Driver::new("classic", Level::Expert);
    finish(driver.press("Enter Down Enter"));
    driver.press(
        "Esc Down Down Down Down Enter Enter d Home Enter Enter Enter Esc Down Enter Up Enter",
    );
    let current = driver.game();
    assert_eq!(
        (current.sides(), current.level()),
        (Sides::Computer { human: Mark::X }, Some(Level::Expert))
    );
}
