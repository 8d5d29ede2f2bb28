use super::*;
use crate::{
    input::Tab,
    screens::{Screen, YourGames},
    store::{Filter, Measure, Report},
    widgets::Viewport,
};

const CLASSIC_WIN: &str = "a1 a2 b1 b2 c1";
const CLASSIC_LOSS: &str = "a1 a2 b1 b2 c3 c2";
const GOMOKU_WIN: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

fn list(driver: &Driver) -> &YourGames {
    let Some(list) = driver.screen::<YourGames>() else { panic!("not on Your games") };
    list
}

fn tab_of(game: &str) -> Tab {
    Tab::Games(Filter::Only(rules(game)))
}

/// Your games, after a loss at classic, a win at gomoku and then 30 wins at classic.
fn with_history() -> Driver {
    let mut driver = Driver::new("classic", Level::Easy);
    driver.remember("classic", CLASSIC_LOSS, Level::Easy);
    driver.remember("gomoku", GOMOKU_WIN, Level::Easy);
    for _ in 0..30 {
        driver.remember("classic", CLASSIC_WIN, Level::Easy);
    }
    driver.press("[Your games]");
    driver
}

#[test]
fn the_tabs_are_all_games_then_each_game_as_last_played_then_the_statistics() {
    let mut driver = with_history();
    let all = Tab::Games(Filter::All);
    assert_eq!(list(&driver).tabs, [all, tab_of("classic"), tab_of("gomoku"), Tab::Statistics]);
    assert_eq!(list(&driver).tab, all);
    assert_eq!(list(driver.press("Right Tab")).tab, tab_of("gomoku"));
    assert_eq!(list(driver.press("BackTab Left Left")).tab, Tab::Statistics);
}

#[test]
fn a_player_of_one_game_needs_no_tab_for_all() {
    let mut driver = Driver::new("classic", Level::Easy);
    driver.remember("classic", CLASSIC_WIN, Level::Easy);
    let view = list(driver.press("[Your games]"));
    assert_eq!(view.tabs, [tab_of("classic"), Tab::Statistics]);
    assert_eq!(view.trends[0].measure, Measure::ShareWon { percent: 100, games: 1 });
}

#[test]
fn any_game_opens_in_review_and_esc_returns_to_its_row() {
    let mut driver = with_history();
    for (keys, moves, row) in [
        ("End", CLASSIC_LOSS, 31),
        ("Up", GOMOKU_WIN, 30),
        ("Right Up", CLASSIC_LOSS, 30),
        ("Right", GOMOKU_WIN, 0),
    ] {
        let review = &reviewing(driver.press(keys).hurry("Enter")).review;
        assert_eq!(review.game().moves(), cells(moves), "{keys}");
        assert_eq!(list(driver.hurry("Esc")).selected, row, "{keys}");
    }
}

#[test]
fn scrolling_stops_at_the_ends_of_the_list_and_of_the_statistics() {
    let mut driver = with_history();
    driver.send(Event::Drawn(Viewport { page: 9, ..Viewport::default() }));
    for (keys, row) in [("PgDn", 9), ("WheelUp", 6), ("PgUp", 0), ("End Up PgDn", 31), ("Home", 0)]
    {
        assert_eq!(list(driver.press(keys)).selected, row, "{keys}");
    }
    driver.press("Left").send(Event::Drawn(Viewport { scroll_limit: 4, ..Viewport::default() }));
    for (keys, scroll) in [("WheelDown", 3), ("PgDn", 4), ("Up", 3), ("Home", 0), ("End", 4)] {
        assert_eq!(list(driver.press(keys)).scroll, scroll, "{keys}");
    }
}

#[test]
fn esc_does_not_wait_for_a_long_history() {
    let mut driver = Driver::new("classic", Level::Easy);
    // Straight to the app, so that the driver does not answer for the store.
    driver.press("<Your games>").app.update(Event::Key(key("Enter")));
    assert!(driver.screen::<YourGames>().is_some_and(Screen::needs_statistics));
    driver.press("Esc").send(Event::Store(Report::Statistics(Box::default())));
    assert_eq!(menu(&driver).row(), MenuRow::YourGames);
}

#[test]
fn turns_are_still_taken_after_an_old_game_or_an_opened_one_is_played_on() {
    for script in ["[Your games] Enter End Left p", ": 1 Space 4 Space 2 Space 5 Enter"] {
        let mut driver = Driver::new("classic", Level::Easy);
        driver.remember("classic", "a1 a2 b1 b2 c1", Level::Easy);
        // Either way X is to move, and wins on cell 3.
        driver.press("[Play] [Take turns] Esc").press(script).press("3 Enter");
        assert_eq!(driver.game().sides(), Sides::Computer { human: Mark::O }, "{script}");
    }
}

#[test]
fn where_best_play_draws_a_draw_is_a_success() {
    let mut driver = Driver::new("classic", Level::Expert);
    driver.remember("classic", "a1 b2 c3 b1 b3 a3 c1 c2 a2", Level::Expert);
    driver.remember("classic", CLASSIC_LOSS, Level::Expert);
    assert_eq!(list(driver.press("[Your games]")).trends[0].values, [100, 50]);
}
