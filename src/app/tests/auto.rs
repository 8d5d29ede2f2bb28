//! Playing at Auto. At classic it starts on step 4 of 9, and the first game moves it by 2.

use super::*;
use crate::{
    engine::{Ladder, Random, Rules, Step},
    session::{EngineRequest, StepChange},
    store::{Report, Statistics},
};

fn step(number: i64) -> Step {
    Ladder::of(Rules::CLASSIC).step(number).unwrap()
}

/// Expert chooses the player's moves, so the game is won or drawn.
fn play_well(driver: &mut Driver) {
    let mut random = Random::from_seed(1);
    while let Some(cell) = Level::Expert.choose(driver.position(), &driver.limit, &mut random) {
        driver.place(&cell.to_string());
    }
}

#[test]
fn a_success_moves_the_step_up_and_the_next_game_is_played_there() {
    let mut driver = against(LevelChoice::Auto);
    play_well(&mut driver);
    assert_eq!(driver.game().step(), Some(step(4)), "the result names the step that was played");
    assert_eq!(driver.game().step_change(), Some(StepChange::NewBest(step(6))));
    assert_eq!(driver.finished()[0].opponent(), Some(step(4).into()));

    driver.press("n").hurry("5");
    let EngineRequest::Move { strength, .. } = driver.jobs[0].request else { panic!("no move") };
    assert_eq!(strength, step(6).into());
}

#[test]
fn the_first_help_says_that_the_game_will_not_count_and_it_does_not() {
    let took_back = |driver: &Driver| Feedback::TookBack(driver.position().moves().to_vec());
    for help in ["t", "a", "u"] {
        let mut driver = against(LevelChoice::Auto);
        let own_feedback = Some(took_back(driver.press("5")).into()).filter(|_| help == "u");
        driver.press(help);
        assert_eq!(driver.play().feedback, Some(Feedback::HelpStopsAuto(own_feedback)), "{help}");
        assert_eq!(driver.press("t").play().feedback, None, "{help}");

        play_well(&mut driver);
        assert_eq!(driver.game().step_change(), Some(StepChange::Helped(step(4))));
        assert_eq!(driver.press("n").game().step(), Some(step(4)));
    }
}

#[test]
fn a_game_that_is_played_again_after_its_end_counts_once() {
    let mut driver = against(LevelChoice::Auto);
    play_well(&mut driver);
    driver.press("u");
    assert!(matches!(driver.play().feedback, Some(Feedback::TookBack(_))));
    play_well(&mut driver);
    assert_eq!(driver.game().step_change(), None);
    assert_eq!(driver.press("n").game().step(), Some(step(6)));
}

#[test]
fn a_game_that_was_partly_at_a_fixed_level_is_recorded_at_the_easier_and_does_not_count() {
    let mut driver = against(Level::Easy);
    driver.press("5 Esc <Level> Left [Continue]");
    assert_eq!(driver.game().level(), Some(LevelChoice::Auto));
    play_well(&mut driver);
    assert_eq!(driver.finished()[0].opponent(), Some(Level::Easy.into()));
    assert_eq!(driver.game().step_change(), Some(StepChange::MixedLevels(step(4))));
}

#[test]
fn an_opened_game_that_ends_before_the_computer_moves_is_recorded_at_the_present_step() {
    let mut driver = against(LevelChoice::Auto);
    play_well(&mut driver);
    driver.press("Esc : a 1 a 2 b 1 b 2 Enter 3");
    assert_eq!(driver.finished()[1].opponent(), Some(step(6).into()));
}

#[test]
fn the_key_for_the_level_goes_round_the_four_levels_and_auto() {
    for screen in ["", "[Play]", "[Play] [You]"] {
        let mut driver = Driver::new("classic", LevelChoice::Auto);
        driver.press(screen);
        for level in LevelChoice::ALL {
            assert_eq!(driver.press("d").context().session.settings().level, level, "{screen}");
        }
    }
}

#[test]
fn the_history_is_read_once_and_only_for_auto_and_the_computer_waits_for_it() {
    let mut driver = Driver::new("classic", Level::Expert);
    // The driver would answer at once, so the keys go straight to the app.
    let mut press = |name| driver.app.update(Event::Key(key(name)));
    assert!(!press("Up").contains(&Effect::ReadStatistics));
    driver.press("<Level>");
    assert!(driver.app.update(Event::Key(key("Right"))).contains(&Effect::ReadStatistics));
    assert!(!driver.app.update(Event::Tick).contains(&Effect::ReadStatistics));

    driver.press("[Play] [Computer]");
    assert_eq!(driver.position().moves(), []);
    driver.send(Event::Store(Report::Statistics(Box::<Statistics>::default()))).wait();
    assert_eq!(driver.position().moves().len(), 1);
}

#[test]
fn leaving_an_unhelped_game_after_the_third_move_costs_a_step() {
    for (moves, script, step) in [
        ("a1 a3 a5", "n Enter", 5),
        ("a1 a3 a5", "Esc [Play] [Computer] ; o 1 5 Enter", 5),
        ("a1 a3 a5", "Esc d [Play] [You] Enter d d d d", 5),
        ("a1 a3", "n Enter", 10),
        ("a1 a3 a5", "t n Enter", 10),
        ("a1 a3 a5", "n Esc [Continue] ; a 7 Enter", 10),
    ] {
        let mut driver = Driver::new("gomoku", LevelChoice::Auto);
        driver.press("[Play] [You]").place(moves).press(script);
        let statistics = driver.statistics();
        assert_eq!(statistics.steps.current(rules("gomoku")).number(), step, "{script}");
        assert_eq!(statistics.total.games, 0);
        assert_eq!(
            driver.press("Esc [Continue]").game().step().unwrap().number(),
            step,
            "{script}"
        );
    }
}
