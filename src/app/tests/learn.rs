//! Lessons, their cards, and the ways into and out of a course.

use std::collections::HashSet;

use strum::VariantArray;

use super::{practising::*, *};
use crate::{
    coach::{
        facts::Reason,
        practice::{
            idea::Nudge,
            lesson::{Course, Lesson},
        },
    },
    screens::{GameResult, PracticeScreen},
    session::{AfterCard, Phase, Topic},
};

#[test]
fn every_course_ends_with_its_card_and_is_celebrated_and_none_of_it_is_a_game() {
    let english = text::words(Language::English);
    for &course in Course::VARIANTS {
        let mut driver = learning("4x4");
        driver.press(&format!("[{}] Enter", english.course_name(course)));
        let mut topics = Vec::new();
        while driver.shows::<PracticeScreen>() {
            topics.push(practice(&driver).topic.clone());
            if practice(&driver).has_board() {
                solve(&mut driver);
            } else {
                assert!(driver.changes.iter().all(|change| matches!(change, Change::Progress(_))));
            }
            driver.press("Enter");
        }
        topics.dedup();

        let mut expected: Vec<_> = course.lessons().iter().copied().map(Topic::Lesson).collect();
        match expected.pop_if(|topic| topic.is_exam()) {
            Some(exam) => expected.extend([Topic::Card(course, AfterCard::Exam), exam]),
            None => expected.push(Topic::Card(course, AfterCard::Passed)),
        }
        expected.push(Topic::Passed(course));
        assert_eq!(topics, expected);
        assert_eq!(progress(&driver).next_lesson(course), None);

        // The last Enter has taken up the offer of a game.
        let game = driver.press("[You]").game();
        assert_eq!((game.rules(), game.level()), (course.rules(), Some(course.level().into())));
    }
}

/// Solves each position of the lesson that is open, and goes on.
fn finish_lesson(driver: &mut Driver) -> &mut Driver {
    for _ in 0..exercise(driver).tasks.len() {
        solve(driver).press("Enter");
    }
    driver
}

#[test]
fn a_course_is_celebrated_once_after_whichever_lesson_completes_it() {
    let mut driver = learning("classic");
    finish_lesson(driver.press("[Misere] [Playing O]")).press("Enter");
    assert_eq!(menu(&driver).row(), MenuRow::Lesson(Lesson::Misere));

    finish_lesson(driver.press("Enter")).press("Enter");
    assert_eq!(practice(&driver).topic, Topic::Passed(Course::Misere));

    driver.press("Esc [Misere] [The card] Enter");
    assert_eq!(menu(&driver).kind, MenuKind::Course(Course::Misere));
}

#[test]
fn the_game_that_a_course_offers_changes_no_saved_choice_or_unfinished_game() {
    let mut driver = Driver::new("vanishing", Level::Expert);
    driver.press("[Play] [You] 5 Esc [Learn] [Vanishing] Enter").changes.clear();
    finish_lesson(&mut driver).press("Enter Enter Esc [Continue]");
    assert_eq!(driver.game().level(), Some(Level::Expert.into()));
    assert!(driver.changes.iter().all(|change| matches!(change, Change::Progress(_))));
}

#[test]
fn a_lesson_is_not_done_if_most_of_its_answers_were_shown() {
    for (answers_shown, is_done) in [(3, false), (2, false), (1, true)] {
        let mut driver = learning("classic");
        driver.press("[Never lose] [Block]");
        for index in 0..3 {
            // A nudge alone costs nothing.
            solve(driver.press(if index < answers_shown { "t t" } else { "t" })).press("Enter");
        }
        assert_eq!(progress(&driver).lessons.contains(&Lesson::Block), is_done);
        let next = if is_done { Lesson::Fork } else { Lesson::Block };
        assert_eq!(practice(&driver).topic.lesson(), Some(next));
    }
}

#[test]
fn help_is_a_nudge_and_then_the_answer_however_fast_it_is_asked_for() {
    let mut driver = learning("classic");
    driver.press("[Never lose] [Block] t");
    assert!(matches!(exercise(&driver).phase, Phase::Nudged(Nudge::Line(_))));
    assert!(exercise(driver.press("t Enter")).is_solved());

    driver.press("Enter").hurry("t t").wait();
    assert!(exercise(driver.press("Enter")).is_solved());
}

#[test]
fn in_a_puzzle_the_reply_follows_a_right_move_by_itself() {
    let mut driver = Driver::new("classic", Level::Easy);
    driver.remember("classic", "a1 b1 c1 b2 b3 a2 c2 c3 a3", Level::Easy);
    driver.press("[Learn] [Your missed wins]").place("b2");
    assert!(matches!(exercise(&driver).phase, Phase::Replied(_)));
    assert_eq!(exercise(&driver).shown.moves(), cells("a1 b1 b2 c3"));
    assert_eq!(exercise(driver.place("a3")).shown.moves().len(), 6);
}

#[test]
fn in_a_lesson_a_right_move_stands_until_enter_or_a_click() {
    for click in [false, true] {
        let mut driver = learning("classic");
        driver.press("[Never lose] [Fork] t t Enter");
        let Phase::Right { played, .. } = &exercise(&driver).phase else { panic!("it went on") };
        assert!(matches!(played.reason, Some(Reason::Makes(_))));
        assert_eq!(exercise(&driver).shown.moves().len(), 5);

        if click {
            driver.place("a1")
        } else {
            driver.press("Enter")
        };
        assert_eq!(exercise(&driver).shown.moves().len(), 6);
        assert_eq!(exercise(&driver).phase, Phase::Asking);
    }
}

#[test]
fn a_wrong_move_is_refuted_a_move_at_a_time_and_then_taken_back() {
    let mut driver = learning("classic");
    driver.press("[Never lose] [Opposite corners]");
    let start = exercise(&driver).shown.clone();
    let wrong = wrong_move(&driver).unwrap();
    driver.send(Event::Click(Target::Cell(wrong))).reply_to_oldest();

    let mut lengths = Vec::new();
    while driver.app.tick_interval().is_some() {
        lengths.push(exercise(driver.send(Event::Tick)).shown.moves().len());
    }
    lengths.dedup();
    assert_eq!(lengths, [4, 5, 6, 7]);
    assert_eq!(exercise(&driver).shown.outcome(), Some(Outcome::Win(Mark::X)));

    assert_eq!(exercise(driver.press("Enter")).shown, start);
    // Enter need not wait for the end, and the position cannot be skipped.
    driver.send(Event::Click(Target::Cell(wrong))).reply_to_oldest();
    assert_eq!(exercise(driver.press("Enter n")).shown, start);
}

#[test]
fn a_lessons_positions_come_turned_and_mirrored() {
    const SYMMETRIES_OF_A_SQUARE: usize = 8;
    let mut driver = learning("classic");
    driver.press("[Never lose] [Win]");
    let mut starts = HashSet::new();
    for _ in 0..60 {
        driver.press("Esc [Win]");
        starts.insert(exercise(&driver).shown.clone());
    }
    assert_eq!(starts.len(), SYMMETRIES_OF_A_SQUARE);
}

#[test]
fn every_position_has_its_own_words_in_each_language() {
    for words in Language::VARIANTS.iter().copied().map(text::words) {
        for &lesson in Lesson::VARIANTS {
            let positions = (0..).map_while(|index| lesson.tip(index)).count();
            let situations: HashSet<_> = words.situations(lesson).iter().collect();
            assert_eq!(situations.len(), positions, "{lesson:?}");
        }
    }
}

#[test]
fn the_exam_follows_the_card_has_no_help_and_a_losing_move_starts_its_game_again() {
    let mut driver = learning("classic");
    let card = Topic::Card(Course::NeverLose, AfterCard::Exam);
    assert_eq!(practice(driver.press("[Never lose] [Exam]")).topic, card);
    assert_eq!(exercise(driver.press("Enter t t")).phase, Phase::Asking);

    while wrong_move(&driver).is_none() {
        let cell = exercise(&driver).shown.legal_moves()[0];
        driver.place(&cell.to_string());
    }
    let wrong = wrong_move(&driver).unwrap();
    driver.place(&wrong.to_string()).press("Enter");
    assert_eq!(exercise(&driver).shown.moves(), []);

    // One game is not the whole exam.
    solve(&mut driver);
    assert!(!progress(&driver).lessons.contains(&Lesson::Exam));
}

#[test]
fn the_second_loss_running_offers_the_lesson_on_its_mistake() {
    let mut driver = against(Level::Expert);
    assert!(driver.place("a1 b1 a2").press("t").shows::<GameResult>());
    driver.press("Enter").place("a1 b1 a2").press("t");
    assert_eq!(practice(&driver).topic, Topic::Lesson(Lesson::Block));

    let mut driver = two_players("classic");
    for _ in 0..3 {
        driver.press("n").place("a1 a2 b1 b2 c3 c2").press("t");
        assert!(driver.shows::<GameResult>());
    }
}
