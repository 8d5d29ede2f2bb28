//! The tabs, charts and list of Your games.

use super::*;
use crate::engine::{Rules, moves_text};

#[test]
fn a_tab_a_chart_and_a_game_can_be_clicked() {
    let mut driver = visit("your_games", Language::English);
    click_on(&mut driver, STANDARD, "100% unbeaten").assert_lacks("Auto");
    click_on(&mut driver, STANDARD, "Statistics").assert_contains("57 games");
    click_on(&mut driver, STANDARD, "Gomoku").assert_contains("step 15 of 20");
    click_on(&mut driver, STANDARD, "Computer wins").assert_contains("move 10 of 10");
}

#[test]
fn a_click_opens_the_game_that_it_points_at_in_a_list_that_has_scrolled() {
    let mut driver = visit("steps", Language::English);
    click_on(&mut driver, STANDARD, "Auto 5 ").assert_contains("move 9 of 9");
}

#[test]
fn with_every_game_played_each_has_a_chart_and_the_selected_tab_is_always_in_view() {
    let mut driver = Driver::new("classic", Level::Easy);
    for (name, rules) in Rules::NAMED {
        let mut game = Position::new(rules);
        while let Some(&cell) = game.legal_moves().first() {
            game.play(cell).unwrap();
        }
        driver.remember(name, &moves_text(game.moves()), Level::Easy);
    }
    let all = Screenshot::of(driver.press("[Your games]"), STANDARD);
    assert_eq!(
        ["% won", "% unbeaten"].map(|word| all.text().matches(word).count()).iter().sum::<usize>(),
        Rules::NAMED.len()
    );

    let english = text::words(Language::English);
    for (_, rules) in Rules::NAMED.into_iter().rev() {
        let tabs = Screenshot::of(driver.press("Right"), SMALLEST).line(0);
        assert!(tabs.contains(&english.game_name(rules)), "{tabs}");
    }
}

#[test]
fn a_game_of_two_players_keeps_to_the_columns() {
    let mut driver = Driver::new("classic", Level::Easy);
    let list = Screenshot::of(driver.press("[Two players] 1 4 2 5 3 Esc [Your games]"), STANDARD);
    let column_of = |words| {
        let line = list.line(list.row_of(words));
        text::width(&line[..line.find(words).unwrap()])
    };
    assert_eq!(column_of("Two players"), column_of("Opponent"));
    assert_eq!(column_of("X wins"), column_of("Result"));
}

#[test]
fn with_only_games_of_two_players_the_statistics_count_nothing_else() {
    let mut driver = Driver::new("classic", Level::Easy);
    driver.press("[Two players] 1 4 2 5 3 Esc [Learn] [Puzzles] Enter Esc Esc Esc");
    let statistics = Screenshot::of(driver.press("[Your games] Right"), STANDARD);
    statistics.assert_contains("Two-player games: 1");
    statistics.assert_lacks("drawn");
}

#[test]
fn an_unfinished_game_is_in_no_total_and_its_review_offers_to_play_on() {
    let mut driver = Driver::new("classic", Level::Easy);
    driver.press("[Two players] 1 n 9 Esc [Your games]");
    click_on(&mut driver, STANDARD, "Unfinished").assert_contains("p play on");
    Screenshot::of(driver.press("Esc Right"), STANDARD).assert_contains("No finished games yet.");
}
